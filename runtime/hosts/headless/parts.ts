/** Every optional part. Node loads them all; a browser loads only those that a game needs. */
import * as bmp from "../../midp/parts/bmp.ts";
import * as forms from "../../midp/parts/forms.ts";
import * as game from "../../midp/parts/game.ts";
import * as gif from "../../midp/parts/gif.ts";
import * as glyphsCjk from "../../midp/parts/glyphs-cjk.ts";
import * as glyphsExtended from "../../midp/parts/glyphs-extended.ts";
import * as io from "../../midp/parts/io.ts";
import * as jpeg from "../../midp/parts/jpeg.ts";
import * as link from "../../midp/parts/link.ts";
import * as media from "../../midp/parts/media.ts";
import * as nokia from "../../midp/parts/nokia.ts";
import * as timer from "../../midp/parts/timer.ts";

/** The parts by name, each with the API that it exports. */
export const OPTIONAL_PARTS: Readonly<Record<string, object>> = {
  bmp,
  forms,
  game,
  gif,
  "glyphs-cjk": glyphsCjk,
  "glyphs-extended": glyphsExtended,
  io,
  jpeg,
  link,
  media,
  nokia,
  timer,
};

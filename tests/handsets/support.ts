/** Suites that show just the signs of a handset that a test asks for. */
import { encodePng } from "../../runtime/formats/image/png-writer.ts";
import { openSuite } from "../../runtime/formats/suite.ts";
import { jarOf, MANIFEST } from "../formats/support.ts";
import { assemble } from "../support/assembler.ts";

export const LIGHT = "invokestatic com/siemens/mp/game/Light setLightOn ()V";
export const CLIP = "new com/samsung/util/AudioClip ; pop";
export const FULL_CANVAS = "com/nokia/mid/ui/FullCanvas";
const GRAPHICS = "javax/microedition/lcdui/Graphics";

export function png(size) {
  const [width, height] = size.split("x").map(Number);
  return encodePng({ width, height, pixels: new Int32Array(width * height) });
}

/** `code` runs in `startApp`. The canvas compares a key with each of `keys`, and fills each of `fills`. */
export function jarWith({
  line = "",
  midp = 2,
  images = [],
  code = "nop",
  parent = "javax/microedition/lcdui/Canvas",
  keys = [],
  fills = [],
  classes = {},
  files = {},
}) {
  const fill = (size) =>
    `aload 1 ; iconst_0 ; iconst_0 ; sipush ${size.replace("x", " ; sipush ")} ; invokevirtual ${GRAPHICS} fillRect (IIII)V`;
  const compare = (key) => `iload 0 ; sipush ${key} ; if_icmpeq end`;
  return jarOf(
    {
      ...assemble({
        "a/Main javax/microedition/midlet/MIDlet": { "startApp ()V": `new a/Field ; pop\n${code}\nreturn` },
        [`a/Field ${parent}`]: {
          "keyPressed (I)V": "iload 1 ; invokestatic a/Field take (I)V ; return",
          "static take (I)V": [...keys.map(compare), "end: return"].join("\n"),
          [`paint (L${GRAPHICS};)V`]: [...fills.map(fill), "return"].join("\n"),
        },
        ...classes,
      }),
      ...Object.fromEntries(images.map((size, i) => [`${i}.png`, png(size)])),
      ...files,
    },
    `${MANIFEST}MicroEdition-Profile: MIDP-${midp}.0\n${line}`,
  );
}

export const suiteWith = (signs) => openSuite(jarWith(signs), { fileName: signs.name ?? "game.jar" });

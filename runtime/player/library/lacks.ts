/** Tells which APIs a game names that the phone does not have. */
import { apis } from "virtual:candybar/apis";
import { optionalApiOf } from "../../jvm/optional-apis.ts";
import { type Game, isBundled } from "../game.ts";

/** MIDP itself has part of this package, so a name in it proves nothing. */
const MEDIA = "javax.microedition.media.";
const CLASS_NAME = /\.[A-Z][^.]*$/;

const packages = new Set(apis.flatMap(({ names }) => names.map((name) => name.replace(CLASS_NAME, ""))));

/** In a player's words. A game may only be probing for one, and run well without. */
export function lackedApis(game: Game): string[] {
  const classes = (isBundled(game) ? [] : (game.facts?.names ?? [])).filter((name) => CLASS_NAME.test(name));
  const absent = classes.filter((name) => !name.startsWith(MEDIA) && !packages.has(name.replace(CLASS_NAME, "")));
  return [...new Set(absent.flatMap((name) => optionalApiOf(name) ?? []))];
}

/** Key scripts, as in `candybar run --keys "down fire wait:500"`. */
import { FormatError } from "../../formats/format-error.ts";
import type { PhoneEvent } from "../../kernel/host.ts";
import { KEYS, type KeyName } from "../../kernel/keys.ts";

/** An event, or milliseconds to wait. */
export type ScriptStep = PhoneEvent | number;

/** How long a run goes on after its script, unless it is told. */
export const DEFAULT_RUN_MS = 1000;
export const MAX_RUN_MS = 2 ** 40;

/** A key or a tap is down this long, and then up this long. */
const STROKE_MS = 50;
const KEY_NAMES = "up down left right fire soft1 soft2 clear send star pound 0-9";
const VERBS = "hold:KEY release:KEY tap:X,Y touch:X,Y drag:X,Y lift wait:MS";

/** `finger` is where `lift` lifts. The script moves it, so that the next script can go on from there. */
export function parseScript(script: string, finger = { x: 0, y: 0 }): ScriptStep[] {
  return (script.match(/\S+/g) ?? []).flatMap((word): ScriptStep[] => {
    const [, verb, argument] = /^(\w+):(.*)$/.exec(word) ?? [];
    if (word === "lift") return [{ type: "pointer", action: "release", ...finger }];
    if (!verb) return [key(word, true), STROKE_MS, key(word, false), STROKE_MS];
    if (verb === "hold" || verb === "release") return [key(argument, verb === "hold")];
    if (verb === "wait") {
      if (!/^\d{1,15}(\.\d+)?$/.test(argument)) throw new FormatError(`"${word}" needs milliseconds, as in wait:500.`);
      return [Number(argument)];
    }
    if (verb !== "tap" && verb !== "touch" && verb !== "drag") {
      throw new FormatError(`"${word}" is not a word of a key script. Use a key, or one of: ${VERBS}.`);
    }
    const point = /^(-?\d{1,5}),(-?\d{1,5})$/.exec(argument);
    if (!point) throw new FormatError(`"${word}" needs a point, as in ${verb}:88,104.`);
    [finger.x, finger.y] = [Number(point[1]), Number(point[2])];
    const down: PhoneEvent = { type: "pointer", action: verb === "drag" ? "drag" : "press", ...finger };
    return verb === "tap" ? [down, STROKE_MS, { ...down, action: "release" }, STROKE_MS] : [down];
  });
}

function key(name: string, down: boolean): PhoneEvent {
  // The end key belongs to the phone, and never reaches a game.
  if (!Object.hasOwn(KEYS, name) || name === "end") {
    throw new FormatError(`There is no key "${name}". The keys are: ${KEY_NAMES}.`);
  }
  return { type: "key", code: KEYS[name as KeyName], down };
}

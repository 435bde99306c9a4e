/** What the key codes that a game knows tell of its phone. */
import type { Handset } from "../kernel/handset.ts";
import { KEYS } from "../kernel/keys.ts";
import type { Evidence } from "./evidence.ts";
import type { Model } from "./models.ts";

/** What games took for the two soft keys on phones whose own had no code, or one that changed from model to model. */
const SOFT_KEY_PAIRS = [
  [KEYS.soft1, KEYS.soft2],
  [-202, -203],
  [21, 22],
  [KEYS.star, KEYS.pound],
  [KEYS[1], KEYS[3]],
];
const STEERING_DIGITS = { up: KEYS[2], down: KEYS[8], left: KEYS[4], right: KEYS[6], fire: KEYS[5] };
const UNSETTLED_MAKERS = ["samsung", "lg"];

const knowing =
  ({ keyCodes }: Evidence) =>
  (...codes: number[]): boolean =>
    codes.every((code) => keyCodes.includes(code));

/** A test for the models whose keys the game knows, unless it knows the usual ones or shows no sign of any. */
export function keypadTest(evidence: Evidence): ((model: Model) => boolean) | undefined {
  const knows = knowing(evidence);
  // No Siemens or Motorola has this code, so a game that knows it was made for the usual keys, or for several kinds.
  if (knows(KEYS.soft2)) return undefined;
  const isSiemens = knows(-59, -60) || knows(-61, -62) || knows(-4, -12);
  // A run of small numbers is a switch on something else.
  const isMotorola = knows(-21, -22) || (knows(21, 22) && !knows(19));
  if (isSiemens) return ({ maker }) => maker === "siemens";
  if (isMotorola) return ({ maker, handset }) => maker === "motorola" && handset.keys.soft1 === -21;
  if (knows(-20, -21)) return ({ handset }) => handset.keys.soft1 === -20;
  return knows(-202, -203) ? ({ maker }) => maker === "lg" : undefined;
}

/** A model's key codes, changed so that the joystick and the soft keys work in a game that expects others. */
export function keysFor(model: Model, evidence: Evidence): Handset["keys"] {
  const keys = withSoftKeys(model, evidence);
  const knows = knowing(evidence);
  // Many phones had no joystick, and their games are steered by digits alone. -1 is compared with for other reasons too.
  const arrows = (["down", "left", "right"] as const).map((name) => keys[name] ?? KEYS[name]);
  const knowsJoystick = evidence.readsActions || arrows.some((code) => knows(code));
  if (knowsJoystick || !(knows(KEYS[4], KEYS[6]) || knows(KEYS[2], KEYS[8]))) return keys;
  return { ...keys, ...Object.fromEntries(Object.entries(STEERING_DIGITS).filter(([, code]) => knows(code))) };
}

function withSoftKeys({ maker, handset: { keys } }: Model, evidence: Evidence): Handset["keys"] {
  const knows = knowing(evidence);
  const { soft1 = KEYS.soft1, soft2 = KEYS.soft2 } = keys;
  if (knows(soft1) || knows(soft2)) return keys;
  // Some Motorolas gave the same codes with the other sign.
  if (maker === "motorola" && knows(-soft1, -soft2)) {
    return Object.fromEntries(Object.entries(keys).map(([key, code]) => [key, -code]));
  }
  const pair = (soft1 === 0 || UNSETTLED_MAKERS.includes(maker)) && SOFT_KEY_PAIRS.find((codes) => knows(...codes));
  return pair ? { ...keys, soft1: pair[0], soft2: pair[1] } : keys;
}

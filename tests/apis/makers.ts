/** What the tests of the makers' APIs share. */
import { fileURLToPath } from "node:url";
import { test } from "vitest";
import { requireHandset } from "../../runtime/handsets/setup.ts";
import { readClasses } from "../support/java.ts";
import { onPhone } from "../support/phone.ts";

/** A test whose body runs on a thread of this handset. */
export const testOn =
  (id) =>
  (name, body, options = {}) =>
    test(name, () => void onPhone(body, { handset: requireHandset(id), ...options }));

/** The commands that reached the loudspeaker, as "play 500ms x2 @60" or "stop". */
export const heard = ({ sounds }) =>
  sounds.map(({ type, clip, from, loops, volume }) =>
    type === "play" ? `play ${Math.round(clip.ms - from)}ms x${loops} @${Math.round(volume)}` : type,
  );

export const vibrations = ({ requests }) => requests.filter(({ type }) => type === "vibrate").map(({ ms }) => ms);

/** The class files of one of the MIDlets in tests/fixtures/makers. */
export function classesOf(name) {
  const all = readClasses(fileURLToPath(new URL("../fixtures/makers/classes", import.meta.url)));
  return Object.fromEntries(Object.entries(all).filter(([path]) => path.match(`^makers/(Checks|${name})`)));
}

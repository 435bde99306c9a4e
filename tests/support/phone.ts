/** A bare phone for testing API classes without a MIDlet. */
import { Phone } from "../../runtime/kernel/phone.ts";
import { inOrder } from "../../runtime/kernel/routine.ts";
import { DEFAULT_SETUP } from "../../runtime/kernel/setup.ts";

/** A phone whose host writes everything down. `files` and `properties` stand for the game's archive. */
export function barePhone({ files = {}, properties = {}, ...setup } = {}) {
  const seen = { frames: 0, sounds: [], saves: [], links: [], log: [], requests: [] };
  const host = {
    frame: () => seen.frames++,
    sound: (command) => seen.sounds.push(command),
    save: (name, store) => seen.saves.push([name, store]),
    link: (command) => seen.links.push(command),
    log: (entry) => seen.log.push(entry),
    device: (request) => seen.requests.push(request),
  };
  const bundle = {
    property: (name) => properties[name] ?? null,
    resource: (path) => files[path.replace(/^\//, "")] ?? null,
  };
  return { phone: new Phone(host, bundle, { ...DEFAULT_SETUP, ...setup }), seen };
}

/** Runs a function or a generator to its end on a thread of a new phone, and throws what it throws. */
export function onPhone(body, options = {}) {
  const { phone, seen } = barePhone(options);
  let outcome = null;
  phone.spawn(function* () {
    try {
      const value = body({ phone, seen });
      yield* inOrder(() => value);
      outcome = { value };
    } catch (error) {
      outcome = { error };
    }
  });
  phone.runUntil(3_600_000, () => outcome !== null);
  if (!outcome) throw new Error("The thread never finished");
  if ("error" in outcome) throw outcome.error;
  return outcome.value;
}

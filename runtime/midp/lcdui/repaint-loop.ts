/** Paces a Java thread that calls `repaint` in a loop and never waits. On a phone, the painter held such a thread back. */
import type { Fiber } from "../../kernel/fiber.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import { stage } from "./stage.ts";

/** A game may well call it for each thing that has moved, so this many calls between two waits cost nothing. */
const FREE_REPAINTS = 64;
/** A port is paced only in loops that may never end. Where it is compared with its .jar, a long loading loop is free. */
const FREE_INSTANT_REPAINTS = 4096;

/** The calls that one thread has made since it last waited. */
export const repaints = perPhone(() => ({ fiber: null as Fiber | null, rests: 0, count: 0 }));

/** Counts a call, and gives it the time of a frame if it is one of a loop. True if it did. */
export function paceRepaint(): boolean {
  const phone = Phone.current;
  const { fiber, setup } = phone;
  // Nothing is painted until a callback returns, so holding one back would only make it slow.
  if (!fiber || setup.revision < 2 || fiber === stage().eventThread) return false;
  const run = repaints();
  if (run.fiber !== fiber || run.rests !== fiber.rests) Object.assign(run, { fiber, rests: fiber.rests, count: 0 });
  if (++run.count <= (setup.instant ? FREE_INSTANT_REPAINTS : FREE_REPAINTS)) return false;
  phone.now += phone.frameMs;
  return true;
}

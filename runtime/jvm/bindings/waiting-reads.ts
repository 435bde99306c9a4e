/** Lets Java's calls of the API's streams wait for bytes, in a suite that can open such a stream. */
import { Starved, tryReading } from "../../java/io/starving.ts";
import { inOrder } from "../../kernel/routine.ts";
import { running } from "../linker/loader.ts";
import { block, isAtomic } from "../machine/cpu.ts";
import { runMethod } from "../machine/frames.ts";
import type { Callable, Method } from "../machine/members.ts";
import { loadedApis } from "./api.ts";

export function waiting(make: (method: Method) => Callable): (method: Method) => Callable {
  return (method) => {
    const code = make(method);
    if (!loadedApis.some(({ streamsWait }) => streamsWait)) return code;
    method.withoutWaiting = code;
    return function (...args) {
      if (isAtomic() || !running().loader.streamsWait) return code.apply(this, args);
      const result = tryReading(() => code.apply(this, args));
      return result instanceof Starved ? block(inOrder(result.wait, runMethod(method, this, args))) : result;
    };
  };
}

/** Lets a cartridge wait in the calls of a stream, which are plain methods everywhere else. */
import { Starved, tryReading } from "../../java/io/starving.ts";
import { notNull } from "../../java/lang/check.ts";
import { Phone } from "../../kernel/phone.ts";
import { inOrder } from "../../kernel/routine.ts";
import type { Task } from "../../kernel/task.ts";

/** An object's methods, each with a task for its result. A method may have two overloads, as `read` has. */
export type Blocking<Target> = {
  readonly [Name in keyof Target]: Target[Name] extends {
    (...args: infer First): infer Result;
    (...args: infer Second): unknown;
  }
    ? (...args: First | Second) => Task<Result>
    : never;
};

type Methods = Record<string, (...args: unknown[]) => unknown>;

const WAITING: ProxyHandler<Methods> = {
  get(target, name: string) {
    return (...args: unknown[]): Task<unknown> => {
      // A routine drives the task that a step gives, so this serves for `acceptAndOpen` too.
      const attempt = (): unknown => {
        const result = tryReading(() => target[name](...args));
        return result instanceof Starved ? inOrder(result.wait, attempt) : result;
      };
      return Phone.current.blocking(`blocking(...).${name}`, attempt);
    };
  },
};

/**
 * Makes a call wait for the other phone: a read until its bytes have come, a write while the other game is far behind,
 * and `acceptAndOpen` until there is a client. It takes a `btspp:` notifier, a connection's stream, or a stream or a
 * reader round that. On any other stream, the call is made at once.
 *
 * ```ts
 * const connection = yield* blocking(notifier).acceptAndOpen();
 * const move = yield* blocking(connection.openDataInputStream()).readInt();
 * ```
 */
export function blocking<Target extends object>(target: Target): Blocking<Target> {
  return new Proxy(notNull(target, "The stream") as Methods, WAITING) as unknown as Blocking<Target>;
}

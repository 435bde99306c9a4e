/** Runs a ported class's static initialisers at its first use, as Java does, and not when its file loads. */
import { ExceptionInInitializerError, NoClassDefFoundError } from "../lang/exceptions.ts";
import { className } from "../lang/object-methods.ts";
import { JavaError } from "../lang/throwable.ts";
import { toThrowable } from "./catching.ts";

interface Named {
  readonly name: string;
}

/** For each class that is not ready, what makes it so. */
const pending = new WeakMap<object, () => void>();

/**
 * Calls `initializer` once: when one of the class's static methods is first called, one of the static `fields` is first
 * read or set, or `initialize` is called. List each field that it sets, and each that other classes use.
 */
export function onFirstUse(type: Named, fields: readonly string[], initializer: () => void): void {
  const statics = type as unknown as Record<string, unknown>;
  const originals = Object.entries(Object.getOwnPropertyDescriptors(type)).filter(
    ([name, { value }]) => fields.includes(name) || typeof value === "function",
  );
  const watch = (): void => {
    for (const [name, { value }] of originals) {
      const ready = (): Record<string, unknown> => initialize(type) && statics;
      // A method's arguments are evaluated before its class is initialised.
      const method = (...args: unknown[]): unknown => Reflect.apply(value, ready(), args);
      const get = (): unknown => (fields.includes(name) ? ready()[name] : method);
      Object.defineProperty(type, name, { configurable: true, get, set: (given) => Reflect.set(ready(), name, given) });
    }
  };
  watch();
  pending.set(type, () => {
    pending.delete(type);
    Object.defineProperties(type, Object.fromEntries(originals));
    try {
      initialize(Object.getPrototypeOf(type));
      initializer();
    } catch (thrown) {
      watch();
      pending.set(type, () => {
        throw new NoClassDefFoundError(`Could not initialize class ${className(type)}`);
      });
      const exception = toThrowable(thrown);
      if (exception instanceof JavaError) throw exception;
      // Its stack shows the cause, since CLDC's errors have no other place for one.
      throw Object.assign(new ExceptionInInitializerError(), { stack: exception.stack });
    }
  });
}

/** Runs the static initialisers of a class and of its superclasses, unless they have run. Gives the class. */
export function initialize<Type extends object>(type: Type): Type {
  for (let next: object | null = type; next; next = Object.getPrototypeOf(next)) pending.get(next)?.();
  return type;
}

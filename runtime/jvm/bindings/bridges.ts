/** Lets the TypeScript API call a game's overrides, by giving the game's class methods with the plain names. */
import { reading } from "../../java/io/starving.ts";
import { answer, cpu } from "../machine/cpu.ts";
import { runMethod } from "../machine/frames.ts";
import type { JavaClass } from "../machine/java-class.ts";
import type { Callable, Method } from "../machine/members.ts";
import { longToDouble } from "../machine/numbers.ts";
import { classOf, isInstance, type Reference } from "../machine/types.ts";
import { ApiClass } from "./api-class.ts";
import { converterFromJava, converterToJava } from "./convert.ts";
import { classNamed } from "./registry.ts";

/** An instance of a game's class. `$api` is the prototype of its nearest ancestor in the API. */
type Bridged = Reference & { $api: Record<string, Callable> };

interface Overload {
  accepts(args: readonly unknown[]): boolean;
  call(self: Bridged, args: unknown[]): unknown;
}

export function installBridges(type: JavaClass, prototype: Record<string, unknown>): void {
  if (type.parent instanceof ApiClass) prototype.$api = Object.getPrototypeOf(prototype);
  const hooks = [...type.supertypes].flatMap((supertype) =>
    supertype instanceof ApiClass ? [...supertype.hooks] : [],
  );
  const overridden = new Set(hooks.filter(([hook]) => type.select(hook).info).map(([hook]) => hook.name));
  for (const name of overridden) {
    const overloads = hooks.filter(([hook]) => hook.name === name).map(([hook, isTask]) => overload(hook, isTask));
    prototype[name] = function (this: Bridged, ...args: unknown[]): unknown {
      const chosen = overloads.length === 1 ? overloads[0] : overloads.find(({ accepts }) => accepts(args));
      return chosen ? chosen.call(this, args) : this.$api[name].apply(this, args);
    };
  }
}

function overload(hook: Method, isTask: boolean): Overload {
  const { parameters, result } = hook.signature;
  const converters = parameters.map((type) => converterToJava(type, true));
  const convertResult =
    result === "J" ? (low: unknown) => longToDouble(low as number, cpu.high) : converterFromJava(result);
  const fits = (type: string, value: unknown): boolean => {
    if (typeof value === "object") return type.length > 1 && (!value || isInstance(value, classNamed(type)));
    return typeof value === "string" ? type === "<String>" : type.length === 1;
  };
  return {
    accepts: (args) => args.length === parameters.length && parameters.every((type, i) => fits(type, args[i])),
    call(self, args) {
      const method = classOf(self).select(hook);
      const values: unknown[] = [];
      converters.forEach((convert, i) => {
        values.push(convert(args[i]));
        if (parameters[i] === "J") values.push(cpu.high);
      });
      if (isTask) return runMethod(method, self, values);
      // What a game's own stream has done cannot be undone, so the read that called it cannot wait.
      reading.mayWait = false;
      return convertResult(answer(() => method.code.apply(self, values)));
    },
  };
}

/** Makes the function through which Java calls a method or a constructor of the TypeScript API. */

import { constructOn } from "../../java/lang/object.ts";
import { inOrder } from "../../kernel/routine.ts";
import { work } from "../../raster/work.ts";
import { Unresolved } from "../linker/unresolved.ts";
import { block, charge, cpu, settle } from "../machine/cpu.ts";
import { AbstractMethodError } from "../machine/errors.ts";
import { generate } from "../machine/generate.ts";
import { KEPT_FOR_OBJECT, KEPT_FOR_STRING, reserveArray, reserveNew } from "../machine/heap.ts";
import type { Callable, Method } from "../machine/members.ts";
import { longToDouble } from "../machine/numbers.ts";
import { converterFromJava, converterToJava, unchanged } from "./convert.ts";
import type { ClassSpec } from "./spec.ts";

/** Whether a type is one that a method could keep, or could have made. */
const isObject = (type: string): boolean => type.length > 1;

/**
 * Each binding is generated, so that its call site sees one target and can be inlined. Only names from the tables go
 * into the source. `isHook` says that a game's class may have replaced the TypeScript method with a bridge to its own.
 */
export function bindMethod(method: Method, { type, chargesWork, readsClock }: ClassSpec, isHook: boolean): Callable {
  const constants = new Map<unknown, string>();
  const use = (value: unknown): string =>
    constants.set(value, constants.get(value) ?? `k${constants.size}`).get(value) as string;
  const { name, owner, signature } = method;
  const parameters = signature.parameters.map((kind, i) => (kind === "J" ? `p${i},h${i}` : `p${i}`));
  const args = signature.parameters.map((kind, i) => {
    const convert = kind === "J" ? longToDouble : converterFromJava(kind);
    return convert === unchanged ? parameters[i] : `${use(convert)}(${parameters[i]})`;
  });

  let call = `${method.isStatic ? use(type) : "this"}.${name}(${args})`;
  if (name === "<init>") call = `${use(constructOn)}(this,${use(type)},[${args}])`;
  else if (isHook) {
    const absent = use(new Unresolved(AbstractMethodError, method.label).thrower());
    call = `((this.$api??this).${name}??${absent}).call(${["this", ...args]})`;
  }
  if (method.suspends) call = `${use(block)}(${use(inOrder)}(${call}))`;
  else if (chargesWork) call = `${use(charge)}((${use(work)}.done=0,${call}))`;
  call = weighed(call, method, chargesWork, use);
  if (signature.result) call = `${use(converterToJava(signature.result, !owner.name.startsWith("java/io/")))}(${call})`;

  const before = method.suspends || readsClock ? `${use(settle)}();` : "";
  return generate(`function(${parameters}){${before}return ${call}}`, constants);
}

/** What a call makes or may keep counts against the heap. A getter makes nothing, and drawing keeps nothing. */
function weighed(call: string, method: Method, draws: boolean | undefined, use: (value: unknown) => string): string {
  const { name, isStatic, suspends } = method;
  const { parameters, result } = method.signature;
  const given = parameters.flatMap((type, i) => (isObject(type) ? `p${i}` : []));
  if (name === "<init>") return `(${call},void ${use(reserveNew)}(this,[${given}]))`;
  if (suspends) return call;
  if (isStatic && isObject(result) && !name.startsWith("get")) return `${use(reserveNew)}(${call},[${given}])`;
  if (/^\[.$/.test(result)) return `${use(reserveArray)}(${call})`;
  if (draws || given.length === 0) return call;
  return `(${use(cpu)}.allocated+=${parameters.includes("<String>") ? KEPT_FOR_STRING : KEPT_FOR_OBJECT},${call})`;
}

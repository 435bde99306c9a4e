/** Makes the function through which Java calls a method or a constructor of the TypeScript API. */

import { constructOn } from "../../java/lang/object.ts";
import { inOrder } from "../../kernel/routine.ts";
import { work } from "../../raster/work.ts";
import { Unresolved } from "../linker/unresolved.ts";
import { block, charge, settle } from "../machine/cpu.ts";
import { AbstractMethodError } from "../machine/errors.ts";
import { generate } from "../machine/generate.ts";
import { reserveImage } from "../machine/heap.ts";
import type { Callable, Method } from "../machine/members.ts";
import { longToDouble } from "../machine/numbers.ts";
import { converterFromJava, converterToJava, unchanged } from "./convert.ts";
import type { ClassSpec } from "./spec.ts";

const IMAGE = "Ljavax/microedition/lcdui/Image;";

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
  if (method.isStatic && signature.result === IMAGE) call = `${use(reserveImage)}(${call})`;
  if (signature.result) call = `${use(converterToJava(signature.result, !owner.name.startsWith("java/io/")))}(${call})`;

  const before = method.suspends || readsClock ? `${use(settle)}();` : "";
  return generate(`function(${parameters}){${before}return ${call}}`, constants);
}

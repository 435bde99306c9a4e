/** Translates calls, returns and monitors: the instructions at which a method may have to wait. */

import { FormatError } from "../../formats/format-error.ts";
import { classObject } from "../bindings/java/class.ts";
import { SYNCHRONIZED } from "../classfile/class-file.ts";
import { type Kind, kindOf } from "../classfile/descriptor.ts";
import type { Instruction } from "../classfile/instructions.ts";
import type { Method } from "../machine/members.ts";
import { enterMonitor, exitMonitor } from "../machine/monitors.ts";
import { dispatch, objectClass } from "../machine/types.ts";
import { type CallSite, callSuspends, isOnPrototypes, resolveCall } from "./call-sites.ts";
import { requireInitialized } from "./objects.ts";
import { derived, HEAP, halves, resultOf, type Value, variable } from "./operands.ts";
import type { Place } from "./places.ts";
import type { Writer } from "./writer.ts";

/** The variable that has a synchronized method's lock, once it is held. */
export const LOCK = "Alock";

export function translateCall(w: Writer, instruction: Instruction): void {
  const site = resolveCall(w.method, instruction);
  const { declared } = site;
  const { parameters, result } = declared.signature;
  if (declared.isStatic) requireInitialized(w, declared.owner);
  const args = [...parameters].reverse().map((type) => w.pop(kindOf(type)));
  const receiver = declared.isStatic ? null : w.popObject();
  if (declared.owner === objectClass() && declared.name === "<init>") return;

  w.protect(HEAP);
  const suspends = callSuspends(site) || w.isEntry("within");
  const depth = suspends && site.targets.some(({ info }) => info) ? ["depth+1|0"] : [];
  const call = callExpression(w, site, receiver, [...args.reverse().map(halves), ...depth]);
  const value = result ? derived(kindOf(result), call, [], result === "J" ? `${w.cpu}.high` : "") : null;
  if (!value) w.emit(`${call};`);
  else if (!suspends) w.push(w.temporary(value));
  else w.assign(resultOf(value.kind), value);
  if (suspends) {
    w.callsSuspending = true;
    w.allowPause("within");
    if (value) w.push(variable(resultOf(value.kind)));
  }
}

function callExpression(w: Writer, site: CallSite, receiver: Value | null, args: string[]): string {
  const { declared, targets } = site;
  const code = (method: Method): string => {
    if (method.info && !method.compiled) return `${w.use(method)}.code`;
    const { code, withoutWaiting } = method;
    return w.use(withoutWaiting && !w.loader.streamsWait ? withoutWaiting : code);
  };
  if (!receiver) return `${code(declared)}(${args})`;
  const self = receiver.code;
  if (targets.length === 1) return `${code(targets[0])}.call(${[self, ...args]})`;
  const property = `${self}[${JSON.stringify(declared.selector)}]`;
  if (isOnPrototypes(site)) return `${property}(${args})`;
  return `(${property}??${w.call(dispatch, self, w.use(declared))}).call(${[self, ...args]})`;
}

export function translateMonitor(w: Writer, enters: boolean, at: Place["at"] = "within"): void {
  const object = w.popObject();
  w.protect(HEAP);
  w.emit(enters ? `${w.call(enterMonitor, object.code)};` : exit(w, object.code));
  if (enters) w.allowPause(at);
}

/** An uncontended exit makes no call, so that it also works when the stack has overflowed. */
function exit(w: Writer, object: string): string {
  const usual = `m&&m.owner===${w.cpu}.fiber&&m.depth>0&&m.entering===null`;
  return `{const m=${object}.$monitor;if(${usual})m.depth--;else ${w.call(exitMonitor, object)}}`;
}

/** Takes a synchronized method's lock. */
export function lock(w: Writer): void {
  const object = w.method.isStatic ? w.object(classObject(w.method.owner)) : w.local("A", 0);
  w.push(object);
  translateMonitor(w, true, "lock");
  w.assign(LOCK, object);
}

/** The statement that every way out of a method runs. */
export function unlock(w: Writer): string {
  return w.method.flags & SYNCHRONIZED ? `if(${LOCK})${exit(w, LOCK)}` : "";
}

export function translateReturn(w: Writer, kind: Kind | undefined): void {
  const { result } = w.method.signature;
  const value = result ? w.pop(kindOf(result)) : null;
  if (value?.kind !== kind) throw new FormatError("it returns the wrong type");
  w.emit(`${unlock(w)}${kind === "J" ? `${w.cpu}.high=${value?.high};` : ""}return ${value?.code ?? ""};`);
}

/** A paused method in Java's terms, which no compiler decides: an offset, local variables and an operand stack. */
import { classObject } from "../jvm/bindings/java/class.ts";
import { LOCK } from "../jvm/compile/calls.ts";
import { halves, stackSlot } from "../jvm/compile/operands.ts";
import type { FrameLayout, Place, Site } from "../jvm/compile/places.ts";
import type { Frame } from "../jvm/machine/frames.ts";
import { generate } from "../jvm/machine/generate.ts";
import type { Method } from "../jvm/machine/members.ts";
import { expect } from "./graph.ts";

export interface JavaFrame extends Place {
  readonly method: Method;
  /** By kind and slot, as `I2` or `A0`. The upper half of the long `J3` is `J3h`. */
  readonly locals: Readonly<Record<string, unknown>>;
  /** A letter for each operand, deepest first. */
  readonly kinds: string;
  /** The operands. A long is its lower half and then its upper. */
  readonly operands: readonly unknown[];
  /** The object whose lock a synchronized method holds, or the class that a static one is waiting for. */
  readonly lock: unknown;
}

const LOCAL = /^[IJFDA]\d+h?$/;

const operandReaders = new WeakMap<Site, (values: readonly unknown[]) => unknown[]>();
/** Each method's versions with another way in, by place. */
const entered = new WeakMap<Method, Map<string, Method>>();

export function describeFrame({ method, site: id, values }: Frame): JavaFrame {
  const layout = method.layout as FrameLayout;
  const site = layout.sites.get(id) as Site;
  const locals: Record<string, unknown> = {};
  layout.saved.forEach((name, i) => {
    if (LOCAL.test(name)) locals[name] = values[i];
  });
  return {
    method: method.owner.methods.get(method.key) as Method,
    at: site.at,
    offset: site.offset,
    locals,
    kinds: kindsOf(site),
    operands: site.stack.length > 0 ? operandReader(site, layout)(values) : [],
    lock:
      site.at === "lock" && method.isStatic ? classObject(method.owner) : (values[layout.saved.indexOf(LOCK)] ?? null),
  };
}

/** Compiles the method with a way in at the frame's place, and gives a frame for that code. */
export function resumeFrame({ method: original, at, offset, locals, kinds, operands, lock }: JavaFrame): Frame {
  expect(original.info?.code, "a thread is in a method that has no code");
  const versions = entered.get(original) ?? new Map<string, Method>();
  const method = versions.get(`${at} ${offset}`) ?? original.enteredAt({ at, offset });
  entered.set(original, versions.set(`${at} ${offset}`, method));
  // Asking for the code compiles it, which gives the layout.
  void method.code;
  const sites = [...(method.layout?.sites ?? [])];
  const [id, site] = sites.find(([, other]) => other.at === at && other.offset === offset) ?? [];
  expect(id && site && kindsOf(site) === kinds, `a thread is at no possible place in ${method.label}`);

  const named: Record<string, unknown> = { ...locals, [LOCK]: at === "lock" ? null : lock, region: site.region };
  const slots = site.stack.flatMap(({ kind }, depth) => [
    stackSlot(kind, depth),
    ...(kind === "J" ? [`Js${depth}h`] : []),
  ]);
  slots.forEach((name, i) => {
    named[name] = operands[i];
  });
  const values = (method.layout as FrameLayout).saved.map((name) => named[name] ?? (name[0] === "A" ? null : 0));
  return { method, site: id, values, number: 0, high: 0, reference: null, thrown: null };
}

function kindsOf({ stack }: Site): string {
  return stack.map(({ kind }) => kind).join("");
}

/** The operand stack exists only as expressions, so reading it means working them out. */
function operandReader(site: Site, { saved, constants }: FrameLayout): (values: readonly unknown[]) => unknown[] {
  if (!operandReaders.has(site))
    operandReaders.set(site, generate(`([${saved}])=>[${site.stack.map(halves)}]`, constants));
  return operandReaders.get(site) as (values: readonly unknown[]) => unknown[];
}

/** Prints calls of methods and constructors. */
import type { NodeOf } from "../model/tree.ts";
import { type ClassType, CONSTRUCTOR, isClass, isGame, isObject, type Method, typeName } from "../model/types.ts";
import { hasEffects } from "../model/walk.ts";
import { type Place, Refusal } from "../syntax/source.ts";
import type { Context } from "./context.ts";
import { isOutOfReach } from "./fields.ts";
import { printLibraryArguments, printLibraryCall } from "./library-calls.ts";
import { printArguments, printObject } from "./passing.ts";
import { quote } from "./text.ts";
import { printClass, printType } from "./types.ts";

export function printCall(node: NodeOf<"call">, cx: Context): string {
  const { waits, library, streams } = cx.known;
  const { method, at } = node;
  const text = printLibraryCall(node, cx) ?? printPlainCall(node, cx);
  if (!waits.callWaits(node)) return text;
  if (method.name === "newInstance" && !isGame(method.owner)) return cx.wait(cx.helper("constructed", text), at);
  // One of the API's callbacks may be a generator or a plain method.
  const isTask = isGame(method.owner) || library.waits(method) || streams.blocks(node);
  return cx.wait(isTask ? text : cx.helper("completed", text), at);
}

function printPlainCall(node: NodeOf<"call">, cx: Context): string {
  const { method, target, at } = node;
  const { library, names, ranges, streams, waits } = cx.known;
  const through = target && isClass(target.type) ? target.type : undefined;
  if (!isGame(method.owner) && library.signatures(method, through).length === 0) throw lacking(method, at);
  let holder = node.isSuper ? "super" : target ? printObject(target, cx) : printClass(method.owner, at, cx);
  if (waits.takesLock(node) && !node.isSuper) holder = cx.wait(cx.helper("whenUnlocked", holder), at);
  if (streams.blocks(node)) holder = cx.helper("blocking", holder);
  else if (streams.cannotWait(node)) cx.note(at, "a call on super may fail where Java waited for the other phone.");
  const apiName = ranges.isBigTime(node) ? "getBigTime" : library.exactName(method);
  const name = isGame(method.owner) ? names.of(method) : apiName;
  const isOptional = !isGame(method.owner) && library.signatures(method, through).some((it) => it.isOptional);
  const args = printLibraryArguments(node, cx) ?? printArguments(method, node.args, cx, through);
  return `${holder}${isOutOfReach(method, node, cx) ? `["${name}"]` : `.${name}`}${isOptional ? "!" : ""}(${args.join(", ")})`;
}

export function printNew(node: NodeOf<"new">, cx: Context): string {
  const type = node.type as ClassType;
  const special = isGame(type) ? null : printLibraryCall(node, cx);
  if (special !== null) return special;
  const isAnonymous = isGame(type) && !type.name;
  let maker = isAnonymous ? cx.job.localClass(type, cx, node) : printClass(type, node.at, cx);
  // An anonymous class that only implements an interface is printed as an object.
  if (maker.startsWith("({")) return maker;
  if (
    isGame(type) &&
    !isAnonymous &&
    type !== cx.owner &&
    cx.known.initialization.isLazy(type) &&
    node.args.some(hasEffects)
  ) {
    maker = `(${cx.helper("initialize", maker)})`;
  }
  const text = `(new ${maker}(${printConstructorArguments(node, cx).join(", ")}))`;
  return cx.known.waits.inConstruction(type) ? cx.wait(cx.helper("constructed", text), node.at) : text;
}

/** The outer instance if the class keeps one, the constructor's tag if it has one, and then Java's own arguments. */
export function printConstructorArguments(node: NodeOf<"new" | "chain">, cx: Context): string[] {
  const { method, outer, args } = node;
  const { library } = cx.known;
  if (!isGame(method.owner) && library.overloads(method).length > 0 && library.signatures(method).length === 0) {
    throw lacking(method, node.at);
  }
  const keepsOuter = outer && isGame(method.owner) && method.owner.usesOuter;
  const tag = cx.known.names.of(method);
  return [
    ...(keepsOuter ? [printObject(outer, cx)] : []),
    ...(tag ? [quote(tag)] : []),
    ...(printLibraryArguments(node, cx) ?? printArguments(method, args, cx)),
  ];
}

/** The types of what `printConstructorArguments` gives, for a class of the API or of the game. */
export function printConstructorTypes({ method, outer, at }: NodeOf<"new">, cx: Context): string[] {
  const { names, flows, nulls, ranges, library } = cx.known;
  const tag = names.of(method);
  const own = method.parameters.map((parameter, i) => {
    const slot = flows.slotOf(parameter);
    if (parameter.type === "long") return isGame(method.owner) && ranges.isBig(slot) ? "bigint" : "number";
    const takesNull = isGame(method.owner)
      ? nulls.has(slot)
      : library.takesNull(method, i) && !isObject(parameter.type);
    return printType(parameter.type, at, cx) + (takesNull ? " | null" : "");
  });
  const keepsOuter = outer && isGame(method.owner) && method.owner.usesOuter;
  return [...(keepsOuter ? [printType(outer.type, at, cx)] : []), ...(tag ? [quote(tag)] : []), ...own];
}

function lacking({ owner, name, parameters }: Method, at: Place): Refusal {
  const member = `${owner.fullName}${name === CONSTRUCTOR ? "" : `.${name}`}(${parameters.map(({ type }) => typeName(type)).join(", ")})`;
  return new Refusal(at, `${member} cannot be used from TypeScript: "candybar" lacks it.`);
}

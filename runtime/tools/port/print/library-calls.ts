/** Prints the calls of the API that read differently in TypeScript, where strings and arrays are JavaScript's own. */
import { folderOf, hasResourcesBeside, isRooted } from "../analysis/reflection.ts";
import type { Expression, Node, NodeOf } from "../model/tree.ts";
import { CONSTRUCTOR, isArray, isClass, isGame, isObject, isString } from "../model/types.ts";
import { bare, nodesIn } from "../model/walk.ts";
import type { Context } from "./context.ts";
import { printArguments, printObject, printReference } from "./passing.ts";
import { printConcatenation, printShowable, quote } from "./text.ts";
import { printToken } from "./types.ts";

type Call = NodeOf<"call" | "new">;

/** The text of a call, or null if it is printed like any other. */
export function printLibraryCall(node: Call, cx: Context): string | null {
  const { method, args } = node;
  const printer = PRINTERS[method.owner.fullName] ?? (isGame(method.owner) ? null : printOnObject);
  const special = printer?.(node, cx) ?? null;
  if (special !== null || node.kind === "new" || isGame(method.owner)) return special;
  return args.length < 2 && cx.known.library.overloads(method).length === 0 ? printOnObject(node, cx) : null;
}

/** The arguments of a call. Overloads that differ only in how they write a value all take its text. */
export function printLibraryArguments(
  { method, args }: NodeOf<"call" | "new" | "chain">,
  cx: Context,
): string[] | null {
  const name = `${method.owner.name}.${method.name}`;
  if (isGame(method.owner)) return null;
  if (/^(StringBuffer\.(append|insert)|PrintStream\.print(ln)?)$/.test(name) && args.length > 0) {
    const at = method.name === "insert" ? 1 : 0;
    const isChars = isArray(method.parameters[at].type);
    const value = isChars ? fromChars(args.slice(at), cx) : printShowable(args[at], cx);
    return [...args.slice(0, at).map((each) => cx.value(each)), value];
  }
  const kind = /^(Array|String)IndexOutOfBoundsException\./.exec(name)?.[1];
  if (kind && args[0]?.type === "int") return [`\`${kind} index out of range: \${${cx.value(args[0])}}\``];
  if (name === "DateField.setDate")
    return [`(${cx.value(args[0])}${args[0].kind === "null" ? "" : "?.getTime() ?? null"})`];
  if (name === `DateField.${CONSTRUCTOR}` && args.length === 3) {
    const zone = args[2].kind === "null" ? [] : `${printObject(args[2], cx)}.getRawOffset() / 60_000`;
    return [cx.value(args[0]), cx.value(args[1]), zone].flat();
  }
  return /^(Image\.createImage|Manager\.createPlayer)$/.test(name) && args.length === 1 && isString(args[0].type)
    ? [printResourceName(args[0], name.startsWith("Manager") ? "resource:" : "", cx)]
    : null;
}

const values = (args: readonly Expression[], cx: Context): string =>
  args.map((each) => printReference(each, false, cx)).join(", ");
const fromChars = (args: readonly Expression[], cx: Context): string =>
  `${cx.api("Strings")}.fromChars(${values(args, cx)})`;
const targetOf = (node: Call): Expression => (node as NodeOf<"call">).target as Expression;

/** The methods that every object has, on one whose class may not define them. */
function printOnObject(node: Call, cx: Context): string | null {
  const { method, args } = node;
  if (node.kind === "new") return isObject(node.type) ? "({})" : null;
  const isInherited = isObject(method.owner) || (!!node.target && cx.known.library.overloads(method).length === 0);
  if (!isInherited || !/^(equals|hashCode|toString|getClass|wait|notify(All)?)$/.test(method.name)) return null;
  const self = cx.value(targetOf(node));
  if (method.name === "toString" && isArray(targetOf(node).type))
    return cx.helper("arrayText", cx.helper("nonNull", self));
  if (method.name === "getClass") return cx.helper("getClass", self);
  if (/^(wait|notify)/.test(method.name))
    return `${cx.api("Monitors")}.${method.name}(${[self, ...printArguments(method, args, cx)].join(", ")})`;
  if (!node.isSuper)
    return `${cx.api("Objects")}.${method.name}(${[self, ...args.map((each) => cx.value(each))].join(", ")})`;
  if (method.name === "equals") return `((this as unknown) === ${cx.value(args[0])})`;
  if (method.name === "hashCode") return `${cx.api("Objects")}.identityHashCode(this)`;
  return `${cx.api("Objects")}.identityString(this)`;
}

function printOnString(node: Call, cx: Context): string {
  const { method, args } = node;
  const first = method.parameters[0]?.type;
  if (node.kind === "new" || method.name === "valueOf") {
    if (!first) return '""';
    if (isArray(first))
      return first.element === "char" ? fromChars(args, cx) : `${cx.api("Strings")}.fromBytes(${values(args, cx)})`;
    if (node.kind === "new") return `${printObject(args[0], cx)}.toString()`;
    return /^(char|float|double)$/.test(`${first}`) ? printShowable(args[0], cx) : printConcatenation(args, cx);
  }
  const target = targetOf(node);
  const isSure = (each: Expression): boolean => each.constant !== undefined || each.kind === "concat";
  if (method.name === "length") return `${printObject(target, cx)}.length`;
  if (method.name === "toString" || method.name === "intern") return `${printObject(target, cx)}.toString()`;
  if (method.name === "equals") {
    const isPlain = isSure(target) && isString(args[0].type) && !cx.known.narrowing.valuesOf(args[0]);
    const [a, b] = [cx.value(target), cx.value(args[0])];
    return isPlain ? `(${a} === ${b})` : `${cx.api("Strings")}.equals(${a}, ${b})`;
  }
  const isNative =
    /^(indexOf|startsWith|endsWith)$/.test(method.name) && args.length === 1 && isString(first) && isSure(args[0]);
  if (isNative) return `${printObject(target, cx)}.${method.name}(${cx.value(args[0])})`;
  return `${cx.api("Strings")}.${method.name}(${[target, ...args].map((each) => cx.value(each)).join(", ")})`;
}

function printOnSystem({ method, args }: Call, cx: Context): string | null {
  if (method.name === "exit") return `${cx.api("Runtime")}.getRuntime().exit(${cx.value(args[0])})`;
  if (method.name === "identityHashCode") {
    if (isString(args[0].type) || isObject(args[0].type))
      cx.note(args[0].at, "a string has no identity here, so this gives its hashCode.");
    return `${cx.api("Objects")}.identityHashCode(${cx.value(args[0])})`;
  }
  if (method.name !== "arraycopy") return null;
  const [from, , to] = args;
  if (isArray(from.type) && from.type === to.type && !cx.known.reflection.tellsArrays) {
    return `${cx.api("System")}.arraycopy(${values(args, cx)})`;
  }
  return cx.helper("copyArray", ...args.map((each) => cx.value(each)));
}

/** A resource is asked for by its name alone, unless the class's package may matter or finding the class has effects. */
function printOnClass(node: Call, cx: Context): string | null {
  if (node.method.name !== "getResourceAsStream") return null;
  const holder = targetOf(node);
  const [name] = node.args;
  const instance = holder.kind === "call" && holder.method.name === "getClass" ? holder.target : null;
  const runsGame = (part: Node): boolean => part.kind === "assign" || ("method" in part && isGame(part.method.owner));
  if (nodesIn(holder).some(runsGame)) return null;
  const type = holder.kind === "class" ? holder.of : instance && bare(instance).type;
  if (isRooted(name) || (type && !(isClass(type) && hasResourcesBeside(type, cx.known.resources)))) {
    return cx.helper("getResourceAsStream", printResourceName(name, "", cx));
  }
  if (!type || !isClass(type) || typeof name.constant !== "string") return null;
  const path = folderOf(type) + name.constant;
  return cx.helper(
    "getResourceAsStream",
    cx.known.resources.has(path) ? quote(`/${path}`) : printResourceName(name, "", cx),
  );
}

/** The packer refuses a name that is written out and has no file, where Java fails only if the line runs. */
function printResourceName(name: Expression, prefix: string, cx: Context): string {
  const text = printReference(name, false, cx);
  if (typeof name.constant !== "string" || !name.constant.startsWith(prefix)) return text;
  const path = name.constant.slice(prefix.length).replace(/^\.?\/+/, "");
  if (cx.known.resources.has(path)) return text;
  const hasNamesake = [...cx.known.resources].some((each) => each.toLowerCase() === path.toLowerCase());
  if (!hasNamesake) cx.note(name.at, `${quote(name.constant)} is not among the resources.`);
  return `(${text} as string)`;
}

const PRINTERS: Readonly<Record<string, (node: Call, cx: Context) => string | null>> = {
  "java.lang.String": printOnString,
  "java.lang.System": printOnSystem,
  "java.lang.Class": printOnClass,
  "java.lang.Math": ({ method: { name }, args }, cx) => {
    // JavaScript's own differ in their last digit between engines.
    const holder = /^(sin|cos|tan|to[A-Z]\w+)$/.test(name) ? cx.api("JavaMath") : "Math";
    return `${holder}.${name}(${values(args, cx)})`;
  },
  "java.util.Vector": (node, cx) => {
    const [array] = node.args;
    if (
      node.kind === "new" ||
      node.isSuper ||
      node.method.name !== "copyInto" ||
      !isArray(array.type) ||
      isObject(array.type.element)
    )
      return null;
    const marked = cx.helper("arrayOf", printObject(array, cx), ...printToken(array.type, array.at, cx));
    return cx.helper("copyVector", printObject(targetOf(node), cx), marked);
  },
  "java.io.PrintStream": (node, cx) => {
    const target = node.kind === "call" ? node.target : null;
    if (target?.kind !== "field" || target.field.owner.name !== "System" || !node.method.name.startsWith("print"))
      return null;
    return `${cx.api("System")}.${target.field.name}.${node.method.name}(${printLibraryArguments(node, cx) ?? ""})`;
  },
  "javax.microedition.lcdui.Alert": (node, cx) => {
    if (node.kind === "new" || node.method.name !== "getIndicator") return null;
    // An alert is in the core, which knows nothing of gauges.
    const holder = node.isSuper ? "super" : printObject(targetOf(node), cx);
    return `(${holder}.getIndicator() as ${cx.module.api("Gauge", false)} | null)`;
  },
  "javax.microedition.lcdui.DateField": (node, cx) => {
    if (node.method.name !== "getDate") return null;
    const time = cx.temporary("time", "number | null");
    const holder = node.kind === "call" && node.isSuper ? "super" : printObject(targetOf(node), cx);
    return `((${time} = ${holder}.getDate()) === null ? null : new ${cx.api("JavaDate")}(${time}))`;
  },
};

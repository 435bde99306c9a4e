/** Prints methods. */
import type { Family } from "../analysis/calls.ts";
import { twinOf } from "../analysis/twins.ts";
import {
  type GameClass,
  isClass,
  isGame,
  isMidlet,
  isStatic,
  isSubtype,
  type Method,
  supertypes,
  type Type,
} from "../model/types.ts";
import type { Place } from "../syntax/source.ts";
import { printComments } from "./comments.ts";
import type { Context } from "./context.ts";
import { mustBeIterable } from "./passing.ts";
import { printStatements } from "./statements.ts";
import { isJavaScriptClass, printSlotType, printToken, printType } from "./types.ts";

export function printParameters({ parameters }: Method, at: Place, cx: Context): string[] {
  const { names, flows } = cx.known;
  return parameters.map(
    (each, i) => `${names.local(each.name || `value${i + 1}`)}: ${printSlotType(flows.slotOf(each), at, cx)}`,
  );
}

/** The name, the parameters and the result. */
export function printSignature(method: Method, cx: Context): string {
  const at = method.at ?? cx.owner.at;
  const { names, flows, waits } = cx.known;
  const result =
    printSlotType(flows.slotOf(method), at, cx) + (mustBeIterable(method, cx) ? " & Iterable<unknown>" : "");
  const task = (): string => cx.module.api("Task", false) + (result === "void" ? "" : `<${result}>`);
  return `${names.of(method)}(${printParameters(method, at, cx).join(", ")}): ${waits.isGenerator(method) ? task() : result}`;
}

/** A method of an object has no modifiers. */
export function printMethod(method: Method, cx: Context, isInObject = false): string {
  const { access, waits } = cx.known;
  const modifiers = [
    access.modifierOf(method),
    isStatic(method) && "static",
    !method.body && "abstract",
    overrides(method, cx) && "override",
  ];
  const prefix = isInObject ? "" : modifiers.filter(Boolean).join(" ");
  if (!method.body) return `${prefix} ${printSignature(method, cx)};${printTwin(method, cx)}`;
  cx.mayWait = waits.isGenerator(method);
  const body = printOpening(method, cx) + printStatements(method.body, cx) + printComments(method.closing);
  return `${prefix} ${cx.mayWait ? "*" : ""}${printSignature(method, cx)} {\n${[...cx.takeDeclarations(), body].join("\n")}}${printTwin(method, cx)}`;
}

/** The method with the API's name and types that leads to an override with Java's, unless the class inherits one. */
function printTwin(method: Method, cx: Context): string {
  const { calls, library, names } = cx.known;
  const twin = twinOf(calls.familyOf(method), library);
  if (!twin || overrides(method, cx)) return "";
  const own = `this.${names.of(method)}`;
  if (twin === "long") return `\n\n${method.name}(): number { return Number(${own}()); }`;
  cx.note(method.at ?? cx.owner.at, "a call through the class DateField passes a copy of the date.");
  if (twin === "getDate") return `\n\noverride getDate(): number | null { return ${own}()?.getTime() ?? null; }`;
  return `\n\noverride setDate(time: number | null): void { ${own}(time === null ? null! : new ${cx.api("JavaDate")}(time)); }`;
}

/** What the phone does for a `.jar`'s MIDlet, and a port's has to ask for as it starts. */
function printOpening(method: Method, cx: Context): string {
  const { program, waits } = cx.known;
  if (!isCallback(method, "startApp")) return "";
  const pauses = program.routines.filter(
    (each) => isCallback(each, "pauseApp") && (isSubtype(each.owner, cx.owner) || isSubtype(cx.owner, each.owner)),
  );
  const lines = [
    pauses.every(({ body }) => body?.length === 0) &&
      `${cx.helper("neverPause", "this")}; // There is nothing in pauseApp, so there is nothing to resume.`,
    waits.isStartOfConstruction(method) && `yield* ${cx.helper("constructed", "this")};`,
  ];
  return lines.map((line) => (line ? `${line}\n` : "")).join("");
}

function isCallback({ name, owner, parameters }: Method, wanted: string): boolean {
  return name === wanted && parameters.length === 0 && isMidlet(owner);
}

function overrides(method: Method, cx: Context): boolean {
  const { calls, names, library } = cx.known;
  const family = calls.familyOf(method);
  const classes = supertypes(method.owner).filter((type) => type !== method.owner && !type.isInterface);
  if (family.methods.some(({ owner }) => classes.includes(owner))) return true;
  const isInherited = (type: (typeof classes)[number]): boolean =>
    !isGame(type) && !!library.exportOf(type)?.members.has(names.of(method));
  return family.overridden.length > 0 && !names.isDispatched(family) && classes.some(isInherited);
}

/** For each of the API's methods that has overloads which this class overrides, the method that tells them apart. */
export function printDispatchers(type: GameClass, cx: Context): string[] {
  const { calls, names } = cx.known;
  const families = (owners: readonly Type[]): Family[] =>
    calls.families.filter(
      (family) => names.isDispatched(family) && family.methods.some(({ owner }) => owners.includes(owner)),
    );
  const own = new Set(families([type]).map(({ methods }) => methods[0].name));
  return [...own].map((name) => {
    const overloads = families(supertypes(type)).filter(({ methods }) => methods[0].name === name);
    return printDispatcher(name, overloads, cx);
  });
}

function printDispatcher(name: string, families: readonly Family[], cx: Context): string {
  const { names, library, flows } = cx.known;
  const { at, superclass } = cx.owner;
  const siblings = supertypes(cx.owner).flatMap((type) =>
    isGame(type) ? [] : type.methods.filter((it) => it.name === name),
  );
  const branches = families.map(({ methods: [method] }) => {
    const { parameters } = method;
    const rivals = siblings.filter((other) => other.parameters.length === parameters.length);
    const tests = parameters.flatMap(({ type }, i) =>
      rivals.some((it) => it.parameters[i].type !== type) ? printTypeTest(`args[${i}]`, type, cx) : [],
    );
    const args = parameters.map((each, i) => `args[${i}] as ${printSlotType(flows.slotOf(each), at, cx)}`);
    return `if (${[`args.length === ${parameters.length}`, ...tests].join(" && ")}) return this.${names.of(method)}(${args.join(", ")});\n`;
  });
  const [root] = families[0].overridden;
  const inherited = library.overloads(root, superclass ?? undefined);
  const hasSuper = supertypes(superclass as GameClass).some(
    (type) => !isGame(type) && !type.isInterface && library.exportOf(type)?.members.has(name),
  );
  const rest =
    hasSuper && !inherited.some(({ isAbstract }) => isAbstract)
      ? `return super.${name}(...(args as Parameters<${printType(root.owner, at, cx)}["${name}"]>));`
      : `throw new ${cx.api("IllegalArgumentException")}("${name} has no such overload");`;
  const results = new Set(siblings.map(({ result }) => (result === "long" ? "number" : printType(result, at, cx))));
  const task = library.isCallback(root) ? "Callback" : library.waits(root) && "Task";
  const result = task ? cx.module.api(task, false) : [...results].join(" | ");
  const note = `/** The API calls this for each of Java's overloads of ${name}. */`;
  return `\n${note}\n${hasSuper ? "override " : ""}${name}(...args: unknown[]): ${result} {\n${branches.join("")}${rest}\n}\n`;
}

function printTypeTest(value: string, type: Type, cx: Context): string[] {
  if (isJavaScriptClass(type, cx)) return [`${value} instanceof ${printToken(type, cx.owner.at, cx)[0]}`];
  if (type === "long") return [`typeof ${value} !== "object"`];
  const name = isClass(type) || typeof type === "string" ? printType(type, cx.owner.at, cx) : "";
  return /^(string|number|boolean)$/.test(name) ? [`typeof ${value} === "${name}"`] : [];
}

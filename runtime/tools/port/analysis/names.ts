/**
 * Names classes, members and variables. Each keeps its Java name if it can. But a JavaScript class has one member for
 * each name, where Java has overloads, fields beside methods, and fields that hide others.
 */
import type { Library } from "../model/library.ts";
import type { Program } from "../model/tree.ts";
import {
  type ClassType,
  constructorsOf,
  extendsNamed,
  type Field,
  type GameClass,
  isGame,
  isObject,
  isStatic,
  isSubtype,
  type Method,
  sameParameters,
  supertypes,
} from "../model/types.ts";
import type { Calls, Family } from "./calls.ts";
import { twinOf } from "./twins.ts";
import { distinctions, firstFree, lowerFirst, upperFirst } from "./words.ts";

const words = (text: string): string[] => text.split(/\s+/);

/** JavaScript's keywords that Java lacks, and what of its library the printed code names. */
const RESERVED =
  words(`arguments await debugger delete enum eval export exports function in let require typeof undefined
  var with yield Array BigInt BigInt64Array Float32Array Float64Array Infinity Int16Array Int32Array Int8Array Math NaN
  Number Object Parameters String Uint16Array`);
/** These may name a variable, but no class. */
const TYPE_WORDS = words("any as bigint infer keyof never number object readonly string symbol type unique unknown");
const ON_OBJECTS = words("constructor valueOf toString equals hashCode __proto__");
const ON_ERRORS = words("name message stack cause");
const ON_CLASSES = words("name length prototype caller arguments call apply bind constructor javaName javaInterfaces");

export class Names {
  readonly #names = new Map<object, string>();
  readonly #outers = new Map<GameClass, string>();
  readonly #classNames = new Set<string>();
  readonly #taken = [new Map<GameClass, Set<string>>(), new Map<GameClass, Set<string>>()];
  readonly #program: Program;
  readonly #calls: Calls;
  readonly #library: Library;

  constructor(program: Program, calls: Calls, library: Library) {
    this.#program = program;
    this.#calls = calls;
    this.#library = library;
    for (const type of program.classes.toSorted((a, b) => +!!a.outer - +!!b.outer)) this.#nameClass(type);
    for (const family of calls.families.filter(({ overridden }) => overridden.length > 0)) {
      const twin = twinOf(family, library);
      if (twin === "long") this.#names.set(family, library.exactName(family.overridden[0]));
      else if (!twin && !this.isDispatched(family)) this.#names.set(family, family.methods[0].name);
    }
    const classes = program.classes.toSorted((a, b) => supertypes(a).length - supertypes(b).length);
    for (const type of classes) {
      const methods = type.methods.filter(({ name }) => name[0] !== "<");
      for (const each of methods.toSorted((a, b) => a.parameters.length - b.parameters.length)) this.#nameMethod(each);
    }
    for (const type of classes) {
      for (const field of type.fields.values()) this.#nameField(field);
      this.#tagConstructors(type);
    }
  }

  /** For a constructor, the tag that tells it from another with as many parameters, if it needs one. */
  of(symbol: GameClass | Field | Method): string {
    const key = symbol.kind === "method" && isGame(symbol.owner) ? this.#calls.familyOf(symbol) : symbol;
    return this.#names.get(key) ?? (symbol.name[0] === "<" ? "" : symbol.name);
  }

  /** A name for a variable or a label that hides nothing which the code needs. */
  local(name: string): string {
    return RESERVED.includes(name) || this.#classNames.has(name) ? `${name}_` : name;
  }

  isClassName(name: string): boolean {
    return this.#classNames.has(name);
  }

  /** The field in which an inner class keeps its outer instance. */
  outerField(type: GameClass): string {
    const wanted = [lowerFirst(this.of(type.outer as GameClass)), "outer"];
    const name = this.#outers.get(type) ?? this.claim([type], false, wanted);
    this.#outers.set(type, name);
    return name;
  }

  /** Whether it overrides one of several overloads that are one method in TypeScript, which must then pick it. */
  isDispatched({ methods, overridden: [root] }: Family): boolean {
    const isSibling = (other: Method): boolean =>
      other.name === root.name && !isStatic(other) && !sameParameters(other, root);
    const hasSibling = (type: ClassType): boolean => !isGame(type) && type.methods.some(isSibling);
    return !!root && methods.some(({ owner }) => supertypes(owner).some(hasSibling));
  }

  /** Takes the first of the names that is free in these classes and in all below them. */
  claim(owners: readonly ClassType[], statics: boolean, candidates: readonly string[]): string {
    const holders = this.#program.classes.filter((type) => owners.some((owner) => isSubtype(type, owner)));
    const tables = holders.map((type) => this.#takenIn(type, statics));
    // In a subclass of the API's, names that start with `_` or `$` are the runtime's.
    const isApiClass = (type: ClassType): boolean => !isGame(type) && !type.isInterface && !isObject(type);
    const extendsApi = holders.some((type) => supertypes(type).some(isApiClass));
    const usable = candidates.map((name) =>
      extendsApi ? name.replace(/^[_$]+(?=[a-z])/i, "").replace(/^[_$]/, "m$&") : name,
    );
    const name = firstFree(usable, (each) => tables.every((table) => !table.has(each)));
    for (const table of tables) table.add(name);
    return name;
  }

  #takenIn(type: GameClass, statics: boolean): Set<string> {
    let taken = this.#taken[+statics].get(type);
    if (!taken) {
      const api = supertypes(type).filter((each) => !isGame(each) && !(statics && each.isInterface));
      const tables = api.map((each) => this.#library.exportOf(each)?.[statics ? "statics" : "members"]);
      const errors = extendsNamed(type, "java.lang.Throwable") ? ON_ERRORS : [];
      const builtIn = statics ? ON_CLASSES : [...ON_OBJECTS, ...errors];
      taken = new Set([...builtIn, ...tables.flatMap((table) => [...(table?.keys() ?? [])])]);
      this.#taken[+statics].set(type, taken);
    }
    return taken;
  }

  #nameClass(type: GameClass): void {
    if (!type.name) return;
    const prefix = type.outer ? type.outer.name : upperFirst(type.packageName.split(".").at(-1) || "Game");
    // Two files may not differ only in case.
    const files = [...this.#classNames].map((each) => each.toLowerCase());
    const isFree = (each: string): boolean =>
      ![...RESERVED, ...TYPE_WORDS].includes(each) && !files.includes(each.toLowerCase());
    const name = firstFree([type.name, prefix + upperFirst(type.name)], isFree);
    this.#names.set(type, name);
    this.#classNames.add(name);
  }

  #nameMethod(method: Method): void {
    const family = this.#calls.familyOf(method);
    if (this.#names.has(family)) return;
    const { name, owner, parameters } = method;
    const namesakes = supertypes(owner).flatMap(({ methods }) =>
      methods.filter((it) => it.name === name && it !== method),
    );
    const plain = namesakes.find((it) => isGame(it.owner) && this.#names.get(this.#calls.familyOf(it)) === name);
    // Of two overloads that the API calls, neither has the plain name.
    const rival =
      plain ?? (family.overridden.length > 0 ? namesakes.find((it) => !sameParameters(it, method)) : undefined);
    const hides = namesakes.every((it) => sameParameters(it, method)) || (!plain && parameters.length === 0);
    const suffixes = [...(hides ? [upperFirst(owner.name) || "Own"] : []), ...distinctions(method, rival)];
    const owners = family.methods.map((each) => each.owner);
    this.#names.set(family, this.claim(owners, isStatic(method), [name, ...suffixes.map((suffix) => name + suffix)]));
  }

  #nameField(field: Field): void {
    const { name, owner, type } = field;
    const prefix = owner.name || "Own";
    const prefixed =
      name === name.toUpperCase()
        ? `${prefix.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase()}_${name}`
        : lowerFirst(prefix) + upperFirst(name);
    const hides = supertypes(owner).some((each) => each !== owner && each.fields.has(name));
    const suffixed = name + (type === "boolean" ? "Flag" : "Value");
    this.#names.set(field, this.claim([owner], isStatic(field), hides ? [name, prefixed] : [name, suffixed, prefixed]));
  }

  #tagConstructors(type: GameClass): void {
    const all = constructorsOf(type);
    if (new Set(all.map(({ parameters }) => parameters.length)).size === all.length) return;
    const tags = new Set<string>();
    for (const method of all.filter(({ parameters }) => parameters.length > 0)) {
      const rival = all.find((other) => other !== method && other.parameters.length === method.parameters.length);
      const tag = firstFree(distinctions(method, rival).map(lowerFirst), (each) => !tags.has(each));
      tags.add(tag);
      this.#names.set(this.#calls.familyOf(method), tag);
    }
  }
}

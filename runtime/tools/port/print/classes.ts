/** Prints classes and interfaces. */
import { isVirtual } from "../analysis/calls.ts";
import type { NodeOf } from "../model/tree.ts";
import {
  type ClassType,
  CONSTRUCTOR,
  type GameClass,
  isGame,
  isObject,
  type Method,
  sameParameters,
  supertypes,
} from "../model/types.ts";
import { nodesOf } from "../model/walk.ts";
import { attempt, Refusal } from "../syntax/source.ts";
import { printComments, withComments } from "./comments.ts";
import { Constructors } from "./constructors.ts";
import { Context, type Job } from "./context.ts";
import { printDispatchers, printMethod, printParameters, printSignature } from "./methods.ts";
import type { Module } from "./module.ts";
import { printEarlyZeroes, printFirstUse, printIdentity, printProperty } from "./properties.ts";
import { exportOf, printClass, printType } from "./types.ts";

export class ClassPrinter {
  readonly #type: GameClass;
  readonly #in: (routine: Method) => Context;
  readonly #cx: Context;

  /** `around` is the code that declares a local class. */
  constructor(type: GameClass, job: Job, module: Module, around: Context | null) {
    this.#type = type;
    this.#in = (routine) => new Context(job, module, routine, around);
    this.#cx = this.#in(type.instanceInit);
  }

  /** `prefix` is "export " for a class that has a file of its own. */
  declaration(prefix: string): string {
    const type = this.#type;
    const name = this.#cx.known.names.of(type);
    if (!type.isInterface) {
      return `${prefix}${type.modifiers.has("abstract") ? "abstract " : ""}class ${name} ${this.#heritage()} {\n${this.#members()}}`;
    }
    const parents = this.#interfaces();
    const methods = type.methods.map((method) => this.#guarded(method, (cx) => `${printSignature(method, cx)};`));
    const statics = [...type.fields.values()].map((field) =>
      this.#guarded(type.staticInit, (cx) => printProperty(field, cx), field),
    );
    const values = printIdentity(type, this.#cx) + statics.join("") + printFirstUse(type, this.#in(type.staticInit));
    const closing = printComments(type.closing);
    // An interface has no values, so its constants go in a class of the same name.
    const holder = `${prefix}abstract class ${name} {\n${values}${methods.length + parents.length > 0 ? "" : closing}}`;
    if (values && methods.length + parents.length === 0) return holder;
    const head = `${prefix}interface ${name} ${parents.length > 0 ? `extends ${parents.join(", ")}` : ""}`;
    return `${head} {\n${methods.join("")}${closing}}${values && `\n\n${holder}`}`;
  }

  /** An anonymous class, or its one instance if that can be a plain object. */
  expression(made: NodeOf<"new">): string {
    const type = this.#type;
    const { calls, names } = this.#cx.known;
    const implementsOnly = (member: GameClass["members"][number]): boolean => {
      const family = member.kind === "method" ? calls.familyOf(member) : null;
      const declared = family && [...family.methods, ...family.overridden];
      return (
        !!declared?.some(({ owner }) => owner.isInterface) && !names.isDispatched(family as NonNullable<typeof family>)
      );
    };
    const usesItself = type.methods.flatMap(nodesOf).some((node) => node.kind === "this" && node.of === type);
    if (
      type.interfaces.length === 0 ||
      usesItself ||
      printIdentity(type, this.#cx) ||
      !type.members.every(implementsOnly)
    ) {
      return `(class ${this.#heritage()} {\n${this.#members(made)}})`;
    }
    const methods = type.methods.map((method) => this.#guarded(method, (cx) => `${printMethod(method, cx, true)},`));
    return `({\n${methods.join("")}${printComments(type.closing)}})`;
  }

  #heritage(): string {
    const { superclass, at } = this.#type;
    const parent = superclass && !isObject(superclass) ? `extends ${printClass(superclass, at, this.#cx)}` : "";
    const interfaces = this.#interfaces();
    return `${parent} ${interfaces.length > 0 ? `implements ${interfaces.join(", ")}` : ""}`;
  }

  /** Those that have methods. One with only constants is not needed. */
  #interfaces(): string[] {
    const { interfaces, at } = this.#type;
    const hasMethods = (type: ClassType): boolean =>
      supertypes(type).some((it) => it.isInterface && it.methods.length > 0);
    return interfaces.filter(hasMethods).map((type) => {
      if (!isGame(type) && exportOf(type, at, this.#cx).isClass) {
        throw new Refusal(at, `${type.fullName} cannot be implemented in TypeScript, where it is a class.`);
      }
      return printType(type, at, this.#cx);
    });
  }

  /** A member with its comments and notes, or nothing if it is refused. */
  #guarded(routine: Method, print: (cx: Context) => string, { at }: Pick<Method, "at"> = routine): string {
    const cx = this.#in(routine);
    const code = attempt(cx.job.refusals, () => print(cx)) ?? "";
    const comments = at?.comments ?? { leading: [], trailing: [] };
    const isSpaced = routine.body && at === routine.at && comments.leading[0] !== "";
    return (isSpaced ? "\n" : "") + withComments(code, comments, cx.takeNotes());
  }

  #members(made?: NodeOf<"new">): string {
    const type = this.#type;
    const cx = this.#cx;
    const constructors = `\n${new Constructors(type, cx).print(made)}`;
    const first = type.members.findIndex((member) => member.kind === "method" && member.name === CONSTRUCTOR);
    const members = type.members.map((member) => {
      if (member.kind === "field") {
        const routine = member.modifiers.has("static") ? type.staticInit : type.instanceInit;
        return this.#guarded(routine, (inner) => printProperty(member, inner), member);
      }
      if (member.kind === "initializer" || member.name === CONSTRUCTOR) return "";
      return this.#guarded(member, (inner) => printMethod(member, inner));
    });
    const firstMethod = type.members.findIndex(({ kind }) => kind === "method");
    members.splice(first >= 0 ? first : firstMethod >= 0 ? firstMethod : members.length, 0, constructors);
    const keepsOuter = type.nesting === "member" && type.usesOuter;
    return [
      printIdentity(type, cx),
      keepsOuter
        ? `readonly ${cx.known.names.outerField(type)}: ${printType(type.outer as GameClass, type.at, cx)};\n`
        : "",
      ...members,
      ...this.#unimplemented(),
      ...printDispatchers(type, cx),
      printEarlyZeroes(type, cx),
      printFirstUse(type, this.#in(type.staticInit)),
      printComments(type.closing),
    ].join("");
  }

  /** TypeScript wants an abstract class to declare the methods of its interfaces that it leaves to its subclasses. */
  #unimplemented(): string[] {
    const type = this.#type;
    if (!type.modifiers.has("abstract")) return [];
    const cx = this.#cx;
    const isDispatched = (method: Method): boolean =>
      isGame(method.owner) && cx.known.names.isDispatched(cx.known.calls.familyOf(method));
    const inherited = supertypes(type.superclass as ClassType);
    const present = [type, ...inherited].flatMap(({ methods }) => methods.filter(isVirtual));
    return supertypes(type).flatMap(({ methods, isInterface }) =>
      (isInterface ? methods : []).flatMap((method) => {
        if (present.some((other) => other.name === method.name && sameParameters(other, method))) return [];
        present.push(method);
        if (isGame(method.owner)) return `\nabstract ${printSignature(method, cx)};\n`;
        // The method that tells overloads apart stands for them all.
        if (present.some((other) => other.name === method.name && isDispatched(other))) return [];
        const exact = cx.known.library.exactName(method);
        if (exact !== method.name) return `\nabstract ${exact}(): bigint;\nabstract ${method.name}(): number;\n`;
        const result = cx.known.library.isCallback(method)
          ? cx.module.api("Callback", false)
          : printType(method.result === "long" ? "double" : method.result, type.at, cx);
        return `\nabstract ${method.name}(${printParameters(method, type.at, cx).join(", ")}): ${result};\n`;
      }),
    );
  }
}

/**
 * Prints a class's constructors. Several become the overloads of one, which tells them apart by the number of its
 * arguments, or by a tag in front of them.
 */
import type { NodeOf, Statement } from "../model/tree.ts";
import { constructorsOf, type GameClass, isObject, type Method, type Type } from "../model/types.ts";
import { nodesIn } from "../model/walk.ts";
import { attempt } from "../syntax/source.ts";
import { printConstructorArguments, printConstructorTypes } from "./calls.ts";
import { printComments, withComments } from "./comments.ts";
import type { Context } from "./context.ts";
import { printParameters } from "./methods.ts";
import { printStatements } from "./statements.ts";
import { quote } from "./text.ts";
import { printType } from "./types.ts";

const chainOf = ({ body }: Method): NodeOf<"chain"> =>
  ((body as Statement[])[0] as NodeOf<"expression">).expression as NodeOf<"chain">;
const delegates = (method: Method): boolean => chainOf(method).method.owner === method.owner;

/** Whether the initialisers that have moved are in a method of their own, which each constructor calls. */
export function sharesInitializers(type: GameClass): boolean {
  return constructorsOf(type).filter((each) => !delegates(each)).length > 1;
}

export class Constructors {
  readonly #type: GameClass;
  readonly #cx: Context;
  readonly #all: readonly Method[];
  /** The method with the initialisers, if there is one. */
  readonly #shared: string | null;

  constructor(type: GameClass, cx: Context) {
    this.#type = type;
    this.#cx = cx;
    this.#all = constructorsOf(type);
    const isShared = sharesInitializers(type) && cx.known.initialization.laterCode(type, false).length > 0;
    this.#shared = isShared ? cx.known.names.claim([type], false, ["initializeFields"]) : null;
  }

  /** `made` is the expression that declares an anonymous class. */
  print(made?: NodeOf<"new">): string {
    const cx = this.#cx;
    const [only] = this.#all;
    if (!only) return made ? this.#printAnonymous(made) : "";
    if (this.#all.length > 1) return this.#printOverloads();
    const body = this.#printStart() + this.#printBody(only);
    if (!only.at && /^(super\(\);)?\s*$/.test(body)) return "";
    const code = `${cx.known.access.modifierOf(only)} constructor(${this.#printParameters(only)}) {\n${body}}`;
    return withComments(code, only.at?.comments ?? { leading: [""], trailing: [] });
  }

  get #outer(): string[] {
    const { nesting, usesOuter, outer, at } = this.#type;
    return nesting === "member" && usesOuter
      ? [`${this.#cx.outerParameter}: ${printType(outer as Type, at, this.#cx)}`]
      : [];
  }

  #printTuple(method: Method): string[] {
    const tag = this.#cx.known.names.of(method);
    return [
      ...(tag ? [`${this.#cx.unshadowed("overload")}: ${quote(tag)}`] : []),
      ...printParameters(method, method.at ?? this.#type.at, this.#cx),
    ];
  }

  #printParameters(method: Method): string {
    return [...this.#outer, ...this.#printTuple(method)].join(", ");
  }

  #printStart(): string {
    const cx = this.#cx;
    const hasStatics = cx.known.initialization.laterCode(this.#type, true).length > 0;
    return hasStatics ? `${cx.helper("initialize", cx.known.names.of(this.#type))};\n` : "";
  }

  #printChain(method: Method): string {
    const cx = this.#cx;
    const chain = chainOf(method);
    cx.isBeforeSuper = true;
    const args = attempt(cx.job.refusals, () => printConstructorArguments(chain, cx).join(", "));
    cx.isBeforeSuper = false;
    const code = delegates(method)
      ? `${cx.unshadowed("args")} = [${args}];`
      : isObject(chain.method.owner)
        ? ""
        : `super(${args});`;
    const lines = [...cx.takeDeclarations(), code].join("\n");
    return withComments(lines, method.body?.[0].comments, cx.takeNotes()).replace(/^\n+/, "");
  }

  #printBody(method: Method): string {
    const { names, initialization } = this.#cx.known;
    const chain = this.#printChain(method);
    const outer = this.#outer.map(() => `this.${names.outerField(this.#type)} = ${this.#cx.outerParameter};\n`);
    const fields = this.#shared ? [] : initialization.laterCode(this.#type, false);
    const rest = this.#printRest([...fields, ...(method.body as Statement[]).slice(1)], method, this.#shared);
    return chain + outer.join("") + rest;
  }

  /** What comes after `super()`. A constructor cannot wait, so if this may, it is left for `constructed` to run. */
  #printRest(statements: readonly Statement[], method: Method | null, first: string | null = null): string {
    const cx = this.#cx;
    cx.mayWait = cx.known.waits.inConstruction(this.#type);
    const call = first ? `${cx.mayWait ? "yield* " : ""}this.${first}();\n` : "";
    const code = call + printStatements(statements, cx) + printComments(method?.closing);
    const body = [...cx.takeDeclarations(), code].join("\n");
    const defers = cx.mayWait && (!!first || statements.length > 0);
    cx.mayWait = false;
    return defers ? `${cx.helper("constructLater", "this", `function* () {\n${body}}`)};\n` : body;
  }

  #printAnonymous(made: NodeOf<"new">): string {
    const fields = this.#cx.known.initialization.laterCode(this.#type, false);
    if (fields.length === 0) return "";
    const [types, args] = [printConstructorTypes(made, this.#cx), this.#cx.unshadowed("args")];
    const parameters = types.length > 0 ? `...${args}: [${types.join(", ")}]` : "";
    const chain = isObject(made.method.owner) ? "" : `super(${parameters && `...${args}`});\n`;
    return `\nconstructor(${parameters}) {\n${chain}${this.#printRest(fields, null)}}\n`;
  }

  #printOverloads(): string {
    const cx = this.#cx;
    const { names, assigned, waits, initialization } = cx.known;
    const args = cx.unshadowed("args");
    const tuple = (method: Method): string => `[${this.#printTuple(method).join(", ")}]`;
    const test = (method: Method): string =>
      names.of(method) ? `${args}[0] === ${quote(names.of(method))}` : `${args}.length === ${method.parameters.length}`;
    const unpack = (method: Method, from: string): string => {
      const { parameters } = method;
      const list = [...(names.of(method) ? [""] : []), ...parameters.map(({ name }) => names.local(name))];
      return parameters.length > 0
        ? `${parameters.some((it) => assigned.has(it)) ? "let" : "const"} [${list.join(", ")}] = ${from};\n`
        : "";
    };
    const depth = (method: Method): number => (delegates(method) ? 1 + depth(chainOf(method).method) : 0);
    const handing = this.#all.filter(delegates).toSorted((a, b) => depth(b) - depth(a));
    const tails = new Map(
      handing.filter(({ body }) => (body?.length ?? 0) > 1).map((each) => [each, cx.fresh("given")]),
    );
    // A `return` must not skip the rest of the constructor that called this one.
    const labelled = (method: Method, print: () => string): string => {
      const returns =
        tails.size > 0 &&
        !waits.inConstruction(this.#type) &&
        nodesIn(...(method.body ?? [])).some(({ kind }) => kind === "return");
      cx.returnLabel = returns ? cx.unshadowed("body") : null;
      const code = cx.returnLabel ? `${cx.returnLabel}: {\n${print()}}\n` : print();
      cx.returnLabel = null;
      return code;
    };

    const first = handing.map((method) => {
      const kept = tails.has(method) ? `${tails.get(method)} = ${args};\n` : "";
      return `if (${test(method)}) {\n${kept}${unpack(method, args)}${this.#printChain(method)}${tails.has(method) ? "" : printComments(method.closing)}}\n`;
    });
    const main = this.#all.filter((each) => !delegates(each));
    const branches = main.map((method, i) => {
      const code = unpack(method, args) + labelled(method, () => this.#printBody(method));
      return main.length === 1 ? code : `${i < main.length - 1 ? `if (${test(method)}) ` : ""}{\n${code}}`;
    });
    const last = [...tails].toReversed().map(([method, given]) => {
      const code = labelled(method, () => this.#printRest((method.body as Statement[]).slice(1), method));
      return `\nif (${given}) {\n${unpack(method, given)}${code}}`;
    });
    const kept = [...tails].map(([method, given]) => `let ${given}: ${tuple(method)} | undefined;\n`);
    const body = [this.#printStart(), ...kept, ...first, branches.join(" else "), ...last].join("");
    const signatures = this.#all.map((method) =>
      withComments(`constructor(${this.#printParameters(method)});`, method.at?.comments),
    );
    const parameters = [...this.#outer, `...${args}: ${this.#all.map(tuple).join(" | ")}`].join(", ");
    const code = `${signatures.join("")}constructor(${parameters}) {\n${body}\n}\n`;
    if (!this.#shared) return code;

    cx.mayWait = waits.inConstruction(this.#type);
    const fields = printStatements(initialization.laterCode(this.#type, false), cx);
    const head = cx.mayWait ? `*${this.#shared}(): ${cx.module.api("Task", false)}` : `${this.#shared}(): void`;
    return `${code}\nprivate ${head} {\n${[...cx.takeDeclarations(), fields].join("\n")}}\n`;
  }
}

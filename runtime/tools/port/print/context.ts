/**
 * Where the printer is: the file, the class and the function. Code is printed as text with every operation in
 * parentheses, and the formatter then removes those that are not needed.
 */
import type { Knowledge } from "../analysis/knowledge.ts";
import { firstFree, lowerFirst } from "../analysis/words.ts";
import type { Expression, NodeOf } from "../model/tree.ts";
import { type Field, type GameClass, isLocal, type Method } from "../model/types.ts";
import type { Place, Remark } from "../syntax/source.ts";
import type { Module } from "./module.ts";

/** What all the files share. */
export interface Job {
  readonly known: Knowledge;
  readonly modules: Map<GameClass, Module>;
  /** Where the port may differ from Java. */
  readonly notes: Remark[];
  readonly refusals: Remark[];
  /** The printers that lead back to each other. */
  expression(node: Expression, cx: Context): string;
  localClass(type: GameClass, cx: Context, made?: NodeOf<"new">): string;
}

export class Context {
  readonly job: Job;
  readonly known: Knowledge;
  readonly module: Module;
  readonly routine: Method;
  /** In a local class, the code that declares it. */
  readonly around: Context | null;
  /** Whether the code is in a generator. */
  mayWait = false;
  /** The field in whose declaration it stands. A static one is set as its file loads. */
  initializes: Field | null = null;
  /** Whether it runs before `super()`, when the outer instance is still a parameter. */
  isBeforeSuper = false;
  /** What a `return` becomes, where several constructors share a body. */
  returnLabel: string | null = null;
  /** Text that stands in for a node, so that it is not evaluated twice. */
  readonly substitutes = new Map<Expression, string>();
  readonly #notes: string[] = [];
  readonly #declarations: string[] = [];
  #alias: string | null = null;
  readonly #names: Set<string>;

  constructor(job: Job, module: Module, routine: Method, around: Context | null) {
    this.job = job;
    this.known = job.known;
    this.module = module;
    this.routine = routine;
    this.around = around;
    this.#names = new Set(around ? around.#names : []);
  }

  get owner(): GameClass {
    return this.routine.owner as GameClass;
  }

  /** An expression's exact value. */
  value(node: Expression): string {
    return this.job.expression(node, this);
  }

  api(name: string): string {
    return this.module.api(name);
  }

  /** A call of one of `candybar`'s functions. */
  helper(name: string, ...args: string[]): string {
    return `${this.api(name)}(${args.join(", ")})`;
  }

  /** Runs a task to its end. */
  wait(task: string, at: Place): string {
    if (this.mayWait) return `(yield* ${task})`;
    this.note(at, "no other thread runs while this waits, since its caller needs an answer at once.");
    return `${this.api("Monitors")}.atOnce(${task})`;
  }

  /** Says, in the code and in the summary, that the port may differ from Java here. */
  note(at: Place, message: string): void {
    if (this.#notes.includes(message)) return;
    this.#notes.push(message);
    this.job.notes.push({ at, message });
  }

  /** The notes that were made since the last call, as comments. */
  takeNotes(): string[] {
    return this.#notes.splice(0).map((message) => `// Port: ${message}`);
  }

  /** A name that nothing else in the function has. */
  fresh(...wanted: string[]): string {
    const name = firstFree(wanted, (each) => this.module.isFree(each) && !this.#names.has(each));
    this.#names.add(name);
    return name;
  }

  /** A name that hides nothing of the game's. */
  unshadowed(wanted: string): string {
    return firstFree([wanted], (name) => this.module.isFree(name));
  }

  /** Declares a variable at the top of the function. */
  temporary(wanted: string, type: string): string {
    const name = this.fresh(wanted);
    this.#declarations.push(`let ${name}: ${type};`);
    return name;
  }

  /** `this`, or the instance of an enclosing class. */
  instance(of: GameClass, self = "this"): string {
    if (of === this.owner) return self;
    if (isLocal(this.owner)) {
      const around = this.around as Context;
      return around.instance(of, around.#aliasOfThis());
    }
    let text = self;
    for (let type = this.owner; type !== of; type = type.outer as GameClass) {
      const isParameter = type === this.owner && this.isBeforeSuper;
      text = isParameter ? this.outerParameter : `${text}.${this.known.names.outerField(type)}`;
    }
    return text;
  }

  get outerParameter(): string {
    return firstFree([this.known.names.outerField(this.owner), "outer"], (name) => this.module.isFree(name));
  }

  /** The declarations that the code printed so far needs above it. */
  takeDeclarations(): string[] {
    this.#alias = null;
    return this.#declarations.splice(0);
  }

  #aliasOfThis(): string {
    if (!this.#alias) {
      this.#alias = this.fresh(lowerFirst(this.owner.name) || "self", "self");
      this.#declarations.push(`const ${this.#alias} = this;`);
    }
    return this.#alias;
  }
}

/** Java code with every name resolved, every type known, and every conversion of a number spelt out. */
import type { Comments } from "../syntax/comments.ts";
import type { Syntax } from "../syntax/parse.ts";
import type { ClassType, Field, GameClass, Method, Type, Variable } from "./types.ts";

/** A `long` is a bigint, and a `char` a number. */
export type Constant = number | bigint | string | boolean;

interface Typed {
  readonly at: Syntax;
  readonly type: Type;
  /** Its value, if it is a constant expression. */
  readonly constant?: Constant;
}

type Form<Kind, Parts = unknown> = Typed & { readonly kind: Kind } & Readonly<Parts>;

export type Expression =
  | Form<"literal", { text: string }>
  | Form<"null">
  /** `of` is an enclosing class, or the one that the code is in. */
  | Form<"this", { of: GameClass }>
  | Form<"variable", { variable: Variable }>
  | Form<"field", { field: Field; target: Expression | null }>
  | Form<"element", { array: Expression; index: Expression }>
  | Form<"length", { array: Expression }>
  | Form<"call", { method: Method; target: Expression | null; args: Expression[]; isSuper: boolean }>
  | Form<"new", { method: Method; outer: Expression | null; args: Expression[] }>
  /** A constructor's call of `this` or `super`. */
  | Form<"chain", { method: Method; outer: Expression | null; args: Expression[] }>
  | Form<"newArray", { lengths: Expression[] }>
  | Form<"array", { elements: Expression[] }>
  | Form<"unary", { operator: string; operand: Expression }>
  | Form<"binary", { operator: string; left: Expression; right: Expression }>
  | Form<"concat", { parts: Expression[] }>
  /** In `x += 2` and `x++`, `value` is the whole of `x + 2` or `x + 1`, and its `x` is the very node of `target`. */
  | Form<"assign", { target: Expression; value: Expression; form: "plain" | "compound" | "prefix" | "postfix" }>
  | Form<"conditional", { test: Expression; whenTrue: Expression; whenFalse: Expression }>
  /** From one primitive type to another. */
  | Form<"convert", { operand: Expression }>
  | Form<"cast", { operand: Expression }>
  | Form<"instanceof", { operand: Expression; tested: Type }>
  | Form<"class", { of: Type }>
  /** A static member that is reached through an expression with effects. */
  | Form<"sequence", { first: Expression; second: Expression }>;

export interface Case {
  readonly at: Syntax;
  /** Null for `default`. */
  readonly label: Expression | null;
  readonly body: Statement[];
}

export interface Catch {
  readonly variable: Variable;
  readonly type: ClassType;
  readonly body: Statement;
}

type Step<Kind, Parts = unknown> = { readonly kind: Kind; readonly at: Syntax; comments?: Comments } & Readonly<Parts>;

export type Statement =
  | Step<"block", { body: Statement[] }>
  | Step<"declare", { variable: Variable; value: Expression | null }>
  | Step<"localClass", { declared: GameClass }>
  | Step<"expression", { expression: Expression }>
  | Step<"if", { test: Expression; whenTrue: Statement; whenFalse: Statement | null }>
  | Step<
      "loop",
      {
        form: "while" | "do" | "for";
        init: Statement[];
        test: Expression | null;
        update: Expression[];
        body: Statement;
      }
    >
  | Step<"switch", { subject: Expression; cases: Case[] }>
  | Step<"labeled", { label: string; body: Statement }>
  | Step<"break" | "continue", { label: string | null }>
  | Step<"return", { value: Expression | null }>
  | Step<"throw", { value: Expression }>
  | Step<"try", { body: Statement; catches: Catch[]; cleanup: Statement | null }>
  /** A synchronized method's whole body is in one of these. */
  | Step<"synchronized", { lock: Expression; body: Statement }>;

export type Node = Expression | Statement;
export type NodeOf<Kind extends Node["kind"]> = Extract<Node, { kind: Kind }>;

export interface Program {
  /** With the nested, local and anonymous ones. */
  readonly classes: readonly GameClass[];
  /** Everything that has code: methods, constructors, and each class's two initialisers. */
  readonly routines: readonly Method[];
}

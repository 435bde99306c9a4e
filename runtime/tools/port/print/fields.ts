/** Prints the reading of a field or a constant. */
import type { Constant, NodeOf } from "../model/tree.ts";
import { type Field, type GameClass, isGame, isLocal, isStatic } from "../model/types.ts";
import { type Place, Refusal } from "../syntax/source.ts";
import type { Context, Job } from "./context.ts";
import { hostOf } from "./module.ts";
import { printObject } from "./passing.ts";
import { quote } from "./text.ts";
import { printClass } from "./types.ts";
import { readsBig } from "./whole-numbers.ts";

export function printField(node: NodeOf<"field">, cx: Context): string {
  const { field, target, at } = node;
  const { owner, constant } = field;
  if (constant !== undefined && isStatic(field) && !canName(field, at, cx)) {
    return `(/* ${owner.name}.${field.name} */ ${printConstant(constant, readsBig(node, cx))})`;
  }
  if (owner.fullName === "java.lang.System") return `${cx.api("PrintStream")}.${field.name}`;
  if (owner.fullName === "java.lang.Math") return `Math.${field.name}`;
  if (!isGame(owner) && cx.known.library.overloads(field).length === 0) {
    throw new Refusal(at, `${owner.fullName}.${field.name} cannot be used from TypeScript: "candybar" lacks it.`);
  }
  const name = isGame(owner) ? cx.known.names.of(field) : cx.known.library.exactName(field);
  const holder = target ? printObject(target, cx) : printClass(owner, at, cx);
  return isOutOfReach(field, node, cx) ? `${holder}["${name}"]` : `${holder}.${name}`;
}

/** Whether TypeScript's `protected`, which is stricter than Java's, forbids the use of a member of the API here. */
export function isOutOfReach(
  member: Field | NodeOf<"call">["method"],
  node: NodeOf<"field" | "call">,
  cx: Context,
): boolean {
  if (isGame(member.owner) || !node.target || (node.kind === "call" && node.isSuper)) return false;
  const isOwn = node.target.kind === "this" && node.target.of === cx.owner;
  return !isOwn && cx.known.library.overloads(member).some(({ access }) => access === "protected");
}

function printConstant(value: Constant, isBig: boolean): string {
  return typeof value === "string" ? quote(value) : `${Object.is(value, -0) ? "-0" : value}${isBig ? "n" : ""}`;
}

/** Whether a constant is there to be read. If not, its value is written out, as Java's compiler does with them all. */
function canName(field: Field, at: Place, cx: Context): boolean {
  const { owner } = field;
  if (!isGame(owner)) return owner.fullName === "java.lang.Math" || cx.known.library.overloads(field).length > 0;
  if (!owner.name) return false;
  if (cx.initializes && owner === cx.owner) return (field.at?.to as number) <= at.from;
  if (!cx.initializes || !isStatic(cx.initializes) || isLocal(cx.owner)) return true;
  if (loadsAfter(hostOf(owner), cx.owner, cx.job)) return false;
  cx.module.needs.add(owner);
  return true;
}

function loadsAfter(type: GameClass, other: GameClass, job: Job): boolean {
  const needed = new Set([type]);
  for (const each of needed) for (const next of job.modules.get(each)?.needs ?? []) needed.add(next);
  return needed.has(other);
}

/** Prints a value for the place that it goes to, which may want it as a bigint, as a number, or without null. */
import { type Slot, typeOfSlot } from "../analysis/flows.ts";
import type { Expression } from "../model/tree.ts";
import { type ClassType, isGame, isIntegral, isObject, isReference, type Method, type Type } from "../model/types.ts";
import type { Context } from "./context.ts";
import { printType } from "./types.ts";
import { asBig, asNumber, exact, printWhole } from "./whole-numbers.ts";

/** These cut each coordinate to 32 bits themselves. */
const WRAPS_ITS_ARGUMENTS = /^javax\.microedition\.lcdui\.Graphics\.(draw|fill|setClip|clipRect|translate)/;

export function printFor(slot: Slot, value: Expression, cx: Context): string {
  const type = typeOfSlot(slot);
  if (type === "long") return printLong(value, cx.known.ranges.isBig(slot), cx);
  return printReference(value, isObject(type) || cx.known.nulls.has(slot), cx);
}

/** What the present method returns. */
export function printResult(value: Expression, cx: Context): string {
  const text = printFor(cx.known.flows.slotOf(cx.routine), value, cx);
  return mustBeIterable(cx.routine, cx) ? cx.helper("iterable", text) : text;
}

export function mustBeIterable(method: Method, { known: { calls, library } }: Context): boolean {
  return calls.familyOf(method).overridden.some((root) => library.givesIterable(root));
}

/** For an element of an array. A typed array wraps what it is given. */
export function printElement(type: Type, value: Expression, cx: Context): string {
  if (!isIntegral(type)) return printReference(value, isObject(type), cx);
  const isNarrowing =
    value.kind === "convert" && type !== "long" && isIntegral(value.operand.type) && value.operand.type !== "long";
  const whole = printWhole(isNarrowing ? value.operand : value, cx);
  return type === "long" ? asBig(whole) : whole.text;
}

export function printLong(value: Expression, isBig: boolean, cx: Context): string {
  return (isBig ? asBig : asNumber)(exact(printWhole(value, cx), "long", cx));
}

export function printReference(value: Expression, takesNull: boolean, cx: Context): string {
  const text = cx.value(value);
  return !takesNull && cx.known.narrowing.mayBeNull(value) ? `${text}!` : text;
}

/** A value whose members are about to be used. */
export function printObject(value: Expression, cx: Context): string {
  const text = printReference(value, false, cx);
  const isImpossible = cx.known.narrowing.valuesOf(value)?.every((each) => each === null);
  return isImpossible && isReference(value.type) ? `(${text} as ${printType(value.type, value.at, cx)})` : text;
}

export function printArguments(
  method: Method,
  args: readonly Expression[],
  cx: Context,
  through?: ClassType,
): string[] {
  const { flows, library } = cx.known;
  return args.map((value, i) => {
    const parameter = method.parameters[i];
    if (isGame(method.owner)) return printFor(flows.slotOf(parameter), value, cx);
    if (parameter.type === "long") {
      const whole = exact(printWhole(value, cx), "long", cx);
      const { takesNumber, takesBigint } = library.longParameter(method, i);
      // No wait lasts long enough for its rounding to show, but a date is handed back.
      if (method.owner.name === "Date" && whole.isBig && value.constant !== undefined && !cx.known.ranges.hasFarDates) {
        cx.note(value.at, "a date is a number here, which rounds this one.");
      }
      return takesBigint && (whole.isBig || !takesNumber) ? asBig(whole) : asNumber(whole);
    }
    if (method.name === "playerUpdate" && isObject(parameter.type)) return `(${cx.value(value)} as null)`;
    const wraps =
      WRAPS_ITS_ARGUMENTS.test(`${method.owner.fullName}.${method.name}`) ||
      (method.name === "setColor" && args.length === 1);
    if (parameter.type === "int" && wraps) return printWhole(value, cx).text;
    return printReference(value, library.takesNull(method, i, through), cx);
  });
}

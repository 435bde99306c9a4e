/** Prints arithmetic on `float` and `double`. A `float` is a number that is rounded after each operation. */
import { between, isWithin } from "../analysis/interval.ts";
import type { Expression } from "../model/tree.ts";
import { isIntegral } from "../model/types.ts";
import type { Context } from "./context.ts";
import { asNumber, exact, printWhole } from "./whole-numbers.ts";

/** The whole numbers that a `float` holds exactly. */
const EXACT = between(-(2 ** 24), 2 ** 24);

/** Null if the node is no operation of its own. */
export function printFloating(node: Expression, cx: Context): string | null {
  const rounded = (text: string): string => (node.type === "float" ? cx.helper("float", text) : text);
  switch (node.kind) {
    case "literal": {
      const text = node.text.replace(/[fd]$/i, "").replace(/^0+(?=\d)/, "");
      return Number(text) === node.constant ? text : rounded(text);
    }
    case "unary":
      return `(-${cx.value(node.operand)})`;
    case "binary": {
      const text = `(${cx.value(node.left)} ${node.operator} ${cx.value(node.right)})`;
      return node.operator === "%" ? text : rounded(text);
    }
    case "convert": {
      const { operand } = node;
      if (!isIntegral(operand.type)) return rounded(cx.value(operand));
      const whole = exact(printWhole(operand, cx), operand.type, cx);
      // Adding zero turns JavaScript's -0, which no Java integer is, into 0.
      const signless = operand.type === "long" ? `(${whole.text} + 0)` : `(${whole.text} | 0)`;
      const value = { ...whole, text: whole.range.minusZero && !whole.isBig ? signless : whole.text };
      return node.type === "double" || isWithin(whole.range, EXACT) ? asNumber(value) : rounded(value.text);
    }
    default:
      return null;
  }
}

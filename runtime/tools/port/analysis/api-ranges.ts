/** What is known of the sizes of the numbers that the API gives. */
import type { Node } from "../model/tree.ts";
import type { Method, Type } from "../model/types.ts";
import { between, EMPTY, isEmpty, limitsOf, type Range, SAFE } from "./interval.ts";

/** Of an array, a string or a collection: a phone's heap holds no more. */
export const LENGTH = between(0, 2 ** 24);
/** A key code, or a place or a distance on a screen. */
export const SMALL = between(-(2 ** 15), 2 ** 15);

/** The milliseconds of any date that a game means as one. */
const DATES = between(-(2 ** 48), 2 ** 48);

const RESULTS: readonly [name: RegExp, range: Range][] = [
  [/\.(longValue|parseLong|readLong|getLong|nextLong|doubleToLongBits)$/, limitsOf("long")],
  [/^System\.currentTimeMillis$/, between(0, 2 ** 43)],
  [/^Date\.getTime$/, DATES],
  [/^Runtime\./, between(0, 2 ** 27)],
  [/\.(\w+(Width|Height)|get(Clip[XY]|BaselinePosition|Columns|Rows|GameAction))$/, SMALL],
  [/^(Canvas\.getKeyCode|GameCanvas\.getKeyStates|Sprite\.get\w*Frame\w*|TiledLayer\.get\w+|Calendar\.get)$/, SMALL],
  [/^(Layer\.get[XY]|Sprite\.getRefPixel[XY]|Graphics\.getTranslate[XY])$/, between(-(2 ** 24), 2 ** 24)],
  [/\.(length|size|get(Size|NumRecords|RecordSize)|numRecords|available)$/, LENGTH],
  [/\.(indexOf|lastIndexOf|getSelectedIndex)$/, between(-1, LENGTH.high)],
  [/\.(readUnsignedByte|get(Red|Green|Blue|Alpha)Component)$/, between(0, 255)],
  [/\.(readUnsignedShort|digit)$/, between(-1, 65535)],
  [/^Graphics\.getColor$/, between(0, 0xffffff)],
];

/** The range of the true result of a call. That of `Math.abs` may not fit its type. */
export function resultRange({ owner, name, parameters, result }: Method, args: () => Range[]): Range {
  if (owner.fullName === "java.lang.Math") {
    const [a, b = a] = args();
    if (isEmpty(a) || isEmpty(b)) return EMPTY;
    if (name === "abs") return between(0, Math.max(-a.low, a.high));
    const pick = name === "min" ? Math.min : Math.max;
    return { low: pick(a.low, b.low), high: pick(a.high, b.high), minusZero: a.minusZero || b.minusZero };
  }
  if (name === "nextInt" && parameters.length === 1) return between(0, Math.max(args()[0].high - 1, 0));
  if (name === "read") {
    return between(-1, parameters.length > 0 ? LENGTH.high : owner.name.endsWith("Reader") ? 65535 : 255);
  }
  const known = RESULTS.find(([pattern]) => pattern.test(`${owner.name}.${name}`))?.[1];
  return known && (result === "int" || result === "long") ? known : fromApi(result);
}

/** The API has a `number` for a long. */
export function fromApi(type: Type): Range {
  return type === "long" ? SAFE : limitsOf(type);
}

export function isTimeOfDate({ owner, name }: Method): boolean {
  return owner.fullName === "java.util.Date" && name === "getTime";
}

/** Whether it gives a Date a constant that is no real date, such as `Long.MAX_VALUE` for "never". */
export function makesFarDate(node: Node): boolean {
  if (!("method" in node) || node.method.owner.fullName !== "java.util.Date") return false;
  return node.args.some(({ type, constant }) => type === "long" && Math.abs(Number(constant)) > DATES.high);
}

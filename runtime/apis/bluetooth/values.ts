/** The values of service attributes as plain data, which is how a record is published and sent to another phone. */
import { longToDouble } from "../../java/lang/halves.ts";

export const TYPES = {
  NULL: 0,
  U_INT_1: 8,
  U_INT_2: 9,
  U_INT_4: 10,
  U_INT_8: 11,
  U_INT_16: 12,
  INT_1: 16,
  INT_2: 17,
  INT_4: 18,
  INT_8: 19,
  INT_16: 20,
  UUID: 24,
  STRING: 32,
  BOOL: 40,
  DATSEQ: 48,
  DATALT: 56,
  URL: 64,
} as const;

/** A `long` is its low and high halves, a larger number its bytes, and a UUID its 32 digits. */
export type Simple = null | boolean | string | readonly number[];

export interface Value {
  readonly type: number;
  readonly content: Simple | readonly Value[];
}

/** Sequences nest no deeper than this, so one that contains itself is refused. */
export const MAX_DEPTH = 16;

const LONG_RANGES = new Map<number, readonly [least: number, most: number]>([
  [TYPES.U_INT_1, [0, 2 ** 8 - 1]],
  [TYPES.U_INT_2, [0, 2 ** 16 - 1]],
  [TYPES.U_INT_4, [0, 2 ** 32 - 1]],
  [TYPES.INT_1, [-(2 ** 7), 2 ** 7 - 1]],
  [TYPES.INT_2, [-(2 ** 15), 2 ** 15 - 1]],
  [TYPES.INT_4, [-(2 ** 31), 2 ** 31 - 1]],
  [TYPES.INT_8, [-Infinity, Infinity]],
]);
const BYTE_COUNTS = new Map<number, number>([
  [TYPES.U_INT_8, 8],
  [TYPES.U_INT_16, 16],
  [TYPES.INT_16, 16],
]);

export const isLong = (type: number): boolean => LONG_RANGES.has(type);
export const isBytes = (type: number): boolean => BYTE_COUNTS.has(type);
export const isText = (type: number): boolean => type === TYPES.STRING || type === TYPES.URL;
export const isSequence = (type: number): boolean => type === TYPES.DATSEQ || type === TYPES.DATALT;

/** Whether the content is of the type's form, and within its range. It may be anything at all. */
export function isValue(value: Value | null | undefined, depth = 0): boolean {
  if (!value) return false;
  const { type, content } = value;
  if (typeof content === "string") return type === TYPES.UUID ? /^[\dA-F]{32}$/.test(content) : isText(type);
  if (!Array.isArray(content))
    return content === null ? type === TYPES.NULL : content === !!content && type === TYPES.BOOL;
  if (isSequence(type)) return depth < MAX_DEPTH && content.every((item) => isValue(item, depth + 1));
  if (!content.every((part) => typeof part === "number" && part === (part | 0))) return false;
  const range = LONG_RANGES.get(type);
  if (!range) return content.length === BYTE_COUNTS.get(type);
  const number = longToDouble(content[0], content[1]);
  return content.length === 2 && number >= range[0] && number <= range[1];
}

export const uuidValue = (digits: string): Value => ({ type: TYPES.UUID, content: digits });
export const numberValue = (type: number, number: number): Value => ({ type, content: [number, 0] });
export const sequenceValue = (...items: Value[]): Value => ({ type: TYPES.DATSEQ, content: items });

/** The items of a sequence. Anything else has none. */
export function itemsOf(value: Value | undefined): readonly Value[] {
  return value && isSequence(value.type) ? (value.content as readonly Value[]) : [];
}

/** Whether a value is this UUID, or has it at any depth. */
export function hasUuid(value: Value | undefined, digits: string): boolean {
  return value?.type === TYPES.UUID ? value.content === digits : itemsOf(value).some((item) => hasUuid(item, digits));
}

/**
 * A WebAssembly function that blends four pixels at a time, written out instruction by instruction:
 *
 *     blend(at, end, from, forced)
 *
 * It lays the 0xAARRGGBB pixels from the byte `from` on over the opaque ones from `at` up to `end`, with the rounding of
 * `blend.ts`. `forced` is joined to each source pixel, to make it opaque.
 */
const [AT, END, FROM, FORCED, SOURCE, UNDER, ALPHA, SUM] = [0, 1, 2, 3, 4, 5, 6, 7];
const I32 = 0x7f;
const V128 = 0x7b;

const vector = (op: number, ...rest: number[]): number[] => [0xfd, ...(op < 0x80 ? [op] : [op, 1]), ...rest];
const get = (local: number): number[] => [0x20, local];
const set = (local: number): number[] => [0x21, local];
const tee = (local: number): number[] => [0x22, local];
/** For a number below 64. */
const integer = (value: number): number[] => [0x41, value];
const eachPixel = (bytes: (first: number) => number[]): number[] => [0, 4, 8, 12].flatMap(bytes);
const constant = (...bytes: number[]): number[] => vector(0x0c, ...eachPixel(() => bytes));
const shuffle = (local: number, ...order: number[]): number[] => [
  ...get(local),
  ...get(local),
  ...vector(0x0d, ...eachPixel((first) => order.map((byte) => first + byte))),
];
const advance = (local: number): number[] => [...get(local), ...integer(16), 0x6a, ...set(local)];

const LOOP = [0x03, 0x40];
const REPEAT_IF_LESS = [0x49, 0x0d, 0];
const CLOSE = [0x0b];
const LOAD = vector(0x00, 0, 0);
const STORE = vector(0x0b, 0, 0);
const SPLAT = vector(0x11);
const NOT = vector(0x4d);
const OR = vector(0x50);
const NARROW = vector(0x66);
const SHIFT_BYTE_OUT = [...integer(8), ...vector(0x8d)];
const ADD = vector(0x8e);
const MULTIPLY_LOW = vector(0x9e);
const MULTIPLY_HIGH = vector(0x9f);

/** Two pixels' channels in 16 bits each: sum = source * alpha + under * (255 - alpha) + 128, and then sum / 255. */
const mix = (multiply: number[]): number[][] => [
  [...get(SOURCE), ...get(ALPHA), ...multiply],
  [...get(UNDER), ...get(ALPHA), ...NOT, ...multiply, ...ADD],
  [...constant(128, 0, 128, 0), ...ADD, ...tee(SUM)],
  [...get(SUM), ...SHIFT_BYTE_OUT, ...ADD, ...SHIFT_BYTE_OUT],
];

const BODY = [
  [1, 4, V128],
  LOOP,
  [...get(FROM), ...LOAD, ...get(FORCED), ...SPLAT, ...OR, ...set(SOURCE)],
  [...shuffle(SOURCE, 3, 3, 3, 3), ...set(ALPHA)],
  [...shuffle(SOURCE, 2, 1, 0, 3), ...set(SOURCE)],
  [...get(AT), ...LOAD, ...set(UNDER)],
  get(AT),
  ...mix(MULTIPLY_LOW),
  ...mix(MULTIPLY_HIGH),
  [...NARROW, ...constant(0, 0, 0, 255), ...OR, ...STORE],
  advance(AT),
  advance(FROM),
  [...get(AT), ...get(END), ...REPEAT_IF_LESS],
  CLOSE,
  CLOSE,
].flat();

/** Bytes with their count before them, for fewer than 16,384. */
const sized = (bytes: number[]): number[] => [(bytes.length & 0x7f) | 0x80, bytes.length >> 7, ...bytes];
const name = (text: string): number[] => sized(Array.from(text, (letter) => letter.charCodeAt(0)));

/** It exports `blend`, and a `memory` of one page. */
export const BLEND_MODULE = Uint8Array.from([
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, ...sized([1, 0x60, 4, I32, I32, I32, I32, 0])],
  ...[3, ...sized([1, 0])],
  ...[5, ...sized([1, 0, 1])],
  ...[7, ...sized([2, ...name("blend"), 0, 0, ...name("memory"), 2, 0])],
  ...[10, ...sized([1, ...sized(BODY)])],
]);

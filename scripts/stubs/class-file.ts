/** Writes a class file that declares members and has no code. */
import { numberOf, type Row } from "./members.ts";

const FLAGS: Record<string, number> = { public: 1, protected: 4, static: 8, final: 0x10, abstract: 0x400 };
const NATIVE = 0x100;
const INTERFACE = 0x200;
const TAGS = { text: 1, I: 3, F: 4, J: 5, D: 6, type: 7, string: 8 };
/** The magic number, and version 45.3. */
const HEADER = [0xca, 0xfe, 0xba, 0xbe, 0, 3, 0, 45];

const u2 = (value: number): number[] => [value >> 8, value & 255];
const list = (items: readonly number[][]): number[] => [...u2(items.length), ...items.flat()];
const words = (text: string): string[] => text.match(/\S+/g) ?? [];
const flagsOf = ({ flags }: Row): number => words(flags).reduce((sum, word) => sum | FLAGS[word], 0);

/** Each method gives the two bytes of an entry's index. */
class Pool {
  readonly bytes: number[] = [];
  count = 1;

  add(tag: number, body: Iterable<number>): number[] {
    const index = this.count;
    this.bytes.push(tag, ...body);
    this.count += tag === TAGS.J || tag === TAGS.D ? 2 : 1;
    return u2(index);
  }

  text(text: string): number[] {
    const bytes = new TextEncoder().encode(text);
    return this.add(TAGS.text, [...u2(bytes.length), ...bytes]);
  }

  type(name: string): number[] {
    return this.add(TAGS.type, this.text(name));
  }

  constant(descriptor: string, value: string): number[] {
    if (descriptor[0] === "L") return this.add(TAGS.string, this.text(value));
    const kind = descriptor === "J" || descriptor === "F" || descriptor === "D" ? descriptor : "I";
    const view = new DataView(new ArrayBuffer(kind === "J" || kind === "D" ? 8 : 4));
    if (kind === "J") view.setBigInt64(0, BigInt(value));
    else view[({ I: "setInt32", F: "setFloat32", D: "setFloat64" } as const)[kind]](0, numberOf(value));
    return this.add(TAGS[kind], new Uint8Array(view.buffer));
  }
}

/** A method that is not abstract is native, so that it needs no code. */
function member(pool: Pool, row: Row): number[] {
  const isField = row.kind === "field";
  const flags = flagsOf(row) | (isField || flagsOf(row) & FLAGS.abstract ? 0 : NATIVE);
  const head = [...u2(flags), ...pool.text(row.name), ...pool.text(row.descriptor)];
  if (!row.detail) return [...head, ...list([])];
  const body = isField
    ? pool.constant(row.descriptor, row.detail)
    : list(words(row.detail).map((name) => pool.type(name)));
  return [
    ...head,
    ...list([[...pool.text(isField ? "ConstantValue" : "Exceptions"), 0, 0, ...u2(body.length), ...body]]),
  ];
}

export function stubClass(type: Row, members: readonly Row[]): Uint8Array {
  const pool = new Pool();
  const isInterface = type.kind === "interface";
  const supertypes = [...(isInterface ? ["java/lang/Object"] : []), ...words(type.detail)];
  const [parent = u2(0), ...interfaces] = supertypes.map((name) => pool.type(name));
  const table = (kind: string): number[] =>
    list(members.filter((row) => row.kind === kind).map((row) => member(pool, row)));
  const body = [
    ...u2(flagsOf(type) | (isInterface ? INTERFACE : 0)),
    ...pool.type(type.owner),
    ...parent,
    ...list(interfaces),
    ...table("field"),
    ...table("method"),
    ...list([]),
  ];
  return Uint8Array.from([...HEADER, ...u2(pool.count), ...pool.bytes, ...body]);
}

/** A class file's constants. Entries are found in one pass, and decoded and checked when they are used. */
import { FormatError } from "../../formats/format-error.ts";
import { ByteReader } from "./byte-reader.ts";
import { FIELD_DESCRIPTOR, METHOD_DESCRIPTOR } from "./descriptor.ts";

const UTF8 = 1;
const INTEGER = 3;
const FLOAT = 4;
const LONG = 5;
const DOUBLE = 6;
const CLASS = 7;
const STRING = 8;
const FIELD = 9;
const METHOD = 10;
const INTERFACE_METHOD = 11;
const NAME_AND_TYPE = 12;
/** The size of an entry, by its tag. */
const SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4];

export interface MemberReference {
  readonly owner: string;
  readonly name: string;
  readonly descriptor: string;
}

export type Constant =
  | { readonly kind: "I" | "F" | "D"; readonly value: number }
  | { readonly kind: "J"; readonly value: number; readonly high: number }
  | { readonly kind: "string" | "class"; readonly value: string };

export class ConstantPool {
  readonly #bytes: Uint8Array;
  /** Where each entry's tag is. */
  readonly #offsets: number[] = [0];
  readonly #texts = new Map<number, string>();

  constructor(reader: ByteReader) {
    this.#bytes = reader.bytes;
    for (const count = reader.u2(); this.#offsets.length < count; ) {
      this.#offsets.push(reader.at);
      const tag = reader.u1();
      if (tag !== UTF8 && !SIZES[tag]) throw new FormatError(`it has a constant of the unknown type ${tag}`);
      reader.skip(tag === UTF8 ? reader.u2() : SIZES[tag]);
      if (tag === LONG || tag === DOUBLE) this.#offsets.push(0);
    }
  }

  text(index: number): string {
    let text = this.#texts.get(index);
    if (text === undefined) {
      const reader = this.#open(index, UTF8);
      text = decodeText(new ByteReader(reader.take(reader.u2())));
      this.#texts.set(index, text);
    }
    return text;
  }

  /** A class's name with slashes, or an array's descriptor. */
  className(index: number): string {
    const name = this.text(this.#open(index, CLASS).u2());
    if (FIELD_DESCRIPTOR.test(name[0] === "[" ? name : `L${name};`)) return name;
    throw new FormatError(`constant ${index} is not a class's name`);
  }

  descriptor(index: number, isMethod: boolean): string {
    const text = this.text(index);
    if ((isMethod ? METHOD_DESCRIPTOR : FIELD_DESCRIPTOR).test(text)) return text;
    throw new FormatError(`constant ${index} is not a descriptor`);
  }

  member(index: number, isMethod: boolean): MemberReference {
    const reader = isMethod ? this.#open(index, METHOD, INTERFACE_METHOD) : this.#open(index, FIELD);
    const owner = this.className(reader.u2());
    const rest = this.#open(reader.u2(), NAME_AND_TYPE);
    return { owner, name: this.text(rest.u2()), descriptor: this.descriptor(rest.u2(), isMethod) };
  }

  /** What `ldc` loads. */
  constant(index: number): Constant {
    const reader = this.#open(index, INTEGER, STRING);
    const view = new DataView(this.#bytes.buffer, this.#bytes.byteOffset + reader.at);
    switch (this.#tag(index)) {
      case INTEGER:
        return { kind: "I", value: reader.s4() };
      case FLOAT:
        return { kind: "F", value: view.getFloat32(0) };
      case LONG:
        return { kind: "J", high: reader.s4(), value: reader.s4() };
      case DOUBLE:
        return { kind: "D", value: view.getFloat64(0) };
      case CLASS:
        return { kind: "class", value: this.className(index) };
      default:
        return { kind: "string", value: this.text(reader.u2()) };
    }
  }

  /** Every class and member that the pool names. Reading them checks them. */
  references(): { classes: string[]; members: MemberReference[]; strings: string[] } {
    const strings: string[] = [];
    const classes: string[] = [];
    const members: MemberReference[] = [];
    for (let index = 1; index < this.#offsets.length; index++) {
      const tag = this.#tag(index);
      if (tag === CLASS) classes.push(this.className(index));
      else if (tag === STRING) strings.push(`${this.constant(index).value}`);
      else if (tag >= FIELD && tag <= INTERFACE_METHOD) members.push(this.member(index, tag !== FIELD));
    }
    return { classes, members, strings };
  }

  #tag(index: number): number {
    return this.#offsets[index] ? this.#bytes[this.#offsets[index]] : 0;
  }

  /** A reader of an entry whose tag must lie from `first` to `last`. */
  #open(index: number, first: number, last = first): ByteReader {
    const tag = this.#tag(index);
    if (tag < first || tag > last) throw new FormatError(`constant ${index} is absent or of the wrong type`);
    return new ByteReader(this.#bytes, this.#offsets[index] + 1);
  }
}

/** Modified UTF-8: one to three bytes for each UTF-16 unit. */
function decodeText(reader: ByteReader): string {
  const next = (): number => reader.u1() & 0x3f;
  let text = "";
  while (reader.at < reader.bytes.length) {
    const first = reader.u1();
    if (first < 0x80) text += String.fromCharCode(first);
    else if (first < 0xe0) text += String.fromCharCode(((first & 0x1f) << 6) | next());
    else text += String.fromCharCode((first << 12) | (next() << 6) | next());
  }
  return text;
}

/** javax.bluetooth.DataElement: the value of one attribute of a service. */
import { checkArgument, checkIndex, notNull } from "../../java/lang/check.ts";
import { ClassCastException } from "../../java/lang/exceptions.ts";
import { longToDouble } from "../../java/lang/halves.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Vector } from "../../java/util/vector.ts";
import { UUID } from "./uuid.ts";
import {
  isBytes,
  isLong,
  isSequence,
  isText,
  isValue,
  itemsOf,
  MAX_DEPTH,
  type Simple,
  TYPES,
  type Value,
} from "./values.ts";

/** No record has room for more. Sequences that share their items could otherwise stand for billions. */
const MAX_ELEMENTS = 4096;

/** The value of one attribute of a service: a number, a string, a UUID, or a sequence of other elements. */
export class DataElement extends JavaObject {
  /** No value. */
  static readonly NULL: number = TYPES.NULL;
  /** An unsigned number of one byte. */
  static readonly U_INT_1: number = TYPES.U_INT_1;
  /** Of two bytes. */
  static readonly U_INT_2: number = TYPES.U_INT_2;
  /** Of four bytes. */
  static readonly U_INT_4: number = TYPES.U_INT_4;
  /** Of eight bytes, as an array. */
  static readonly U_INT_8: number = TYPES.U_INT_8;
  /** Of sixteen bytes, as an array. */
  static readonly U_INT_16: number = TYPES.U_INT_16;
  /** A signed number of one byte. */
  static readonly INT_1: number = TYPES.INT_1;
  /** Of two bytes. */
  static readonly INT_2: number = TYPES.INT_2;
  /** Of four bytes. */
  static readonly INT_4: number = TYPES.INT_4;
  /** Of eight bytes. */
  static readonly INT_8: number = TYPES.INT_8;
  /** Of sixteen bytes, as an array. */
  static readonly INT_16: number = TYPES.INT_16;
  /** A UUID. */
  static readonly UUID: number = TYPES.UUID;
  /** A text. */
  static readonly STRING: number = TYPES.STRING;
  /** True or false. */
  static readonly BOOL: number = TYPES.BOOL;
  /** A sequence whose items all apply. */
  static readonly DATSEQ: number = TYPES.DATSEQ;
  /** A sequence of which one item is to be chosen. */
  static readonly DATALT: number = TYPES.DATALT;
  /** An address, as a string. */
  static readonly URL: number = TYPES.URL;

  private readonly $type: number;
  private readonly $content: Simple;
  private readonly $items: DataElement[];

  /** A BOOL. */
  constructor(value: boolean);
  /** A NULL or an empty sequence, or with `value`, a number, a string, a UUID or the Int8Array of a larger number. */
  constructor(type: number, value?: unknown);
  /** @internal */
  constructor(value: Value);
  constructor(first: boolean | number | Value, given?: unknown) {
    super();
    const value = typeof first === "object" ? first : valueFor(first, given);
    checkArgument(isValue(value), `The value does not fit the type ${value.type}`);
    this.$type = value.type;
    this.$content = isSequence(value.type) ? null : (value.content as Simple);
    this.$items = itemsOf(value).map((item) => new DataElement(item));
  }

  /** One of the class's constants. */
  getDataType(): number {
    return this.$type;
  }

  /** Adds to the end of a sequence. */
  addElement(element: DataElement | null): void {
    this.insertElementAt(element, this.getSize());
  }

  /** Adds to a sequence, before the item at `index`. */
  insertElementAt(element: DataElement | null, index: number): void {
    const size = this.getSize();
    const item = notNull(element, "elem");
    checkIndex(index, size + 1);
    this.$items.splice(index, 0, item);
  }

  /** Takes this very object out of a sequence, once. False if it is not there. */
  removeElement(element: DataElement | null): boolean {
    this.$expect(isSequence(this.$type), "a sequence");
    const index = this.$items.indexOf(notNull(element, "elem"));
    if (index >= 0) this.$items.splice(index, 1);
    return index >= 0;
  }

  /** The number of items in a sequence. */
  getSize(): number {
    this.$expect(isSequence(this.$type), "a sequence");
    return this.$items.length;
  }

  /** The value of a BOOL. */
  getBoolean(): boolean {
    this.$expect(this.$type === TYPES.BOOL, "a boolean");
    return this.$content as boolean;
  }

  /** The value of a number that is no array. Exact up to 2^53; `getBigLong` gives every bit. */
  getLong(): number {
    const [low, high] = this._halves();
    return longToDouble(low, high);
  }

  /** The same as a bigint. */
  getBigLong(): bigint {
    const [low, high] = this._halves();
    return (BigInt(high) << BigInt(32)) + BigInt(low >>> 0);
  }

  /** @internal The halves of `getLong`. */
  _halves(): readonly number[] {
    this.$expect(isLong(this.$type), "a long");
    return this.$content as readonly number[];
  }

  /** A string, a UUID, a copy of an array, or an Enumeration of a sequence's items. */
  getValue(): unknown {
    const type = this.$type;
    if (isText(type)) return this.$content as string;
    if (type === TYPES.UUID) return new UUID(this.$content as string, false);
    if (isBytes(type)) return Int8Array.from(this.$content as readonly number[]);
    this.$expect(isSequence(type), "an object");
    const items = new Vector<DataElement>();
    for (const item of this.$items) items.addElement(item);
    return items.elements();
  }

  /** @internal What it holds now, or null if that is too much to publish. `counted` is shared by a whole record. */
  _value(counted = { elements: 0 }, depth = 0): Value | null {
    if (++counted.elements > MAX_ELEMENTS) return null;
    if (!isSequence(this.$type)) return { type: this.$type, content: this.$content };
    if (depth >= MAX_DEPTH) return null;
    const content = this.$items.map((item) => item._value(counted, depth + 1));
    return content.includes(null) ? null : { type: this.$type, content: content as Value[] };
  }

  private $expect(valid: boolean, kind: string): void {
    if (!valid) throw new ClassCastException(`An element of type ${this.$type} is not ${kind}`);
  }
}

/** What the constructor's arguments stand for. A value of the wrong kind gets content that no type but NULL takes. */
function valueFor(type: boolean | number, given: unknown): Value {
  if (typeof type === "boolean") return { type: TYPES.BOOL, content: type };
  if (given === undefined) return { type, content: isSequence(type) ? [] : null };
  checkArgument(type !== TYPES.NULL, "An element of the type NULL takes no value");
  if (typeof given === "string" && isText(type)) return { type, content: given };
  if (given instanceof UUID && type === TYPES.UUID) return { type, content: given._digits };
  if (given instanceof Int8Array && isBytes(type)) return { type, content: [...given] };
  const isWhole = typeof given === "bigint" || Number.isInteger(given);
  return { type, content: isWhole && isLong(type) ? halvesOf(BigInt(given as number | bigint)) : null };
}

function halvesOf(value: bigint): number[] {
  return [value, value >> BigInt(32)].map((half) => Number(BigInt.asIntN(32, half)));
}

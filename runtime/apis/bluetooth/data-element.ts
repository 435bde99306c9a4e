/** javax.bluetooth.DataElement: the value of one attribute of a service. */
import { checkArgument, checkIndex, notNull } from "../../java/lang/check.ts";
import { ClassCastException } from "../../java/lang/exceptions.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { Enumeration } from "../../java/util/enumeration.ts";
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

export class DataElement extends JavaObject {
  private readonly $type: number;
  private readonly $content: Simple;
  private readonly $items: DataElement[];

  /** Java's four constructors each make a Value. */
  constructor(value: Value) {
    super();
    checkArgument(isValue(value), `The value does not fit the type ${value.type}`);
    this.$type = value.type;
    this.$content = isSequence(value.type) ? null : (value.content as Simple);
    this.$items = itemsOf(value).map((item) => new DataElement(item));
  }

  /** One of `TYPES`. */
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

  /** @internal The halves of `getLong`. */
  _halves(): readonly number[] {
    this.$expect(isLong(this.$type), "a long");
    return this.$content as readonly number[];
  }

  /** A copy of any value that is no boolean, `long` or null. */
  getValue(): string | UUID | Int8Array | Enumeration<DataElement> {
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

/** java.util.Vector. A subclass may use the protected fields, so they are Java's. */
import { checkArgument } from "../lang/check.ts";
import { client, exception } from "../lang/client.ts";
import { NoSuchElementException } from "../lang/exceptions.ts";
import { JavaObject } from "../lang/object.ts";
import { ArrayIndexOutOfBoundsException, IndexOutOfBoundsException } from "../lang/throwable.ts";
import { type Enumeration, Enumerator } from "./enumeration.ts";

const DEFAULT_CAPACITY = 10;

/**
 * A list that grows. A bad index throws ArrayIndexOutOfBoundsException. Searches compare elements as `Objects.equals`
 * does, and null is an element like any other.
 */
export class Vector<T = unknown> extends JavaObject {
  /** The elements, and then nulls up to the capacity. */
  declare protected elementData: (T | null)[];
  /** The number of elements. */
  declare protected elementCount: number;
  /** How much the capacity grows by. With 0, it doubles. */
  declare protected capacityIncrement: number;

  /** An empty vector, with room for `capacity` elements or for ten. */
  constructor(capacity?: number, increment?: number) {
    super();
    this._init(capacity, increment);
  }

  /** @internal */
  _init(capacity = DEFAULT_CAPACITY, increment = 0): void {
    checkArgument(capacity >= 0, `Illegal Capacity: ${capacity}`);
    this.elementCount = 0;
    this.capacityIncrement = increment;
    this.$resize(capacity);
  }

  /** @internal */
  _contents(): unknown[] {
    return [this.elementData];
  }

  /** The number of elements. */
  size(): number {
    return this.elementCount;
  }

  /** Whether there are no elements. */
  isEmpty(): boolean {
    return this.elementCount === 0;
  }

  /** Drops elements from the end, or adds nulls. */
  setSize(size: number): void {
    this.$check(size, Infinity);
    this.$reserve(size);
    this.elementData.fill(null, size, this.elementCount);
    this.elementCount = size;
  }

  /** How many elements fit before the vector grows. */
  capacity(): number {
    return this.elementData.length;
  }

  /** Makes room for at least this many elements. */
  ensureCapacity(least: number): void {
    this.$reserve(least);
  }

  /** Gives up the spare room. */
  trimToSize(): void {
    this.$resize(this.elementCount);
  }

  /** The element at an index. */
  elementAt(index: number): T {
    this.$check(index, this.elementCount);
    return this.elementData[index] as T;
  }

  /** The first element. Throws NoSuchElementException if there is none. */
  firstElement(): T {
    return this.$end(0);
  }

  /** The last element. Throws NoSuchElementException if there is none. */
  lastElement(): T {
    return this.$end(this.elementCount - 1);
  }

  /** Replaces the element at an index. */
  setElementAt(element: T, index: number): void {
    this.$check(index, this.elementCount);
    this.elementData[index] = element;
  }

  /** Adds an element at the end. */
  addElement(element: T): void {
    this.$reserve(this.elementCount + 1);
    this.elementData[this.elementCount++] = element;
  }

  /** Adds an element before the one at `index`, or at the end if that is the size. */
  insertElementAt(element: T, index: number): void {
    this.$check(index, this.elementCount + 1);
    this.$reserve(this.elementCount + 1);
    const data = this.elementData;
    client().spend(this.elementCount - index);
    for (let i = this.elementCount++; i > index; i--) data[i] = data[i - 1];
    data[index] = element;
  }

  /** Removes the element at an index, and closes the gap. */
  removeElementAt(index: number): void {
    this.$check(index, this.elementCount);
    const data = this.elementData;
    const last = --this.elementCount;
    client().spend(last - index);
    for (let i = index; i < last; i++) data[i] = data[i + 1];
    data[last] = null;
  }

  /** Removes the first element that equals this one. True if there was one. */
  removeElement(element: unknown): boolean {
    const index = this.indexOf(element);
    if (index >= 0) this.removeElementAt(index);
    return index >= 0;
  }

  /** Empties the vector. */
  removeAllElements(): void {
    this.elementData.fill(null, 0, this.elementCount);
    this.elementCount = 0;
  }

  /** Whether an element equals this one. */
  contains(element: unknown): boolean {
    return this.indexOf(element, 0) >= 0;
  }

  /** The first index of an equal element, from `from` on, or -1. */
  indexOf(element: unknown, from?: number): number {
    if (from === undefined) return this.indexOf(element, 0);
    this.$check(from, Infinity);
    const { areEqual } = client();
    for (let i = from; i < this.elementCount; i++) if (areEqual(element, this.elementData[i])) return i;
    return -1;
  }

  /** The last index of an equal element, up to `from`, or -1. */
  lastIndexOf(element: unknown, from?: number): number {
    if (from === undefined) return this.lastIndexOf(element, this.elementCount - 1);
    if (from >= this.elementCount) throw exception(IndexOutOfBoundsException, `${from} >= ${this.elementCount}`);
    const { areEqual } = client();
    for (let i = from; i >= 0; i--) if (areEqual(element, this.elementData[i])) return i;
    return -1;
  }

  /** Copies the elements to the start of an array, which must be long enough. */
  copyInto(target: unknown[] | null): void {
    client().copyObjects(this.elementData, target as unknown[], this.elementCount);
  }

  /** The elements in order, also for `for ... of`. It sees the changes that are made meanwhile. */
  elements(): Enumeration<T> & Iterable<T> {
    return new VectorEnumerator(this);
  }

  /** The elements as text, such as "[a, b]". */
  override toString(): string {
    return `[${this.elementData.slice(0, this.elementCount).map(client().textOf).join(", ")}]`;
  }

  private $resize(capacity: number): void {
    const data = client().newObjects(capacity) as (T | null)[];
    for (let i = 0; i < this.elementCount; i++) data[i] = this.elementData[i];
    this.elementData = data;
  }

  private $reserve(least: number): void {
    const { length } = this.elementData;
    if (least <= length) return;
    this.$resize(Math.max(least, length + (this.capacityIncrement > 0 ? this.capacityIncrement : length)));
  }

  private $check(index: number, limit: number): void {
    if (!(index >= 0 && index < limit)) throw exception(ArrayIndexOutOfBoundsException, this.$fault(index, limit));
  }

  private $fault(index: number, limit: number): string {
    if (index < 0) return `Index ${index} out of bounds for length ${this.elementData.length}`;
    return `${index} ${limit > this.elementCount ? ">" : ">="} ${this.elementCount}`;
  }

  private $end(index: number): T {
    if (this.elementCount === 0) throw exception(NoSuchElementException);
    return this.elementData[index] as T;
  }
}

/** A vector as its enumerator sees it, past any overrides. */
interface Elements<T> {
  readonly elementData: readonly T[];
  readonly elementCount: number;
}

/** @internal */
export class VectorEnumerator<T> extends Enumerator<T> {
  private readonly $vector: Elements<T>;
  private $index = 0;

  constructor(vector: Vector<T>) {
    super();
    this.$vector = vector as unknown as Elements<T>;
  }

  hasMoreElements(): boolean {
    return this.$index < this.$vector.elementCount;
  }

  protected take(): T {
    return this.$vector.elementData[this.$index++];
  }
}

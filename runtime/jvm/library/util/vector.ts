/** java.util.Vector and Stack. A subclass may use the protected fields, so they are Java's. */

import { checkArgument } from "../../../java/lang/check.ts";
import { ArrayIndexOutOfBoundsException, IndexOutOfBoundsException } from "../../../java/lang/throwable.ts";
import { arraycopy, badIndex, newReferenceArray, type ReferenceArray } from "../../machine/arrays.ts";
import { spendOn } from "../../machine/cpu.ts";
import { EmptyStackException, NoSuchElementException } from "../../machine/errors.ts";
import { exception } from "../../machine/throwing.ts";
import { arrayClassOf, ask, objectClass } from "../../machine/types.ts";
import { JavaString } from "../lang/string.ts";
import { formatObject } from "../lang/text.ts";
import { type Element, Enumerator, equal } from "./elements.ts";

const DEFAULT_CAPACITY = 10;

export class Vector {
  elementData = null as unknown as ReferenceArray;
  elementCount = 0;
  capacityIncrement = 0;

  _contents(): unknown[] {
    return [this.elementData];
  }

  private $resize(capacity: number): void {
    const data = newReferenceArray(arrayClassOf(objectClass()), capacity);
    for (let i = 0; i < this.elementCount; i++) data[i] = this.elementData[i];
    this.elementData = data;
  }

  private $check(index: number, limit = this.elementCount): void {
    if (index < 0) throw badIndex(this.elementData, index);
    if (index < limit) return;
    throw exception(
      ArrayIndexOutOfBoundsException,
      `${index} ${limit > this.elementCount ? ">" : ">="} ${this.elementCount}`,
    );
  }

  private $end(index: number): Element {
    if (this.elementCount === 0) throw exception(NoSuchElementException);
    return this.elementData[index];
  }

  "<init>()"(): void {
    this.$resize(DEFAULT_CAPACITY);
  }

  "<init>(I)"(capacity: number): void {
    this["<init>(II)"](capacity, 0);
  }

  "<init>(II)"(capacity: number, increment: number): void {
    checkArgument(capacity >= 0, `Illegal Capacity: ${capacity}`);
    this.capacityIncrement = increment;
    this.$resize(capacity);
  }

  protected reserve(least: number): void {
    const { length } = this.elementData;
    if (least > length)
      this.$resize(Math.max(least, length + (this.capacityIncrement > 0 ? this.capacityIncrement : length)));
  }

  "ensureCapacity(I)"(least: number): void {
    this.reserve(least);
  }

  "trimToSize()"(): void {
    this.$resize(this.elementCount);
  }

  "capacity()I"(): number {
    return this.elementData.length;
  }

  "size()I"(): number {
    return this.elementCount;
  }

  "isEmpty()Z"(): number {
    return +(this.elementCount === 0);
  }

  "setSize(I)"(size: number): void {
    this.$check(size, Infinity);
    this.reserve(size);
    this.elementData.fill(null, size, this.elementCount);
    this.elementCount = size;
  }

  "elementAt(I)<Object>"(index: number): Element {
    this.$check(index);
    return this.elementData[index];
  }

  "firstElement()<Object>"(): Element {
    return this.$end(0);
  }

  "lastElement()<Object>"(): Element {
    return this.$end(this.elementCount - 1);
  }

  "setElementAt(<Object>I)"(element: Element, index: number): void {
    this.$check(index);
    this.elementData[index] = element;
  }

  "addElement(<Object>)"(element: Element): void {
    this.reserve(this.elementCount + 1);
    this.elementData[this.elementCount++] = element;
  }

  "insertElementAt(<Object>I)"(element: Element, index: number): void {
    this.$check(index, this.elementCount + 1);
    this.reserve(this.elementCount + 1);
    const data = this.elementData;
    spendOn(this.elementCount - index);
    for (let i = this.elementCount++; i > index; i--) data[i] = data[i - 1];
    data[index] = element;
  }

  "removeElementAt(I)"(index: number): void {
    this.$check(index);
    const data = this.elementData;
    const last = --this.elementCount;
    spendOn(last - index);
    for (let i = index; i < last; i++) data[i] = data[i + 1];
    data[last] = null;
  }

  "removeElement(<Object>)Z"(element: Element): number {
    const index = ask<number>(this, "indexOf(<Object>)I", element);
    if (index >= 0) ask(this, "removeElementAt(I)", index);
    return +(index >= 0);
  }

  "removeAllElements()"(): void {
    this.elementData.fill(null, 0, this.elementCount);
    this.elementCount = 0;
  }

  "contains(<Object>)Z"(element: Element): number {
    return +(ask<number>(this, "indexOf(<Object>I)I", element, 0) >= 0);
  }

  "indexOf(<Object>)I"(element: Element): number {
    return ask(this, "indexOf(<Object>I)I", element, 0);
  }

  "indexOf(<Object>I)I"(element: Element, from: number): number {
    this.$check(from, Infinity);
    for (let i = from; i < this.elementCount; i++) if (equal(element, this.elementData[i])) return i;
    return -1;
  }

  "lastIndexOf(<Object>)I"(element: Element): number {
    return ask(this, "lastIndexOf(<Object>I)I", element, this.elementCount - 1);
  }

  "lastIndexOf(<Object>I)I"(element: Element, from: number): number {
    if (from >= this.elementCount) throw exception(IndexOutOfBoundsException, `${from} >= ${this.elementCount}`);
    for (let i = from; i >= 0; i--) if (equal(element, this.elementData[i])) return i;
    return -1;
  }

  "copyInto([<Object>)"(target: ReferenceArray | null): void {
    arraycopy(this.elementData, 0, target, 0, this.elementCount);
  }

  "elements()<Enumeration>"(): Enumerator {
    let index = 0;
    return new Enumerator(
      () => index < this.elementCount,
      () => this.elementData[index++],
    );
  }

  "toString()<String>"(): JavaString {
    const items = this.elementData.slice(0, this.elementCount);
    return new JavaString(`[${items.map(formatObject).join(", ")}]`);
  }
}

export class Stack extends Vector {
  override "<init>()"(): void {
    super["<init>()"]();
  }

  "empty()Z"(): number {
    return +(ask(this, "size()I") === 0);
  }

  "push(<Object>)<Object>"(element: Element): Element {
    ask(this, "addElement(<Object>)", element);
    return element;
  }

  "peek()<Object>"(): Element {
    if (this.elementCount === 0) throw exception(EmptyStackException);
    return ask(this, "elementAt(I)<Object>", this.elementCount - 1);
  }

  "pop()<Object>"(): Element {
    const top = ask<Element>(this, "peek()<Object>");
    ask(this, "removeElementAt(I)", this.elementCount - 1);
    return top;
  }

  "search(<Object>)I"(element: Element): number {
    const index = ask<number>(this, "lastIndexOf(<Object>)I", element);
    return index < 0 ? -1 : this.elementCount - index;
  }
}

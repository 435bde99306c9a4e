/** java.util.Hashtable. Games depend on the order of its keys, so it has Java's buckets and grows as Java's does. */
import { checkArgument } from "../../../java/lang/check.ts";
import { reserve, SLOT_BYTES } from "../../machine/heap.ts";
import { ask, nonNull, type Reference } from "../../machine/types.ts";
import { JavaString } from "../lang/string.ts";
import { formatObject } from "../lang/text.ts";
import { type Element, Enumerator, equal, hashOf } from "./elements.ts";

const DEFAULT_CAPACITY = 11;
const LOAD_FACTOR = 0.75;
const ENTRY_BYTES = 4 * SLOT_BYTES;

interface Entry {
  readonly hash: number;
  readonly key: Reference;
  value: Reference;
  next: Entry | null;
}

function makeBuckets(count: number): (Entry | null)[] {
  reserve(count * SLOT_BYTES);
  return new Array(count).fill(null);
}

export class Hashtable {
  private $buckets: (Entry | null)[] = [];
  private $size = 0;

  _contents(): unknown[] {
    return [this.$buckets, ...this.$entries().flatMap(({ key, value }) => [key, value])];
  }

  /** From the last bucket to the first. */
  private $entries(): Entry[] {
    const entries: Entry[] = [];
    for (let i = this.$buckets.length - 1; i >= 0; i--) {
      for (let entry = this.$buckets[i]; entry; entry = entry.next) entries.push(entry);
    }
    return entries;
  }

  private $bucketOf(hash: number): number {
    return (hash & 0x7fffffff) % this.$buckets.length;
  }

  private $find(key: Element, hash = hashOf(nonNull(key))): Entry | null {
    let entry = this.$buckets[this.$bucketOf(hash)];
    while (entry && !(entry.hash === hash && equal(entry.key, key))) entry = entry.next;
    return entry;
  }

  private $link(entry: Entry): void {
    const index = this.$bucketOf(entry.hash);
    entry.next = this.$buckets[index];
    this.$buckets[index] = entry;
  }

  private $enumerate(part: "key" | "value"): Enumerator {
    const buckets = this.$buckets;
    let index = buckets.length;
    let entry: Entry | null = null;
    const hasNext = (): boolean => {
      while (!entry && index > 0) entry = buckets[--index];
      return entry !== null;
    };
    return new Enumerator(hasNext, () => {
      const current = entry as Entry;
      entry = current.next;
      return current[part];
    });
  }

  "<init>()"(): void {
    this.$buckets = makeBuckets(DEFAULT_CAPACITY);
  }

  "<init>(I)"(capacity: number): void {
    checkArgument(capacity >= 0, `Illegal Capacity: ${capacity}`);
    this.$buckets = makeBuckets(capacity || 1);
  }

  "size()I"(): number {
    return this.$size;
  }

  "isEmpty()Z"(): number {
    return +(this.$size === 0);
  }

  "get(<Object>)<Object>"(key: Element): Element {
    return this.$find(key)?.value ?? null;
  }

  "containsKey(<Object>)Z"(key: Element): number {
    return +(this.$find(key) !== null);
  }

  "contains(<Object>)Z"(value: Element): number {
    nonNull(value);
    return +this.$entries().some((entry) => equal(entry.value, value));
  }

  "put(<Object><Object>)<Object>"(key: Element, element: Element): Element {
    const value = nonNull(element);
    const hash = hashOf(nonNull(key));
    const entry = this.$find(key, hash);
    if (entry) {
      const old = entry.value;
      entry.value = value;
      return old;
    }
    if (this.$size >= Math.floor(this.$buckets.length * LOAD_FACTOR)) ask(this, "rehash()");
    reserve(ENTRY_BYTES);
    this.$link({ hash, key: key as Reference, value, next: null });
    this.$size++;
    return null;
  }

  "remove(<Object>)<Object>"(key: Element): Element {
    const entry = this.$find(key);
    if (!entry) return null;
    const index = this.$bucketOf(entry.hash);
    let before = this.$buckets[index] as Entry;
    if (before === entry) this.$buckets[index] = entry.next;
    else {
      while (before.next !== entry) before = before.next as Entry;
      before.next = entry.next;
    }
    this.$size--;
    return entry.value;
  }

  "clear()"(): void {
    this.$buckets.fill(null);
    this.$size = 0;
  }

  "rehash()"(): void {
    const entries = this.$entries();
    this.$buckets = makeBuckets(this.$buckets.length * 2 + 1);
    for (const entry of entries) this.$link(entry);
  }

  "keys()<Enumeration>"(): Enumerator {
    return this.$enumerate("key");
  }

  "elements()<Enumeration>"(): Enumerator {
    return this.$enumerate("value");
  }

  "toString()<String>"(): JavaString {
    const pairs = this.$entries().map(({ key, value }) => `${formatObject(key)}=${formatObject(value)}`);
    return new JavaString(`{${pairs.join(", ")}}`);
  }
}

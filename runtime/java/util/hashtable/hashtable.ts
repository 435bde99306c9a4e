/** java.util.Hashtable. Games depend on the order of its keys, so it has Java's buckets and grows as Java's does. */
import { checkArgument } from "../../lang/check.ts";
import { client, REFERENCE_BYTES, throwNull } from "../../lang/client.ts";
import { JavaObject } from "../../lang/object.ts";
import { type Enumeration, Enumerator } from "../enumeration.ts";

const DEFAULT_CAPACITY = 11;
const LOAD_FACTOR = 0.75;
const ENTRY_BYTES = 4 * REFERENCE_BYTES;

interface Entry<K, V> {
  readonly hash: number;
  readonly key: K;
  value: V;
  next: Entry<K, V> | null;
}

type Buckets<K, V> = (Entry<K, V> | null)[];

/**
 * A map in Java's order. Keys are compared as `Objects.equals` and `Objects.hashCode` do, so a key's own `equals` and
 * `hashCode` count. A null key or value throws NullPointerException.
 */
export class Hashtable<K = unknown, V = unknown> extends JavaObject {
  declare private $buckets: Buckets<K, V>;
  declare private $size: number;

  /** An empty table, with `capacity` buckets or with eleven. */
  constructor(capacity?: number) {
    super();
    this._init(capacity);
  }

  /** @internal */
  _init(capacity = DEFAULT_CAPACITY): void {
    checkArgument(capacity >= 0, `Illegal Capacity: ${capacity}`);
    this.$buckets = makeBuckets(capacity || 1);
    this.$size = 0;
  }

  /** @internal */
  _contents(): unknown[] {
    return [this.$buckets, ...this.$entries().flatMap(({ key, value }) => [key, value])];
  }

  /** The number of keys. */
  size(): number {
    return this.$size;
  }

  /** Whether there are no keys. */
  isEmpty(): boolean {
    return this.$size === 0;
  }

  /** The value for a key, or null. */
  get(key: K | null): V | null {
    return this.$find(key)?.value ?? null;
  }

  /** Whether a key has a value. */
  containsKey(key: K | null): boolean {
    return this.$find(key) !== null;
  }

  /** Whether some key has a value that equals this one. */
  contains(value: V | null): boolean {
    if (value == null) throwNull();
    return this.$entries().some((entry) => client().areEqual(entry.value, value));
  }

  /** Gives a key a value. The result is the value that it had, or null. */
  put(key: K | null, element: V | null): V | null {
    const value = element ?? throwNull();
    const { hashOf, reserve } = client();
    const hash = hashOf(key ?? throwNull());
    const entry = this.$find(key, hash);
    if (entry) {
      const old = entry.value;
      entry.value = value;
      return old;
    }
    if (this.$size >= Math.floor(this.$buckets.length * LOAD_FACTOR)) this.rehash();
    reserve(ENTRY_BYTES);
    this.$link({ hash, key: key as K, value, next: null });
    this.$size++;
    return null;
  }

  /** Removes a key. The result is the value that it had, or null. */
  remove(key: K | null): V | null {
    const entry = this.$find(key);
    if (!entry) return null;
    const index = this.$bucketOf(entry.hash);
    let before = this.$buckets[index] as Entry<K, V>;
    if (before === entry) this.$buckets[index] = entry.next;
    else {
      while (before.next !== entry) before = before.next as Entry<K, V>;
      before.next = entry.next;
    }
    this.$size--;
    return entry.value;
  }

  /** Empties the table. */
  clear(): void {
    this.$buckets.fill(null);
    this.$size = 0;
  }

  /** The keys, also for `for ... of`. */
  keys(): Enumeration<K> & Iterable<K> {
    return new HashtableEnumerator<K>(this.$buckets, true);
  }

  /** The values, in the order of `keys`. */
  elements(): Enumeration<V> & Iterable<V> {
    return new HashtableEnumerator<V>(this.$buckets, false);
  }

  /** The table as text, such as "{b=2, a=1}". */
  override toString(): string {
    const { textOf } = client();
    const pairs = this.$entries().map(({ key, value }) => `${textOf(key)}=${textOf(value)}`);
    return `{${pairs.join(", ")}}`;
  }

  /** Moves the keys to twice as many buckets and one more. `put` calls it when the table is three quarters full. */
  protected rehash(): void {
    const entries = this.$entries();
    this.$buckets = makeBuckets(this.$buckets.length * 2 + 1);
    for (const entry of entries) this.$link(entry);
  }

  /** From the last bucket to the first. */
  private $entries(): Entry<K, V>[] {
    const entries: Entry<K, V>[] = [];
    for (let i = this.$buckets.length - 1; i >= 0; i--) {
      for (let entry = this.$buckets[i]; entry; entry = entry.next) entries.push(entry);
    }
    return entries;
  }

  private $bucketOf(hash: number): number {
    return (hash & 0x7fffffff) % this.$buckets.length;
  }

  private $find(key: K | null, known?: number): Entry<K, V> | null {
    const { hashOf, areEqual } = client();
    const hash = known ?? hashOf(key ?? throwNull());
    let entry = this.$buckets[this.$bucketOf(hash)];
    while (entry && !(entry.hash === hash && areEqual(entry.key, key))) entry = entry.next;
    return entry;
  }

  private $link(entry: Entry<K, V>): void {
    const index = this.$bucketOf(entry.hash);
    entry.next = this.$buckets[index];
    this.$buckets[index] = entry;
  }
}

function makeBuckets(count: number): null[] {
  client().reserve(count * REFERENCE_BYTES);
  return new Array(count).fill(null);
}

/** @internal */
export class HashtableEnumerator<T> extends Enumerator<T> {
  private readonly $buckets: Buckets<unknown, unknown>;
  private readonly $givesKeys: boolean;
  /** The bucket that `$entry` is in. */
  private $index: number;
  private $entry: Entry<unknown, unknown> | null = null;

  constructor(buckets: Buckets<unknown, unknown>, givesKeys: boolean) {
    super();
    this.$buckets = buckets;
    this.$givesKeys = givesKeys;
    this.$index = buckets.length;
  }

  hasMoreElements(): boolean {
    while (!this.$entry && this.$index > 0) this.$entry = this.$buckets[--this.$index];
    return this.$entry !== null;
  }

  protected take(): T {
    const { key, value, next } = this.$entry as Entry<T, T>;
    this.$entry = next;
    return this.$givesKeys ? key : value;
  }
}

/** java.util.Enumeration, and what the collections' own share. */
import { exception } from "../lang/client.ts";
import { NoSuchElementException } from "../lang/exceptions.ts";

/** Gives the elements of a collection one at a time. */
export interface Enumeration<T = unknown> {
  /** Whether `nextElement` has something to give. */
  hasMoreElements(): boolean;
  /** The next element. Throws NoSuchElementException after the last. */
  nextElement(): T;
}

/** A live view of a collection. It also serves `for ... of`. */
export abstract class Enumerator<T> implements Enumeration<T> {
  abstract hasMoreElements(): boolean;

  nextElement(): T {
    if (this.hasMoreElements()) return this.take();
    throw exception(NoSuchElementException);
  }

  [Symbol.iterator](): Iterator<T> {
    return { next: () => (this.hasMoreElements() ? { value: this.take() } : { done: true, value: undefined }) };
  }

  /** The next element, which is known to be there. */
  protected abstract take(): T;
}

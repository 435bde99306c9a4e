/** java.util.Stack. */
import { exception } from "../lang/client.ts";
import { EmptyStackException } from "../lang/exceptions.ts";
import { Vector } from "./vector.ts";

/** A Vector whose last element is its top. */
export class Stack<T = unknown> extends Vector<T> {
  /** Whether there are no elements. */
  empty(): boolean {
    return this.size() === 0;
  }

  /** Puts an element on top, and gives it back. */
  push(element: T): T {
    this.addElement(element);
    return element;
  }

  /** The top element. Throws EmptyStackException if there is none. */
  peek(): T {
    if (this.elementCount === 0) throw exception(EmptyStackException);
    return this.elementAt(this.elementCount - 1);
  }

  /** Like `peek`, but removes the element. */
  pop(): T {
    const top = this.peek();
    this.removeElementAt(this.elementCount - 1);
    return top;
  }

  /** How far down an equal element is, where the top is 1, or -1. */
  search(element: unknown): number {
    const index = this.lastIndexOf(element);
    return index < 0 ? -1 : this.elementCount - index;
  }
}

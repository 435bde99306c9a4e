/** What the wrappers of primitive values share. */

/** A value as an object, as a Vector or a Hashtable holds it in Java. */
export abstract class Box {
  /** @internal */
  _value = 0;

  /** @internal */
  _init(value: number): void {
    this._value = value;
  }

  /** Whether `other` is of the same class and has the same value. */
  equals(other: unknown): boolean {
    return other instanceof Box && other.constructor === this.constructor && Object.is(other._value, this._value);
  }

  /** Java's hash code, which decides the order of a Hashtable. */
  hashCode(): number {
    return this._value;
  }

  /** The value as text. */
  toString(): string {
    return `${this._value}`;
  }
}

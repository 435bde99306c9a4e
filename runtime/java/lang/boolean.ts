/** java.lang.Boolean. */
import { Box } from "./box.ts";
import { hashOf } from "./object-methods.ts";

/** Java's `Boolean`: a boolean as an object. */
export class JavaBoolean extends Box {
  /** True as an object. */
  static readonly TRUE = new JavaBoolean(true);
  /** False as an object. */
  static readonly FALSE = new JavaBoolean(false);

  /** Wraps a value. */
  constructor(value = false) {
    super();
    this._init(value);
  }

  /** @internal */
  override _init(value: number | boolean): void {
    this._value = value ? 1 : 0;
  }

  /** The value. */
  booleanValue(): boolean {
    return this._value !== 0;
  }

  override hashCode(): number {
    return hashOf(this.booleanValue());
  }

  override toString(): string {
    return `${this.booleanValue()}`;
  }
}

/** java.lang.ref. A run must not depend on the engine's collector, so a weak reference holds on until it is cleared. */

/** Refers to an object. */
export abstract class Reference<T = unknown> {
  private $referent: T | null = null;

  /** @internal */
  _init(referent: T | null): void {
    this.$referent = referent;
  }

  /** The object, or null after `clear`. */
  get(): T | null {
    return this.$referent;
  }

  /** Lets go of the object. */
  clear(): void {
    this.$referent = null;
  }
}

/** A reference that a phone could clear by itself. This one never does. */
export class WeakReference<T = unknown> extends Reference<T> {
  /** Refers to `referent`. */
  constructor(referent: T | null = null) {
    super();
    this._init(referent);
  }
}

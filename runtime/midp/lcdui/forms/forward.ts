/** Lets two API classes share one implementation of a set of methods, though Java gives them different superclasses. */

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** Gives `type` each public method of `model`, as a call to the same method of an instance's `_model`. */
export function forwardMethods(type: { prototype: object }, model: { prototype: object }): void {
  for (const name of Object.getOwnPropertyNames(model.prototype)) {
    // Internal members start with "_", and private ones with "$" once they are built.
    if (name === "constructor" || !/^[a-z]/.test(name)) continue;
    Object.defineProperty(type.prototype, name, {
      configurable: true,
      writable: true,
      value(this: { _model: Methods }, ...args: unknown[]): unknown {
        return this._model[name](...args);
      },
    });
  }
}

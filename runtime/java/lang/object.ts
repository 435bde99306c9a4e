/** The root of the API's classes. It lets Java allocate an object first and run its constructor later. */

let allocated: object | null = null;

export class JavaObject {
  constructor() {
    if (allocated === null || Object.getPrototypeOf(allocated) !== new.target.prototype) return;
    const self = allocated;
    allocated = null;
    // biome-ignore lint/correctness/noConstructorReturn: subclasses then set up their fields, private ones too, on that object.
    return self;
  }
}

/**
 * @internal Runs the constructor of an API class on an object that already exists.
 * `object.constructor.prototype` must be the object's prototype.
 */
export function constructOn(object: object, type: abstract new (...args: never[]) => object, args: unknown[]): void {
  allocated = object;
  try {
    Reflect.construct(type, args, object.constructor);
  } finally {
    allocated = null;
  }
}

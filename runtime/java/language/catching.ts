/** Java's `catch`, for ported code. Where Java throws an exception of its own, JavaScript may throw one of its errors. */
import { NegativeArraySizeException, StackOverflowError } from "../lang/exceptions.ts";
import { NullPointerException, OutOfMemoryError, Throwable } from "../lang/throwable.ts";

/** What Java would have thrown, as a NullPointerException for a TypeError. Any other error is thrown on. */
export function toThrowable(thrown: unknown): Throwable {
  if (thrown instanceof Throwable) return thrown;
  if (thrown === null) return new NullPointerException();
  const { name, message, stack } = thrown as Error;
  const type =
    name === "TypeError" ? NullPointerException : /^(Range|Internal)Error$/.test(name) && ofRangeError(message);
  if (!type) throw thrown;
  return Object.assign(new type(), { stack });
}

/** Each engine has its own words. */
function ofRangeError(message: string): typeof Throwable {
  if (/stack|recursion/i.test(message)) return StackOverflowError;
  return /length: -|array length$|negative/i.test(message) ? NegativeArraySizeException : OutOfMemoryError;
}

/** `catch (Type e)`: gives the exception if it is of that class, and otherwise throws it on. */
export function rethrowUnless<Caught extends Throwable>(thrown: unknown, type: { readonly prototype: Caught }): Caught {
  const exception = toThrowable(thrown);
  if (Object.prototype.isPrototypeOf.call(type.prototype, exception)) return exception as Caught;
  throw exception;
}

/** A reference that cannot be linked. It does no harm until the code that makes it is reached. */
import { Phone } from "../../kernel/phone.ts";
import type { Throwable } from "../../kernel/throwable.ts";
import type { ThrowableType } from "../machine/errors.ts";
import { exception } from "../machine/throwing.ts";

/** Optional APIs that games of the time used, by the start of their classes' names. */
const OPTIONAL_APIS: readonly (readonly [RegExp, string])[] = [
  [/^javax\.microedition\.m3g\./, "3D graphics (JSR 184)"],
  [/^com\.mascotcapsule\./, "3D graphics (Mascot Capsule)"],
  [/^(javax\.microedition\.khronos|java\.nio)\./, "3D graphics (OpenGL ES, JSR 239)"],
  [/^javax\.(bluetooth|obex)\./, "Bluetooth (JSR 82)"],
  [/^javax\.wireless\./, "text messages (JSR 120)"],
  [/^javax\.microedition\.(io\.file|pim)\./, "files and contacts (JSR 75)"],
  [/^javax\.microedition\.location\./, "location (JSR 179)"],
  [/^javax\.microedition\.sensor\./, "sensors (JSR 256)"],
  [/^javax\.microedition\.(media|amms)\./, "the full media API (JSR 135)"],
  [/^com\.(siemens|samsung|motorola|sonyericsson|vodafone|jblend|nttdocomo|sprintpcs)\./, "another maker's own API"],
];

/** The optional API that a class or a member belongs to, in a player's words. Null if it is not a known one. */
export function optionalApiOf(dottedName: string): string | null {
  return OPTIONAL_APIS.find(([pattern]) => pattern.test(dottedName))?.[1] ?? null;
}

export class Unresolved {
  readonly type: ThrowableType;
  readonly message: string;
  /** The class or member that is absent, with dots. Null if the fault is of another kind. */
  readonly missing: string | null;

  constructor(type: ThrowableType, message: string, missing: string | null = null) {
    this.type = type;
    this.message = message;
    this.missing = missing;
  }

  /** Logs what is absent, and returns the error to throw. */
  throwable(): Throwable {
    const api = this.report();
    return exception(this.type, api ? `${this.message} (this phone lacks ${api})` : this.message);
  }

  /** Logs what is absent, and returns the optional API that it belongs to. */
  report(): string | null {
    if (this.missing === null) return null;
    Phone.current.logOnce("missing", this.missing);
    return optionalApiOf(this.missing);
  }

  thrower(): () => never {
    return () => {
      throw this.throwable();
    };
  }
}

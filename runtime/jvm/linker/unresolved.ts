/** A reference that cannot be linked. It does no harm until the code that makes it is reached. */

import type { Throwable } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";
import { watchForDeath } from "../../midp/lcdui/dead-game.ts";
import type { ThrowableType } from "../machine/errors.ts";
import { exception } from "../machine/throwing.ts";
import { optionalApiOf } from "../optional-apis.ts";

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
    const error = exception(this.type, api ? `${this.message} (this phone lacks ${api})` : this.message);
    if (this.missing) watchForDeath(String(error));
    return error;
  }

  /** Logs what is absent, and returns the optional API that it belongs to. */
  report(): string | null {
    if (!this.missing) return null;
    Phone.current.logOnce("missing", this.missing);
    return optionalApiOf(this.missing);
  }

  thrower(): () => never {
    return () => {
      throw this.throwable();
    };
  }
}

/** The exceptions of record stores. */
import { Exception } from "../../java/lang/throwable.ts";

/** A record store cannot do that. */
export class RecordStoreException extends Exception {
  /** @internal */
  static override _className = "javax.microedition.rms.RecordStoreException";
}

/** There is no record with that id, or an enumeration has no more. */
export class InvalidRecordIDException extends RecordStoreException {
  /** @internal */
  static override _className = "javax.microedition.rms.InvalidRecordIDException";
}

/** The game's stores together would exceed their quota. */
export class RecordStoreFullException extends RecordStoreException {
  /** @internal */
  static override _className = "javax.microedition.rms.RecordStoreFullException";
}

/** There is no store of that name. */
export class RecordStoreNotFoundException extends RecordStoreException {
  /** @internal */
  static override _className = "javax.microedition.rms.RecordStoreNotFoundException";
}

/** The store has been closed as often as it was opened. */
export class RecordStoreNotOpenException extends RecordStoreException {
  /** @internal */
  static override _className = "javax.microedition.rms.RecordStoreNotOpenException";
}

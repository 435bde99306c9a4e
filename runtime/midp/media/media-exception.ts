/** javax.microedition.media.MediaException. */
import { Exception } from "../../java/lang/throwable.ts";

/** A sound cannot be opened or played. */
export class MediaException extends Exception {
  /** @internal */
  static override _className = "javax.microedition.media.MediaException";
}

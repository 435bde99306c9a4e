/** What readers and writers share. */
import { nonNull } from "../../lang/client.ts";
import { JavaObject } from "../../lang/object.ts";
import { IOException } from "../../lang/throwable.ts";

/** A Reader or a Writer. */
export abstract class CharacterStream extends JavaObject {
  /** The object whose lock a subclass takes. */
  protected lock: unknown;

  /** Without a `lock`, the stream is its own. */
  constructor(lock?: unknown) {
    super();
    this.lock = lock === undefined ? this : nonNull(lock);
  }

  /** Ends the reading or the writing, which then throws IOException. Closing again does nothing. */
  abstract close(): void;
}

/** @internal */
export function checkOpen<Stream>(stream: Stream | null): Stream {
  if (stream === null) throw new IOException("Stream closed");
  return stream;
}

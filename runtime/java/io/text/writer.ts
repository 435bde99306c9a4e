/** java.io.Writer: the root of the streams to which characters are written. */
import { client, nonNull } from "../../lang/client.ts";
import { Strings } from "../../lang/strings.ts";
import { IOException } from "../../lang/throwable.ts";
import { CharacterStream } from "./character-stream.ts";

/** A sink for characters. A subclass overrides `write`, takes an array with its range, and may leave the rest to `super`. */
export abstract class Writer extends CharacterStream {
  /** Writes the character that has a code, or all or part of a string or an array. */
  write(data: number | string | Uint16Array | null, offset = 0, length?: number): void {
    if (typeof data === "number") this.write(Uint16Array.of(data), 0, 1);
    else if (length === undefined) this.write(data, offset, nonNull(data).length - offset);
    else if (data instanceof Uint16Array) throw new IOException("The writer does not override write(chars)");
    else {
      const text = Strings.substring(data, offset, offset + length);
      client().spend(length);
      this.write(Strings.toCharArray(text), 0, length);
    }
  }

  /** Hands on whatever is held back. */
  abstract flush(): void;
}

/** Text encodings as Java names them, over the decoders in `formats`. */
import { signed, unsigned } from "../../../formats/bytes.ts";
import { decodeText, findEncoding } from "../../../formats/text.ts";
import { encodeText } from "../../../formats/text-writer.ts";
import { IOException } from "../../../java/lang/throwable.ts";
import { Phone } from "../../../kernel/phone.ts";
import { throwableType } from "../../machine/errors.ts";
import { allocate } from "../../machine/heap.ts";
import { exception } from "../../machine/throwing.ts";
import { nonNull } from "../../machine/types.ts";

export const UnsupportedEncodingException = throwableType("java.io.UnsupportedEncodingException", IOException);

/** The encoding that a game names, or the phone's own if it passed no argument. */
export function encodingNamed(name?: { text: string } | null): string {
  const text = name === undefined ? Phone.current.setup.encoding : nonNull(name).text;
  const encoding = findEncoding(text);
  if (encoding === null) throw exception(UnsupportedEncodingException, text);
  return encoding;
}

export function decode(bytes: Int8Array, encoding: string): string {
  allocate(bytes.length);
  return decodeText(unsigned(bytes), encoding);
}

export function encode(text: string, encoding: string): Int8Array {
  allocate(text.length);
  return signed(encodeText(text, encoding));
}

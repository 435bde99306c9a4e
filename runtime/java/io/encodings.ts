/** Text encodings as Java names them, over the decoders in `formats`. */
import { signed, unsigned } from "../../formats/bytes.ts";
import { decodeText, findEncoding } from "../../formats/text.ts";
import { encodeText } from "../../formats/text-writer.ts";
import { Phone } from "../../kernel/phone.ts";
import { client, exception, nonNull } from "../lang/client.ts";
import { UnsupportedEncodingException } from "./exceptions.ts";

/** The encoding that a game names, or the phone's own if it passed no argument. */
export function encodingNamed(name: string | null = Phone.current.setup.encoding): string {
  const encoding = findEncoding(nonNull(name));
  if (encoding === null) throw exception(UnsupportedEncodingException, name);
  return encoding;
}

export function decode(bytes: Int8Array, encoding: string): string {
  client().allocate(bytes.length);
  return decodeText(unsigned(bytes), encoding);
}

export function encode(text: string, encoding: string): Int8Array {
  client().allocate(text.length);
  return signed(encodeText(text, encoding));
}

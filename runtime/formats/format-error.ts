/** Bytes or text that cannot be used. The message is for the user: it names the cause and, where there is one, the way out. */
export class FormatError extends Error {
  override name = "FormatError";
}

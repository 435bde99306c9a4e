/** The frames that two phones send through their pipe: a kind, a channel and a length in 7 bytes, and then the body. */

export const KINDS = {
  /** The sender's `Profile`. */
  profile: 1,
  /** An `Opening`. The sender numbers the channel from 1, and the receiver knows it by the negative. */
  open: 2,
  /** Bytes of a stream, or one packet. */
  data: 3,
  /** In four bytes, how much more the receiver may send. */
  credit: 4,
  /** The sender has closed the channel, or has no such service. */
  close: 5,
} as const;

export const MAX_BODY_BYTES = 0xffff;
const HEADER_BYTES = 7;

export interface Frame {
  readonly kind: number;
  /** The sender's number for it. */
  readonly channel: number;
  readonly body: Int8Array;
}

export function writeFrame({ kind, channel, body }: Frame): Int8Array {
  const bytes = new Int8Array(HEADER_BYTES + body.length);
  const view = viewOf(bytes);
  view.setUint8(0, kind);
  view.setInt32(1, channel);
  view.setUint16(5, body.length);
  bytes.set(body, HEADER_BYTES);
  return bytes;
}

/** The whole frames at the start of `bytes`, and what is left. */
export function readFrames(bytes: Int8Array): { frames: Frame[]; rest: Int8Array } {
  const view = viewOf(bytes);
  const frames: Frame[] = [];
  let at = 0;
  while (at + HEADER_BYTES <= bytes.length) {
    const end = at + HEADER_BYTES + view.getUint16(at + 5);
    if (end > bytes.length) break;
    frames.push({ kind: view.getUint8(at), channel: view.getInt32(at + 1), body: bytes.slice(at + HEADER_BYTES, end) });
    at = end;
  }
  return { frames, rest: bytes.slice(at) };
}

export function joinBytes(parts: readonly Int8Array[]): Int8Array {
  const whole = new Int8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export function viewOf({ buffer, byteOffset, length }: Int8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

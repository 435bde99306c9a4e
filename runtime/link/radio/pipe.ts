/** One end of a pipe to another phone. It keeps what it has sent until that is acknowledged, and no longer. */
import { fromCodes } from "../../formats/text.ts";
import type { Segment } from "./protocol.ts";

export class Pipe {
  /** This end's name in segments. */
  readonly mine: string;
  /** The other end's, once it has been heard. */
  theirs = "";
  #unacknowledged = new Int8Array();
  /** The places in our stream of the first of those bytes, and of the next to send. */
  #acknowledged = 0;
  #next = 0;
  /** How many of their bytes we have, and how many they have been told of. */
  #have = 0;
  #told = 0;
  #mustGreet = true;

  constructor(mine: string) {
    this.mine = mine;
  }

  /** How many bytes it keeps. */
  get size(): number {
    return this.#unacknowledged.length;
  }

  /** Whether it has something that should go at once. */
  get isUrgent(): boolean {
    return this.#mustGreet || this.#next < this.#acknowledged + this.size;
  }

  /** Whether it owes an acknowledgement, which can wait for bytes to go with. */
  get isOwing(): boolean {
    return this.#told < this.#have;
  }

  write(bytes: Int8Array): void {
    const all = new Int8Array(this.size + bytes.length);
    all.set(this.#unacknowledged);
    all.set(bytes, this.size);
    this.#unacknowledged = all;
  }

  /** Anything that was on its way may have been lost, and is to be sent again. */
  rewind(): void {
    this.#next = this.#acknowledged;
    this.#mustGreet = true;
  }

  /** The next segment, with at most `room` bytes. */
  take(room: number): Segment {
    const from = this.#next;
    const bytes = this.#unacknowledged.subarray(from - this.#acknowledged).subarray(0, room);
    this.#next += bytes.length;
    this.#told = this.#have;
    this.#mustGreet = false;
    return {
      mine: this.mine,
      yours: this.theirs,
      have: this.#have,
      from,
      data: btoa(fromCodes(Uint8Array.from(bytes))),
    };
  }

  /** Takes a segment, and gives the bytes in it that are new. */
  receive({ have, from, data }: Segment): Int8Array {
    if (have > this.#acknowledged && have <= this.#acknowledged + this.size) {
      this.#unacknowledged = this.#unacknowledged.slice(have - this.#acknowledged);
      this.#acknowledged = have;
      this.#next = Math.max(this.#next, have);
    }
    // What follows a gap comes again after the `rewind` that ends the gap.
    const text = from > this.#have ? "" : atob(data).slice(this.#have - from);
    this.#have += text.length;
    return Int8Array.from(text, (letter) => letter.charCodeAt(0));
  }
}

/** Whether a value, which another page made, can be given to a pipe. */
export function isSegment(value: Segment | null | undefined): value is Segment {
  const { mine, yours, have, from, data } = value ?? {};
  return (
    [mine, yours].every((name) => typeof name === "string" && name.length <= 32) &&
    mine !== "" &&
    [have, from].every((count) => Number.isSafeInteger(count) && Number(count) >= 0) &&
    typeof data === "string" &&
    data.length % 4 === 0 &&
    /^[A-Za-z\d+/]*={0,2}$/.test(data)
  );
}

/** The pipes to the other phones in a room: it opens them, feeds them within the relay's limits, and gives them up. */
import { MAX_PHONES } from "../../kernel/radio.ts";
import { isSegment, Pipe } from "./pipe.ts";
import type { RadioPlatform } from "./platform.ts";
import { DROP_MS, isAddress, type RoomNotice, type RoomRequest, type Segment } from "./protocol.ts";

/** These two keep under the relay's 60 frames a second and burst of 200, even if frames bunch up on the way. */
const FRAME_MS = 20;
const BURST = 50;
/** In base 64, and with seven segments' fields, this fits the relay's 16 KiB. */
const FRAME_BYTES = 10_500;
/** An acknowledgement waits this long for bytes to go with. */
const ACKNOWLEDGE_MS = 200;
/** The phone's own flow control keeps a pipe well below this. */
const MAX_PIPE_BYTES = 2 << 20;

interface Neighbour {
  readonly address: string;
  /** The phone's number for the pipe. */
  readonly id: number;
  readonly pipe: Pipe;
  /** While it is out of reach, this calls off the loss of its pipe. */
  reprieve: (() => void) | null;
}

export class Neighbours {
  readonly #platform: RadioPlatform;
  readonly #send: (request: RoomRequest) => void;
  readonly #changed: () => void;
  readonly #all = new Map<string, Neighbour>();
  /** A frame may go at this time, or at any time after it. */
  #freeAt = -Infinity;
  #timer: { readonly at: number; readonly cancel: () => void } | null = null;

  constructor(platform: RadioPlatform, send: (request: RoomRequest) => void, changed: () => void) {
    this.#platform = platform;
    this.#send = send;
    this.#changed = changed;
  }

  /** How many the phone knows of, and how many of those are out of reach for now. */
  get counts(): { inRange: number; away: number } {
    const known = [...this.#all.values()].filter(({ pipe }) => pipe.theirs);
    return { inRange: known.length, away: known.filter(({ reprieve }) => reprieve).length };
  }

  /** How many bytes have yet to be acknowledged. */
  get unacknowledged(): number {
    return [...this.#all.values()].reduce((sum, { pipe }) => sum + pipe.size, 0);
  }

  write(id: number, bytes: Int8Array): void {
    const neighbour = [...this.#all.values()].find((candidate) => candidate.id === id);
    if (neighbour && neighbour.pipe.size + bytes.length > MAX_PIPE_BYTES) this.#renew(neighbour);
    else neighbour?.pipe.write(bytes);
    this.#pump();
  }

  hear(notice: RoomNotice): void {
    const neighbour = this.#all.get(notice.address);
    if (notice.type === "here") this.#meet(notice.address);
    else if (!neighbour) return;
    else if (notice.type === "away") this.#miss(neighbour);
    else if (notice.type === "left") this.#lose(neighbour);
    else if (notice.type === "segment" && isSegment(notice.segment)) this.#receive(neighbour, notice.segment);
    this.#pump();
  }

  /** Our own connection has dropped. */
  missAll(): void {
    for (const neighbour of this.#all.values()) this.#miss(neighbour);
  }

  /** Ends every pipe, and opens new ones to those in reach. */
  renewAll(): void {
    for (const neighbour of [...this.#all.values()]) this.#renew(neighbour);
    this.#pump();
  }

  loseAll(): void {
    for (const neighbour of this.#all.values()) this.#lose(neighbour);
    this.#timer?.cancel();
  }

  #meet(address: string): Neighbour | undefined {
    let neighbour = this.#all.get(address);
    // Those who are away may have given up their places to others.
    if (!neighbour && isAddress(address) && this.#all.size < 2 * MAX_PHONES) {
      const name = this.#platform.secret().slice(0, 12);
      neighbour = { address, id: Number.parseInt(name, 16), pipe: new Pipe(name), reprieve: null };
      this.#all.set(address, neighbour);
    }
    neighbour?.reprieve?.();
    neighbour?.pipe.rewind();
    if (neighbour) neighbour.reprieve = null;
    return neighbour;
  }

  #miss(neighbour: Neighbour): void {
    neighbour.reprieve ??= this.#platform.after(DROP_MS + this.#platform.redialMs, () => {
      this.#lose(neighbour);
      this.#changed();
    });
  }

  #lose({ address, id, pipe, reprieve }: Neighbour): void {
    reprieve?.();
    this.#all.delete(address);
    if (pipe.theirs) this.#platform.emit({ type: "radio", action: "lost", pipe: id });
  }

  #renew(neighbour: Neighbour): Neighbour | undefined {
    this.#lose(neighbour);
    return neighbour.reprieve ? undefined : this.#meet(neighbour.address);
  }

  #receive(from: Neighbour, segment: Segment): void {
    const isForUs = ({ pipe }: Neighbour): boolean => segment.yours === "" || segment.yours === pipe.mine;
    // A segment for a pipe that we have given up is dropped. Our greeting will tell its sender so.
    if (!isForUs(from)) return;
    const neighbour = from.pipe.theirs && from.pipe.theirs !== segment.mine ? this.#renew(from) : from;
    if (!neighbour || !isForUs(neighbour)) return;
    const { id, address, pipe } = neighbour;
    if (!pipe.theirs) {
      pipe.theirs = segment.mine;
      pipe.rewind();
      this.#platform.emit({ type: "radio", action: "found", pipe: id, address });
    }
    const data = pipe.receive(segment);
    if (data.length > 0) this.#platform.emit({ type: "radio", action: "data", pipe: id, data });
  }

  /** Sends at once what the limits allow, and sets the timer for the rest. */
  #pump(isDue = false): void {
    const now = this.#platform.now();
    for (let acknowledges = isDue; ; acknowledges = false) {
      const waiting = [...this.#all.values()].filter(
        ({ pipe, reprieve }) => !reprieve && (pipe.isUrgent || pipe.isOwing),
      );
      if (waiting.length === 0) return;
      const isWanted = acknowledges || waiting.some(({ pipe }) => pipe.isUrgent);
      if (!isWanted || now < this.#freeAt) {
        this.#pumpAt(isWanted ? this.#freeAt : now + ACKNOWLEDGE_MS);
        return;
      }
      this.#freeAt = Math.max(this.#freeAt, now - BURST * FRAME_MS) + FRAME_MS;
      const room = Math.floor(FRAME_BYTES / waiting.length);
      this.#send({ type: "transmit", segments: waiting.map(({ address, pipe }) => [address, pipe.take(room)]) });
    }
  }

  #pumpAt(at: number): void {
    if (this.#timer && this.#timer.at <= at) return;
    this.#timer?.cancel();
    const cancel = this.#platform.after(at - this.#platform.now(), () => {
      this.#timer = null;
      this.#pump(true);
    });
    this.#timer = { at, cancel };
  }
}

/** The talk between two players: they check tokens, agree on a seed, and bring each other's logs up to date. */
import {
  type Bond,
  digest,
  type Hello,
  isDigest,
  isRevised,
  MAX_FAREWELL_SIZE,
  MAX_FRAME_BYTES,
  type Messages,
  type Packet,
  REVISION,
  type Sync,
} from "./protocol.ts";
import { isMessage, type Seat } from "./seat.ts";
import { TEXTS, versionsDiffer } from "./texts.ts";

/** What one player may send in a match, in characters as stored. Both logs then fit a browser's storage with ease. */
const MAX_LOG_SIZE = 500_000;
/** What storing or sending a message adds to its length. */
const OVERHEAD = 8;
const MAX_BATCH_SIZE = MAX_FRAME_BYTES / 2;
/** A seed has as many hex digits as `Random` has bits for. */
const SEED_DIGITS = 12;

export interface ExchangeListener {
  transmit(packet: Packet): void;
  /** The seat has changed and must be saved now. */
  save(): void;
  /** From now on, nobody else may have the other seat. */
  bonded(bond: Bond): void;
  /** `phase` or `unsent` has changed. */
  progressed(): void;
  logged(seat: number, data: string): void;
  /** The match is over, for this reason. */
  ended(text: string): void;
}

/** How far the present meeting has got. Every new connection of either player begins another. */
export type Phase = "alone" | "greeted" | "outdated" | "trusted" | "synced";

export class Exchange {
  phase: Phase = "alone";
  readonly #seat: Seat;
  readonly #version: string;
  readonly #listener: ExchangeListener;
  /** The number and the size of the messages of each seat. */
  readonly #counts = [0, 0];
  readonly #sizes = [0, 0];
  #meeting: Bond = { partner: "", seat: 0 };
  #getsReceipts = false;
  /** A page of the first release sends no receipts, so what has been passed on to one is taken to have arrived. */
  #presumed = 0;

  constructor(seat: Seat, version: string, listener: ExchangeListener) {
    this.#seat = seat;
    this.#version = version;
    this.#listener = listener;
    for (const [from, data] of seat.log) this.#count(from, data);
    if (seat.confirmed === undefined) this.#presumed = this.#sent;
  }

  /** How many of our messages are not known to have reached the other player. */
  get unsent(): number {
    return this.#sent - Math.max(this.#seat.confirmed ?? 0, this.#presumed);
  }

  get #sent(): number {
    return this.#counts[this.#seat.bond?.seat ?? 0];
  }

  /** The relay has put someone in the other seat. A stranger is told nothing, not even our token. */
  meet(offer: Bond): void {
    const { bond } = this.#seat;
    this.phase = "alone";
    if (bond && bond.partner !== offer.partner) return;
    this.#meeting = bond ?? offer;
    this.phase = "greeted";
    this.#listener.transmit(this.#greeting(this.#meeting));
  }

  /**
   * Our whole side of a last meeting, which needs no answers: a relay can play it to a partner who comes back after
   * we have gone. Empty if the players were never paired, or if it is too long for a relay to keep.
   */
  farewell(): Packet[] {
    const { bond, seed, share, confirmed = 0 } = this.#seat;
    if (!bond || seed === null) return [];
    const packets: Packet[] = [
      this.#greeting(bond),
      { type: "sync", share, have: this.#counts[1 - bond.seat] },
      ...this.#batches(confirmed),
      { type: "bye" },
    ];
    return JSON.stringify(packets).length <= MAX_FAREWELL_SIZE ? packets : [];
  }

  /** Takes a packet, which may hold anything at all. One that is out of place is ignored. */
  receive(packet: Packet | undefined): void {
    if (packet?.type === "hello" && this.phase === "greeted") this.#hello(packet);
    else if (packet?.type === "sync" && this.phase === "trusted") this.#sync(packet);
    else if (packet?.type === "messages" && this.phase === "synced") this.#messages(packet);
    else if (packet?.type === "receipt" && this.phase === "synced") this.#receipt(packet.have);
    else if (packet?.type === "bye" && (this.phase === "trusted" || this.phase === "synced"))
      this.#listener.ended(TEXTS.left);
  }

  /** Logs a message of our own, and passes it on if the other player is here. */
  send(data: string): void {
    const { bond, seed } = this.#seat;
    if (!bond || seed === null) return;
    const from = this.#sent;
    if (!this.#append(bond.seat, [data])) return;
    if (this.phase === "synced") this.#pass([{ type: "messages", from, data: [data] }]);
    this.#listener.progressed();
  }

  #greeting({ seat }: Bond): Hello {
    const { token, share } = this.#seat;
    return { type: "hello", revision: REVISION, token, version: this.#version, seat, commitment: digest(share) };
  }

  #hello(hello: Hello): void {
    const { token, version, seat: theirSeat, commitment } = hello;
    const seat = this.#seat;
    const meeting = this.#meeting;
    if (!isDigest(token) || digest(token) !== meeting.partner || typeof version !== "string") return;
    if (version !== this.#version) {
      // In the middle of a match, one player has reloaded into an update. It goes on once the other has too.
      if (seat.seed === null) this.#listener.ended(versionsDiffer(this.#version, version));
      else this.#reach("outdated");
    } else if (
      theirSeat !== 1 - meeting.seat ||
      !isDigest(commitment) ||
      commitment !== (seat.commitment ?? commitment)
    ) {
      this.#listener.ended(TEXTS.broken);
    } else {
      // Their commitment is saved before our share is shown, so neither can pick a share to suit the other's.
      seat.bond = meeting;
      seat.commitment = commitment;
      this.#getsReceipts = isRevised(hello);
      this.#listener.save();
      this.#listener.bonded(meeting);
      this.#reach("trusted");
      this.#listener.transmit({ type: "sync", share: seat.share, have: this.#counts[theirSeat] });
    }
  }

  #sync({ share, have }: Sync): void {
    const seat = this.#seat;
    const ours = this.#meeting.seat;
    if (!isDigest(share) || digest(share) !== seat.commitment || !Number.isInteger(have) || have < 0) {
      this.#listener.ended(TEXTS.broken);
    } else if (have > this.#counts[ours]) {
      this.#listener.ended(TEXTS.forgotten);
    } else {
      const shares = ours === 0 ? seat.share + share : share + seat.share;
      seat.seed = Number.parseInt(digest(shares).slice(0, SEED_DIGITS), 16);
      seat.confirmed = have;
      this.#presumed = 0;
      this.#listener.save();
      this.#pass(this.#batches(have));
      this.#reach("synced");
    }
  }

  /** Our messages from the one numbered `have`, in packets that a relay takes. */
  #batches(have: number): Messages[] {
    const own = this.#seat.log.filter(([from]) => from === this.#seat.bond?.seat).map(([, data]) => data);
    const batches: Messages[] = [];
    for (let from = Math.max(0, have), to = from; from < own.length; from = to) {
      for (let size = 0; to < own.length && size < MAX_BATCH_SIZE; to++) size += own[to].length + OVERHEAD;
      batches.push({ type: "messages", from, data: own.slice(from, to) });
    }
    return batches;
  }

  #pass(batches: readonly Messages[]): void {
    if (!this.#getsReceipts) this.#presumed = this.#sent;
    for (const batch of batches) this.#listener.transmit(batch);
  }

  /** Keeps what comes next in their log. A repeat is dropped, and so is anything after a gap. */
  #messages({ from, data }: Messages): void {
    const theirs = 1 - this.#meeting.seat;
    const known = Number.isInteger(from) ? this.#counts[theirs] - from : -1;
    if (known >= 0 && Array.isArray(data) && data.every(isMessage)) {
      const isKept = this.#append(theirs, data.slice(known));
      if (isKept && this.#getsReceipts) this.#listener.transmit({ type: "receipt", have: this.#counts[theirs] });
    }
  }

  #receipt(have: number): void {
    if (!Number.isInteger(have) || have <= (this.#seat.confirmed ?? 0) || have > this.#sent) return;
    this.#seat.confirmed = have;
    this.#listener.save();
    this.#listener.progressed();
  }

  /** False if the log is full, which ends the match. */
  #append(from: number, messages: readonly string[]): boolean {
    for (const data of messages) {
      this.#count(from, data);
      this.#seat.log.push([from, data]);
    }
    if (this.#sizes[from] > MAX_LOG_SIZE) {
      this.#listener.ended(TEXTS.tooLong);
      return false;
    }
    this.#listener.save();
    for (const data of messages) this.#listener.logged(from, data);
    return true;
  }

  #count(from: number, data: string): void {
    this.#counts[from]++;
    this.#sizes[from] += data.length + OVERHEAD;
  }

  #reach(phase: Phase): void {
    this.phase = phase;
    this.#listener.progressed();
  }
}

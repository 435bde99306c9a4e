/** The talk between two players: they check tokens, agree on a seed, and bring each other's logs up to date. */
import {
  type Bond,
  digest,
  type Hello,
  isDigest,
  MAX_FRAME_BYTES,
  type Messages,
  type Packet,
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
  /** `phase` has changed. */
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

  constructor(seat: Seat, version: string, listener: ExchangeListener) {
    this.#seat = seat;
    this.#version = version;
    this.#listener = listener;
    for (const [from, data] of seat.log) this.#count(from, data);
  }

  /** The relay has put someone in the other seat. A stranger is told nothing, not even our token. */
  meet(offer: Bond): void {
    const { bond, token, share } = this.#seat;
    this.phase = "alone";
    if (bond && bond.partner !== offer.partner) return;
    this.#meeting = bond ?? offer;
    this.phase = "greeted";
    const { seat } = this.#meeting;
    this.#listener.transmit({ type: "hello", token, version: this.#version, seat, commitment: digest(share) });
  }

  /** Takes a packet, which may hold anything at all. One that is out of place is ignored. */
  receive(packet: Packet | undefined): void {
    if (packet?.type === "hello" && this.phase === "greeted") this.#hello(packet);
    else if (packet?.type === "sync" && this.phase === "trusted") this.#sync(packet);
    else if (packet?.type === "messages" && this.phase === "synced") this.#messages(packet);
    else if (packet?.type === "bye" && (this.phase === "trusted" || this.phase === "synced"))
      this.#listener.ended(TEXTS.left);
  }

  /** Logs a message of our own, and passes it on if the other player is here. */
  send(data: string): void {
    const { bond, seed } = this.#seat;
    if (!bond || seed === null) return;
    const from = this.#counts[bond.seat];
    if (this.#append(bond.seat, [data]) && this.phase === "synced") {
      this.#listener.transmit({ type: "messages", from, data: [data] });
    }
  }

  #hello({ token, version, seat: theirSeat, commitment }: Hello): void {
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
      this.#listener.save();
      this.#resend(have);
      this.#reach("synced");
    }
  }

  #resend(have: number): void {
    const own = this.#seat.log.filter(([from]) => from === this.#meeting.seat).map(([, data]) => data);
    for (let from = have, to = have; from < own.length; from = to) {
      for (let size = 0; to < own.length && size < MAX_BATCH_SIZE; to++) size += own[to].length + OVERHEAD;
      this.#listener.transmit({ type: "messages", from, data: own.slice(from, to) });
    }
  }

  /** Keeps what comes next in their log. A repeat is dropped, and so is anything after a gap. */
  #messages({ from, data }: Messages): void {
    const theirs = 1 - this.#meeting.seat;
    const known = Number.isInteger(from) ? this.#counts[theirs] - from : -1;
    if (known >= 0 && Array.isArray(data) && data.every(isMessage)) {
      this.#append(theirs, data.slice(known));
    }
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

/** One link from opening to closing: it deals with the relay, and tells the phone how things stand. */
import { encode } from "uqr";
import type { LinkMode, LinkState } from "../kernel/link.ts";
import { Exchange } from "./exchange.ts";
import { gameKey, isLoopback, type Platform, type Wire, type WireListener } from "./platform.ts";
import { isCode, isRevised, type Notice, type Packet, PROTOCOL, REVISION, type Refusal } from "./protocol.ts";
import { decodeMessage, encodeMessage, newSeat, type Seat } from "./seat.ts";
import { resumable, TEXTS } from "./texts.ts";

const CODES = 1_000_000;

/**
 * A connection outlives its link when the player leaves a match: the phone is told at once that the link is closed, but
 * the wire stays until the other player has had the last messages and has answered the goodbye.
 */
export class Connection implements WireListener {
  readonly id: number;
  readonly #platform: Platform;
  readonly #seat: Seat;
  readonly #exchange: Exchange;
  /** Whether this player made the code up, so that it is theirs to withdraw. */
  readonly #isHost: boolean;
  #wire: Wire | null = null;
  #isClosed = false;
  #mode: LinkMode;
  #code: string;
  #qr: string[] = [];
  #waitingText: string = TEXTS.waiting;
  #joined = false;
  #takesFarewells = false;
  #trouble: string | null = null;
  #reported = "";

  /** `kept` is the seat that this player already has at that code. */
  constructor(platform: Platform, id: number, mode: LinkMode, code: string, kept: Seat | null = null) {
    this.id = id;
    this.#platform = platform;
    this.#isHost = mode === "host";
    this.#mode = kept ? "meet" : mode;
    this.#code = mode === "host" ? this.#newCode() : code;
    this.#seat = kept ?? newSeat(platform.secret);
    this.#exchange = new Exchange(this.#seat, platform.game.version, {
      transmit: (packet) => this.#transmit(packet),
      save: () => platform.seats.save(this.#code, this.#seat),
      bonded: (bond) => this.#wire?.send({ type: "keep", bond }),
      progressed: () => this.#progressed(),
      logged: (seat, data) => this.#deliver(seat, data, false),
      ended: (text) => this.#end(text),
    });
    if (!isCode(this.#code)) this.#disconnect(TEXTS.badCode);
    else if (kept?.ending === "ended") this.#disconnect(TEXTS.ended);
    else this.#wire = platform.dial(this);
    if (kept?.ending) this.#tell("closed", TEXTS.ended);
    this.#report();
    for (const [seat, data] of this.#seat.log) this.#deliver(seat, data, true);
  }

  send(data: Int8Array): void {
    if (!this.#isClosed) this.#exchange.send(encodeMessage(data));
  }

  /** Gives up the seat, and tells the other player: now, or as soon as they can be reached. */
  leave(): void {
    if (this.#isClosed) return;
    if (this.#seat.seed === null) {
      if (this.#isHost) this.#leaveFarewell();
      this.#end("");
      return;
    }
    this.#seat.ending = "leaving";
    this.#platform.seats.save(this.#code, this.#seat);
    this.#tell("closed", "");
    this.#leaveFarewell();
    this.#progressed();
  }

  /** Disconnects but keeps the seat, so that the same code resumes the match. */
  hangUp(): void {
    if (!this.#isClosed) this.#disconnect("");
  }

  opened(): void {
    const { token, bond } = this.#seat;
    const game = gameKey(this.#platform.game);
    this.#wire?.send({
      type: "join",
      protocol: PROTOCOL,
      revision: REVISION,
      game,
      code: this.#code,
      mode: this.#mode,
      token,
      bond,
    });
  }

  received(notice: Notice): void {
    if (notice.type === "joined") this.#admitted(notice.origin, isRevised(notice));
    else if (notice.type === "peer") this.#exchange.meet({ partner: notice.id, seat: notice.seat });
    else if (notice.type === "gone") this.#exchange.phase = "alone";
    else if (notice.type === "packet") this.#exchange.receive(notice.packet);
    else if (notice.type === "refused") this.#refused(notice.reason, String(notice.text));
    this.#report();
  }

  dropped(): void {
    this.#joined = false;
    this.#exchange.phase = "alone";
    this.#report();
  }

  unreachable(text: string, final: boolean): void {
    this.#trouble = text;
    if (final && this.#seat.seed === null) this.#disconnect(text);
    this.#report();
  }

  #admitted(origin: string | undefined, takesFarewells: boolean): void {
    // From here on the code is ours, whoever is first to return to a restarted relay.
    this.#mode = "meet";
    this.#joined = true;
    this.#takesFarewells = takesFarewells;
    this.#trouble = null;
    this.#platform.seats.save(this.#code, this.#seat);
    const address = this.#seat.bond ? null : this.#platform.invitation(this.#code, origin);
    const isNearby = address !== null && isLoopback(address);
    this.#waitingText = isNearby ? TEXTS.waitingNearby : TEXTS.waiting;
    this.#qr = address && !isNearby ? encode(address, { border: 0 }).data.map((row) => row.map(Number).join("")) : [];
    if (this.#seat.ending) this.#leaveFarewell();
  }

  #progressed(): void {
    if (this.#seat.ending && this.#exchange.phase === "synced") this.#sayBye();
    this.#report();
  }

  /** The match is over, and nothing more is owed to the other player. */
  #end(text: string): void {
    const seat = this.#seat;
    if (!this.#wire) return;
    this.#sayBye();
    if (seat.seed === null) {
      this.#platform.seats.remove(this.#code);
    } else {
      this.#leaveFarewell();
      // The seat is kept only to tell whoever opens the invitation again that the match has ended.
      this.#platform.seats.save(this.#code, { ...seat, log: [], confirmed: 0, ending: "ended" });
    }
    this.#disconnect(text);
  }

  #sayBye(): void {
    if (this.#exchange.phase !== "alone") this.#transmit({ type: "bye" });
  }

  #leaveFarewell(): void {
    if (this.#joined && this.#takesFarewells) this.#wire?.send({ type: "leave", packets: this.#exchange.farewell() });
  }

  #transmit(packet: Packet): void {
    this.#wire?.send({ type: "packet", packet });
  }

  #disconnect(text: string): void {
    this.#wire?.close();
    this.#wire = null;
    this.#platform.seats.release?.(this.#code);
    this.#tell("closed", text);
  }

  /** The relay hangs up after a refusal. Where another try can succeed, the wire is left to make it. */
  #refused(reason: Refusal, text: string): void {
    if (reason === "taken" && this.#mode === "host") this.#code = this.#newCode();
    else if (reason !== "rate") this.#disconnect(this.#seat.seed === null ? text : resumable(text, this.#code));
  }

  #newCode(): string {
    return String(CODES + (Number.parseInt(this.#platform.secret().slice(0, 12), 16) % CODES)).slice(1);
  }

  #report(): void {
    const { phase } = this.#exchange;
    if (phase === "synced") this.#tell("linked", TEXTS.linked);
    else if (phase === "outdated") this.#tell("interrupted", TEXTS.updated);
    else if (this.#seat.seed !== null) this.#tell("interrupted", this.#joined ? TEXTS.away : TEXTS.reconnecting);
    else if (this.#joined) this.#tell("waiting", this.#waitingText);
    else this.#tell("connecting", this.#trouble ?? TEXTS.connecting);
  }

  #tell(state: LinkState, text: string): void {
    const { unsent } = this.#exchange;
    if (this.#isClosed || this.#reported === state + text + unsent) return;
    this.#reported = state + text + unsent;
    this.#isClosed = state === "closed";
    const { bond, seed } = this.#seat;
    const status = {
      state,
      text,
      // A code that we made up may yet turn out to be in use.
      code: this.#mode === "host" ? "" : this.#code,
      qr: state === "waiting" ? this.#qr : [],
      seat: bond && seed !== null ? bond.seat : -1,
      seed: seed ?? 0,
      unsent,
    };
    this.#platform.emit({ type: "link", id: this.id, status });
  }

  #deliver(seat: number, data: string, replayed: boolean): void {
    if (this.#isClosed) return;
    this.#platform.emit({ type: "link", id: this.id, message: { seat, data: decodeMessage(data), replayed } });
  }
}

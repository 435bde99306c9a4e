/** One link from opening to closing: it deals with the relay, and tells the phone how things stand. */
import { encode } from "uqr";
import type { LinkMode, LinkState } from "../kernel/link.ts";
import { Exchange } from "./exchange.ts";
import { gameKey, isLoopback, type Platform, type Wire, type WireListener } from "./platform.ts";
import { isCode, type Notice, PROTOCOL, type Refusal } from "./protocol.ts";
import { decodeMessage, encodeMessage, newSeat, type Seat } from "./seat.ts";
import { resumable, TEXTS } from "./texts.ts";

const CODES = 1_000_000;

export class Connection implements WireListener {
  readonly id: number;
  readonly #platform: Platform;
  readonly #seat: Seat;
  readonly #exchange: Exchange;
  #wire: Wire | null = null;
  #mode: LinkMode;
  #code: string;
  #qr: string[] = [];
  #waitingText: string = TEXTS.waiting;
  #joined = false;
  #trouble: string | null = null;
  #reported = "";

  constructor(platform: Platform, id: number, mode: LinkMode, code: string) {
    const kept = mode !== "host" && isCode(code) ? platform.seats.load(code) : null;
    this.id = id;
    this.#platform = platform;
    this.#mode = kept ? "meet" : mode;
    this.#code = mode === "host" ? this.#newCode() : code;
    this.#seat = kept ?? newSeat(platform.secret);
    this.#exchange = new Exchange(this.#seat, platform.game.version, {
      transmit: (packet) => this.#wire?.send({ type: "packet", packet }),
      save: () => platform.seats.save(this.#code, this.#seat),
      bonded: (bond) => this.#wire?.send({ type: "keep", bond }),
      progressed: () => this.#report(),
      logged: (seat, data) => this.#deliver(seat, data, false),
      ended: (text) => this.leave(text),
    });
    if (!isCode(this.#code)) {
      this.#tell("closed", TEXTS.badCode);
      return;
    }
    this.#wire = platform.dial(this);
    this.#report();
    for (const [seat, data] of this.#seat.log) this.#deliver(seat, data, true);
  }

  send(data: Int8Array): void {
    if (this.#wire) this.#exchange.send(encodeMessage(data));
  }

  /** Gives up the seat, and tells the other player. */
  leave(text = ""): void {
    if (!this.#wire) return;
    if (this.#exchange.phase !== "alone") this.#wire.send({ type: "packet", packet: { type: "bye" } });
    this.#platform.seats.remove(this.#code);
    this.hangUp(text);
  }

  /** Disconnects but keeps the seat, so that the same code resumes the match. */
  hangUp(text = ""): void {
    if (!this.#wire) return;
    this.#wire.close();
    this.#wire = null;
    this.#tell("closed", text);
  }

  opened(): void {
    const { token, bond } = this.#seat;
    const game = gameKey(this.#platform.game);
    this.#wire?.send({ type: "join", protocol: PROTOCOL, game, code: this.#code, mode: this.#mode, token, bond });
  }

  received(notice: Notice): void {
    if (notice.type === "joined") this.#admitted(notice.origin);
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
    if (final && this.#seat.seed === null) this.hangUp(text);
    this.#report();
  }

  #admitted(origin: string | undefined): void {
    // From here on the code is ours, whoever is first to return to a restarted relay.
    this.#mode = "meet";
    this.#joined = true;
    this.#trouble = null;
    this.#platform.seats.save(this.#code, this.#seat);
    const address = this.#seat.bond ? null : this.#platform.invitation(this.#code, origin);
    this.#waitingText = address && isLoopback(address) ? TEXTS.waitingNearby : TEXTS.waiting;
    this.#qr = address ? encode(address, { border: 0 }).data.map((row) => row.map(Number).join("")) : [];
  }

  /** The relay hangs up after a refusal. Where another try can succeed, the wire is left to make it. */
  #refused(reason: Refusal, text: string): void {
    if (reason === "taken" && this.#mode === "host") this.#code = this.#newCode();
    else if (reason !== "rate") this.hangUp(this.#seat.seed === null ? text : resumable(text, this.#code));
  }

  #newCode(): string {
    return String(CODES + (Number.parseInt(this.#platform.secret().slice(0, 12), 16) % CODES)).slice(1);
  }

  #report(): void {
    if (!this.#wire) return;
    const { phase } = this.#exchange;
    if (phase === "synced") this.#tell("linked", TEXTS.linked);
    else if (phase === "outdated") this.#tell("interrupted", TEXTS.updated);
    else if (this.#seat.seed !== null) this.#tell("interrupted", this.#joined ? TEXTS.away : TEXTS.reconnecting);
    else if (this.#joined) this.#tell("waiting", this.#waitingText);
    else this.#tell("connecting", this.#trouble ?? TEXTS.connecting);
  }

  #tell(state: LinkState, text: string): void {
    if (this.#reported === state + text) return;
    this.#reported = state + text;
    const { bond, seed } = this.#seat;
    const status = {
      state,
      text,
      // A code that we made up may yet turn out to be in use.
      code: this.#mode === "host" ? "" : this.#code,
      qr: state === "waiting" ? this.#qr : [],
      seat: bond && seed !== null ? bond.seat : -1,
      seed: seed ?? 0,
    };
    this.#platform.emit({ type: "link", id: this.id, status });
  }

  #deliver(seat: number, data: string, replayed: boolean): void {
    this.#platform.emit({ type: "link", id: this.id, message: { seat, data: decodeMessage(data), replayed } });
  }
}

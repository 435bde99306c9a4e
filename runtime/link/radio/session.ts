/** A phone's stay in a Bluetooth room. Commands come from a stranger's code, so each is checked here. */
import type { LinkMode } from "../../kernel/link.ts";
import type { RadioCommand } from "../../kernel/radio.ts";
import type { Wire } from "../platform.ts";
import { isCode, type Notice, type Refusal } from "../protocol.ts";
import { TEXTS } from "../texts.ts";
import { Neighbours } from "./neighbours.ts";
import type { RadioPlatform } from "./platform.ts";
import { isAddress, ROOM_PROTOCOL } from "./protocol.ts";

/** A phone that leaves stays this long, at most, to see its last bytes arrive. */
const LINGER_MS = 2000;
const CODES = 1_000_000;

export interface RoomStatus {
  /** `interrupted` follows `inside`, until the relay is reached again. */
  readonly state: "connecting" | "inside" | "interrupted" | "closed";
  /** What is wrong, for the player to read, or empty. */
  readonly trouble: string;
  readonly code: string;
  /** Where other devices reach the relay's server, if it knows. */
  readonly origin?: string;
  /** The other phones that the game can see, and how many of them are out of reach for now. */
  readonly inRange: number;
  readonly away: number;
}

export interface Entry {
  readonly mode: LinkMode;
  /** Ignored for a host, who makes one up. */
  readonly code: string;
  readonly address: string;
}

export class RadioSession {
  readonly #platform: RadioPlatform;
  readonly #report: (status: RoomStatus) => void;
  readonly #neighbours: Neighbours;
  readonly #token: string;
  readonly #wire: Wire | undefined;
  #entry: Entry;
  #standing: Pick<RoomStatus, "state" | "trouble" | "origin"> = { state: "connecting", trouble: "" };
  #reported = "";
  /** Once it is leaving, this calls off the deadline. */
  #linger: (() => void) | null = null;

  /** `report` hears of each change of the status. */
  constructor(platform: RadioPlatform, entry: Entry, report: (status: RoomStatus) => void = () => {}) {
    this.#platform = platform;
    this.#report = report;
    this.#token = platform.secret();
    this.#entry = entry.mode === "host" ? { ...entry, code: this.#newCode() } : entry;
    this.#neighbours = new Neighbours(
      platform,
      (request) => this.#wire?.send(request),
      () => this.#changed(),
    );
    if (!isCode(this.#entry.code)) {
      this.#standing = { state: "closed", trouble: TEXTS.badCode };
      return;
    }
    if (!isAddress(entry.address)) this.#rename();
    this.#wire = platform.dial({
      opened: () => this.#wire?.send({ type: "enter", protocol: ROOM_PROTOCOL, token: this.#token, ...this.#entry }),
      received: (notice) => this.#hear(notice),
      dropped: () => {
        if (this.#standing.state === "inside") this.#standing = { ...this.#standing, state: "interrupted" };
        this.#neighbours.missAll();
        this.#changed();
      },
      unreachable: (trouble, final) => {
        this.#standing = { ...this.#standing, trouble };
        if (final) this.close(trouble);
        this.#changed();
      },
    });
  }

  get status(): RoomStatus {
    return { ...this.#standing, code: this.#entry.code, ...this.#neighbours.counts };
  }

  /** How many bytes it keeps, in case they must be sent again. */
  get unacknowledged(): number {
    return this.#neighbours.unacknowledged;
  }

  command(command: RadioCommand): void {
    if (command.action === "restart") this.#neighbours.renewAll();
    else if (command.action === "send" && command.data instanceof Int8Array)
      this.#neighbours.write(command.pipe, command.data);
  }

  /** Closes once the others have what was sent. */
  leave(): void {
    this.#linger ??= this.#platform.after(LINGER_MS, () => this.close());
    this.#changed();
  }

  /** Gives up its place now. */
  close(trouble = ""): void {
    const { state } = this.#standing;
    if (state === "closed") return;
    this.#standing = { state: "closed", trouble };
    this.#linger?.();
    if (state === "inside") this.#wire?.send({ type: "exit" });
    this.#wire?.close();
    this.#neighbours.loseAll();
    this.#changed();
  }

  #hear(notice: Notice): void {
    if (notice.type === "joined") {
      // From here on the code is ours, whoever is first to return to a restarted relay.
      this.#entry = { ...this.#entry, mode: "meet" };
      this.#standing = { state: "inside", trouble: "", origin: notice.origin };
    } else if (notice.type === "refused") this.#refused(notice.reason, String(notice.text));
    else if ("address" in notice) this.#neighbours.hear(notice);
    this.#changed();
  }

  /** The relay hangs up after a refusal, and the wire then dials again. */
  #refused(reason: Refusal, text: string): void {
    if (reason === "taken") this.#entry = { ...this.#entry, code: this.#newCode() };
    else if (reason === "clash") this.#rename();
    else if (reason !== "rate") this.close(text);
  }

  #rename(): void {
    const address = this.#platform.secret().slice(0, 12).toUpperCase();
    this.#entry = { ...this.#entry, address };
    this.#platform.emit({ type: "radio", action: "renamed", address });
  }

  #newCode(): string {
    return `${Number.parseInt(this.#platform.secret().slice(0, 12), 16) % CODES}`.padStart(6, "0");
  }

  #changed(): void {
    if (this.#linger && this.unacknowledged === 0) this.close();
    const { status } = this;
    const summary = JSON.stringify(status);
    if (summary === this.#reported) return;
    this.#reported = summary;
    this.#report(status);
  }
}

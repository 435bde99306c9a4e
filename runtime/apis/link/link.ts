/**
 * Link, our extension to MIDP: ordered messages between two phones. The host does the connecting and the keeping.
 * @unsaved Only cartridges have it.
 */
import { checkArgument, checkState } from "../../java/lang/check.ts";
import { WaitQueue } from "../../kernel/fiber.ts";
import {
  INVITATION_PROPERTY,
  type LinkEvent,
  type LinkMessage,
  type LinkMode,
  type LinkStatus,
  MAX_MESSAGE_BYTES,
  RESUMABLE_PROPERTY,
} from "../../kernel/link.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import type { Task } from "../../kernel/task.ts";

const links = perPhone((): { count: number; latest?: Link } => ({ count: 0 }));

/**
 * A connection to one other phone that runs the same version of the game. Each player's messages arrive once and in
 * order, across lost connections and reloads. A phone has one link at a time.
 *
 * ```ts
 * const link = Link.invited() ?? Link.host();
 * while (link.getStatus().state !== "closed") {
 *   const message = yield* link.read();
 *   if (message) this.play(message.seat, message.data);
 *   this.repaint();
 * }
 * ```
 */
export class Link {
  readonly #phone = Phone.current;
  readonly #id = ++links().count;
  readonly #unread: LinkEvent[] = [];
  readonly #arrival = new WaitQueue();
  #status: LinkStatus;

  private constructor(mode: LinkMode, code: string) {
    links().latest?.close();
    links().latest = this;
    this.#status = { state: "connecting", text: "", code, qr: [], seat: -1, seed: 0 };
    this.#phone.listen("link", (event) => {
      if (event.id !== this.#id) return;
      this.#unread.push(event);
      this.#arrival.wakeAll();
    });
    this.#phone.host.link({ type: "open", id: this.#id, mode, code });
  }

  /** Makes up a code, and waits for someone to join with it. */
  static host(): Link {
    return new Link("host", "");
  }

  /** Joins the player who is waiting with this six-digit code, or resumes our match with that code. */
  static join(code: string): Link {
    return new Link("join", code);
  }

  /**
   * The link that the game was opened for, by an invitation or by a reload during a match. Otherwise null, as it is
   * once any link has been opened. Call it when the game starts.
   */
  static invited(): Link | null {
    const code = Phone.current.setup.properties[INVITATION_PROPERTY];
    return code && !links().count ? new Link("meet", code) : null;
  }

  /**
   * The code of a match that this player was still in when the game last ended, for `Link.join`. Otherwise null, as it
   * is once any link has been opened.
   */
  static resumable(): string | null {
    return (!links().count && Phone.current.setup.properties[RESUMABLE_PROPERTY]) || null;
  }

  /** How the link stood when `read` last returned. */
  getStatus(): LinkStatus {
    return this.#status;
  }

  /**
   * Sends up to 1024 bytes, now or as soon as the other player is back. It also comes back from `read`, so both
   * players' moves can take one path. Throws IllegalStateException before the players are paired.
   */
  send(data: Int8Array): void {
    checkState(this.#status.seat >= 0, "The link is not paired");
    checkArgument(data.length <= MAX_MESSAGE_BYTES, "The message is too long");
    this.#phone.host.link({ type: "send", id: this.#id, data: data.slice() });
  }

  /**
   * Waits for the next message of either player: `yield* link.read()`. Gives null when the status changes, and once
   * the link is closed. A resumed match gives every message again from the first, so a game need save nothing.
   */
  read(): Task<LinkMessage | null> {
    return this.#phone.blocking("link.read", this.#read());
  }

  /**
   * Leaves for good. The other player gets the last messages and the news, even if they are out of reach just now.
   * Without this, a game that ends keeps its seat.
   */
  close(): void {
    this.#status = { ...this.#status, state: "closed" };
    this.#phone.host.link({ type: "close", id: this.#id });
    this.#arrival.wakeAll();
  }

  *#read(): Task<LinkMessage | null> {
    // Even a read that need not wait gives way, so that a loop of reads cannot hang the phone.
    yield 0;
    while (this.#status.state !== "closed") {
      const event = this.#unread.shift();
      if (event) {
        this.#status = event.status ?? this.#status;
        return event.message ?? null;
      }
      yield* this.#arrival.wait(this.#phone.running);
    }
    return null;
  }
}

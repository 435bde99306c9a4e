/** A host's end of `Link`. Commands come from a stranger's code, so each is checked before a connection sees it. */
import { type LinkCommand, MAX_MESSAGE_BYTES } from "../kernel/link.ts";
import { Connection } from "./connection.ts";
import type { Platform } from "./platform.ts";
import { isCode } from "./protocol.ts";
import type { Seat } from "./seat.ts";

export class LinkHost {
  readonly #platform: Platform;
  #connection: Connection | null = null;
  #disposed = false;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  command(command: LinkCommand): void {
    const connection = this.#connection;
    if (this.#disposed) return;
    if (command.type === "open") {
      connection?.leave();
      const mode = command.mode === "host" || command.mode === "meet" ? command.mode : "join";
      const code = String(command.code).slice(0, 16);
      const kept = mode !== "host" && isCode(code) ? this.#platform.seats.load(code) : null;
      this.#connection = new Connection(this.#platform, command.id, mode, code, kept);
    } else if (command.id === connection?.id) {
      if (command.type === "close") connection.leave();
      else if (command.data instanceof Int8Array && command.data.length <= MAX_MESSAGE_BYTES)
        connection.send(command.data);
    }
  }

  /** Goes on telling the other player of a match that was left before the page was last closed. No phone hears of it. */
  finishLeaving(code: string, seat: Seat): void {
    this.#platform.seats.save(code, seat);
    new Connection({ ...this.#platform, emit() {} }, 0, "meet", code, seat);
  }

  /** The game has ended. Its seat is kept, and a goodbye that is still on its way goes on. */
  dispose(): void {
    this.#disposed = true;
    this.#connection?.hangUp();
  }
}

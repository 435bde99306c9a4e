/** A host's end of `Link`. Commands come from a stranger's code, so each is checked before a connection sees it. */
import { type LinkCommand, MAX_MESSAGE_BYTES } from "../kernel/link.ts";
import { Connection } from "./connection.ts";
import type { Platform } from "./platform.ts";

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
      this.#connection = new Connection(this.#platform, command.id, mode, String(command.code).slice(0, 16));
    } else if (command.id === connection?.id) {
      if (command.type === "close") connection.leave();
      else if (command.data instanceof Int8Array && command.data.length <= MAX_MESSAGE_BYTES)
        connection.send(command.data);
    }
  }

  /** The game has ended. Its seat is kept. */
  dispose(): void {
    this.#disposed = true;
    this.#connection?.hangUp();
  }
}

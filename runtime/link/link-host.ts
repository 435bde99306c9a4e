/** A host's end of `Link`. Commands come from a stranger's code, so each is checked before a session sees it. */
import { type LinkCommand, MAX_MESSAGE_BYTES } from "../kernel/link.ts";
import type { Platform } from "./platform.ts";
import { Session } from "./session.ts";

export class LinkHost {
  readonly #platform: Platform;
  #session: Session | null = null;
  #disposed = false;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  command(command: LinkCommand): void {
    const session = this.#session;
    if (this.#disposed) return;
    if (command.type === "open") {
      session?.leave();
      const mode = command.mode === "host" || command.mode === "meet" ? command.mode : "join";
      this.#session = new Session(this.#platform, command.id, mode, String(command.code).slice(0, 16));
    } else if (command.id === session?.id) {
      if (command.type === "close") session.leave();
      else if (command.data instanceof Int8Array && command.data.length <= MAX_MESSAGE_BYTES)
        session.send(command.data);
    }
  }

  /** The game has ended. Its seat is kept. */
  dispose(): void {
    this.#disposed = true;
    this.#session?.hangUp();
  }
}

/** The game that a single-file page carries inside it, as JSON in a script element. */
import type { Setup } from "../../kernel/setup.ts";

export const CARGO_ID = "cargo";

export interface Cargo {
  readonly game: {
    readonly id: string;
    readonly url: string;
    readonly name: string;
    readonly vendor: string;
    readonly version: string;
    readonly parts: readonly string[];
    readonly phone: Pick<Setup, "handset" | "width" | "height">;
    readonly midlets?: readonly string[];
  };
  /** In base64. */
  readonly jad?: string;
  /** In base64, by address. */
  readonly files: Readonly<Record<string, string>>;
}

/** What `candybar dev` serves: the game, unless it could not be packed, and the packer's messages. */
export interface DevCargo {
  readonly cargo: Cargo | null;
  readonly problems: readonly string[];
  /** Names this build of the game, so that the page can tell when there is another. */
  readonly build: string;
}

/** What `candybar dev` sends once it has checked a build's types. */
export interface TypeReport {
  readonly errors: readonly string[];
  /** Why there was no check. */
  readonly unchecked?: string;
}

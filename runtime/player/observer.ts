/** The two ways for a feature of the page to take part in games' lives: by watching, and by asking first. */
import type { Store } from "../formats/store.ts";
import type { Frame } from "../hosts/browser/protocol.ts";
import type { DeviceRequest, LogEntry } from "../kernel/host.ts";
import type { LinkCommand } from "../kernel/link.ts";
import type { Setup } from "../kernel/setup.ts";
import type { SoundCommand } from "../kernel/sound.ts";
import type { Game } from "./game.ts";
import type { GameRun, RunOptions } from "./game-run.ts";

/** Watches whichever game is running. The menu of games is one too. */
export interface Observer {
  /** A game is about to start with this setup. */
  opening?(run: GameRun, setup: Setup): void;
  frame?(frame: Frame, run: GameRun): void;
  sound?(command: SoundCommand): void;
  device?(request: DeviceRequest, run: GameRun): void;
  link?(command: LinkCommand, run: GameRun): void;
  log?(entry: LogEntry, run: GameRun): void;
  /** A game may still save while it closes. */
  save?(name: string, store: Store | null): void;
  /** A game cannot go on. It is then closed. */
  died?(run: GameRun, why: string): void;
  /** A game is being closed, or has ended by itself. Its worker lives on until a returned promise settles. */
  closing?(run: GameRun): unknown;
  /** No game follows the one that ended, until a key is pressed. */
  idle?(): void;
}

/** Has a say before the player starts or leaves a game. */
export interface Guard {
  /** Resolves to the options to start with, or to null for no start. */
  starting?(game: Game, options: RunOptions): Promise<RunOptions | null>;
  /** Resolves to whether the player still means to leave. */
  leaving?(run: GameRun): Promise<boolean>;
}

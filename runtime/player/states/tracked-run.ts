/** One run of a .jar, whose place is kept so that it can be resumed however it ends. */
import { enableStates, type GameStates } from "../../hosts/browser/states.ts";
import { type Contents, type Place, placeOf, type Slots } from "../../hosts/browser/storage/states/slots.ts";
import { fingerprintStores, readStateHeader } from "../../state/header.ts";
import { titleOf } from "../game.ts";
import type { GameRun } from "../game-run.ts";
import { notify, withdraw } from "../notices.ts";
import { isLinked, refuseIfLinked } from "./links.ts";
import { explain } from "./words.ts";

/** With the time that a write takes, a killed browser loses less than three seconds. */
const INTERVAL_MS = 2000;
/** After a quiet time, as in a game of turns, a move is kept as soon as it has been drawn. */
const SOONEST_MS = 300;
const PATIENCE_MS = 10_000;
const PICTURE_QUALITY = 0.8;
const TOPIC = "place";

export function contentsOf(bytes: Uint8Array, picture?: string): Contents {
  return { bytes, picture, time: Date.now(), records: readStateHeader(bytes, "The state").records };
}

/** The next game waits for this one's last state, so a worker that stops answering must not hold it up for ever. */
function promptly<Answer>(answer: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("The game is not responding.")), PATIENCE_MS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export class TrackedRun {
  readonly run: GameRun;
  readonly #slots: Promise<Slots>;
  readonly #screen: HTMLCanvasElement;
  readonly #options: string;
  readonly #place: Place;
  #states: Promise<GameStates> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** What the last write stored, if it succeeded. */
  #latest: Contents | undefined;
  #keptAt = performance.now();
  #writing = 0;
  #faulted = false;
  #starved = false;
  #closed = false;

  /** `options` are the game's, as the run began. */
  constructor(run: GameRun, slots: Promise<Slots>, screen: HTMLCanvasElement, options: string) {
    this.run = run;
    this.#slots = slots;
    this.#screen = screen;
    this.#options = options;
    this.#place = placeOf("resume", run.options.midlet);
  }

  /** The worker's side, whose parts load with the first call. */
  async states(): Promise<GameStates> {
    const { running, parts } = this.run;
    if (!running) throw new Error("The game has not started yet.");
    this.#states ??= enableStates(running, parts);
    return this.#states;
  }

  /** What is on the screen now, for a slot. */
  picture(): string {
    return this.#screen.toDataURL("image/jpeg", PICTURE_QUALITY);
  }

  /** The state as it is now, which is larger if it is `quick`. Rejects with the reason if the game cannot give one. */
  async capture(quick: boolean, picture?: string): Promise<Contents> {
    refuseIfLinked(this.run);
    return contentsOf(await promptly(this.states().then((states) => states.takeState(quick))), picture);
  }

  /** The game has done something. One that does nothing costs no timer and no write. */
  stir(faulted = this.#faulted): void {
    this.#faulted = faulted;
    if (this.#closed) return;
    const wait = Math.max(SOONEST_MS, this.#keptAt + INTERVAL_MS - performance.now());
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (this.#writing > 0) this.stir();
      else this.keepPlace();
    }, wait);
  }

  /** Records are waiting for room, so no state may take it until they are written. */
  yieldRoom(): void {
    this.#starved = true;
  }

  /** Resolves to false if the game could not give its state. A write that fails is shown to the player. */
  async keepPlace(quick = true, picture?: string): Promise<boolean> {
    const taken = this.capture(quick, picture).catch(() => undefined);
    this.#keptAt = performance.now();
    this.#writing++;
    return this.#inTurn(async () => {
      const contents = await taken;
      if (contents) await this.#write(contents);
      this.#writing--;
      return contents !== undefined;
    });
  }

  /** Puts a place that was kept aside, from where it is loaded only on request. Resolves to whether there was one. */
  retire(to = placeOf("earlier"), from = this.#place): Promise<boolean> {
    return this.#inTurn(async () => !this.run.records?.detached && (await this.#slots).move(from, to)).catch(
      () => false,
    );
  }

  /** Keeps the place for the last time, and ends the game: with its `destroyApp`, unless it is to be `abandon`ed. */
  async close(abandon: boolean): Promise<void> {
    this.stop();
    // A load is waiting for this one. Any other may be stored for years, and is packed well.
    const wasKept = await this.keepPlace(abandon, this.picture());
    // A game that has exited, crashed or hung has no state to give, and must not be led there again.
    if (!wasKept && !isLinked(this.run)) await this.retire();
    await this.run.running?.close({ abandon });
    // What it wrote on exit belongs with its place, also in a backup, which does not know who wrote what.
    const records = fingerprintStores(this.run.records?.stores ?? []);
    if (wasKept && this.#latest && this.#latest.records !== records) await this.#write({ ...this.#latest, records });
    withdraw(TOPIC);
  }

  /** Leaves the place that was kept as it is. */
  stop(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  async #write(contents: Contents): Promise<void> {
    const { records, game } = this.run;
    this.#latest = undefined;
    this.#starved &&= records?.busy ?? false;
    // The tab that has a game's records has its place too.
    if (!records || records.detached || this.#starved) return;
    const writers = [records.found.writer, records.writer];
    const terms = { writers, options: this.#options, tries: 0, faulted: this.#faulted };
    try {
      await (await this.#slots).put(this.#place, { ...contents, terms });
      this.#latest = contents;
      withdraw(TOPIC);
    } catch (error) {
      notify(`Could not keep your place in ${titleOf(game)}: ${explain(error)}`, { topic: TOPIC, kind: "warning" });
    }
  }

  /** Runs `work` after every write so far, and before any later one. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }
}

/** A phone with no browser: it runs as fast as it can, and keeps what the game puts out. */

import { readFileSync, writeFileSync } from "node:fs";
import type { Bitmap } from "../../formats/image/bitmap.ts";
import { decodeImage } from "../../formats/image/decode.ts";
import { encodePng } from "../../formats/image/png-writer.ts";
import type { Store } from "../../formats/store.ts";
import type { DeviceRequest, Host, LogEntry, PhoneEvent, Status } from "../../kernel/host.ts";
import { INVITATION_PROPERTY, type LinkCommand } from "../../kernel/link.ts";
import { Phone } from "../../kernel/phone.ts";
import type { Bundle, Setup } from "../../kernel/setup.ts";
import type { SoundCommand } from "../../kernel/sound.ts";
import { TEXTS } from "../../link/texts.ts";
import { launch, type MidletFactory } from "../../midp/midlet/lifecycle.ts";
import { hashPixels } from "../../raster/hash.ts";
import { Surface } from "../../raster/surface.ts";
import type { States } from "../../state/states.ts";
import { parseScript, type ScriptStep } from "./script.ts";
import { ScriptClock, type Spells } from "./script-clock.ts";
import { HANG_MS, playWatched } from "./watchdog.ts";

/** A script's first word waits this long, at most, for the first frame. */
const BOOT_MS = 25;
const UNTIL_MS = 10_000;
const NOTES_SHOWN = 10;
/** Linked phones take turns of this length. */
const TURN_MS = 25;

/** @internal Where a script has got to, which a state keeps so that the next script goes on from there. */
export type ScriptPlace = { readonly time: number; readonly frames: number; readonly x: number; readonly y: number };

/** @internal A phone that has been loaded from a state. */
export interface Resumed {
  readonly phone: Phone;
  readonly picture: Surface;
  readonly stores: readonly Store[];
  readonly place: ScriptPlace;
  /** To call once the phone's outputs can be taken. */
  begin(): void;
}

/** A game on a phone with no browser. Time passes only when a method here says so. */
export class HeadlessPhone {
  /** The lines of `System.out`. */
  readonly output: string[] = [];
  /** Uncaught exceptions, with their stacks. */
  readonly errors: string[] = [];
  /** The packer's warnings, the runtime's remarks, and the lines of `System.err`. */
  readonly notes: string[] = [];
  /** Absent API that the game reached. */
  readonly missing: string[] = [];
  /** What the game asked of the loudspeaker. */
  readonly sounds: SoundCommand[] = [];
  /** Vibrations, links to open and changes of text focus. */
  readonly requests: DeviceRequest[] = [];
  /** How many frames the game has shown. */
  frames = 0;

  /** @internal */
  readonly _phone: Phone;
  /** @internal */
  readonly _clock: ScriptClock;
  /** @internal Takes the log in place of the lists above. */
  _onLog: (entry: LogEntry) => void = (entry) => this._keep(entry);
  /** @internal */
  _onFrame: () => void = () => {};
  /** @internal A replay sets this to do nothing, since its events hold the link's answers. */
  _onLink: (command: LinkCommand) => void = (command) => this.#unlinked(command);
  /** @internal Answers a text message that the game waits on. Nobody is there to ask, so it is refused. */
  _onMessage: (id: number) => void = (id) => this._phone.send({ type: "message", id, sent: false });
  /** @internal A network takes the radio's requests from this. */
  _onDevice: (request: DeviceRequest) => void = (request) => void (this._listens && this.requests.push(request));
  /** @internal */
  _hangMs = HANG_MS;

  /** @internal Whether to fill `sounds` and `requests`. A long run that never reads them would hold every clip. */
  _listens = true;
  /** @internal */
  _states: States | null = null;
  /** @internal Where `lift` lifts. */
  readonly _finger = { x: 0, y: 0 };

  readonly #screen: Surface;
  readonly #stores = new Map<string, Store>();

  #hung = false;
  #isResumed = false;
  /** Commands for a link that was opened before the phone could be put on a network. */
  readonly #unheard: LinkCommand[] = [];
  #passOnOthers: ((ms: number) => void) | null = null;

  /** @internal */
  constructor(bundle: Bundle, setup: Setup, start: MidletFactory | { load(host: Host): Resumed }) {
    this.#screen = new Surface(setup.width, setup.height);

    const host: Host = {
      frame: (screen) => {
        this.#screen.copyFrom(screen, 0, 0, screen.width, screen.height);
        this.frames++;
        this._onFrame();
      },
      sound: (command) => this._listens && this.sounds.push(command),
      save: (name, store) => (store ? this.#stores.set(name, store) : this.#stores.delete(name)),
      link: (command) => this._onLink(command),
      log: (entry) => this._onLog(entry),
      device: (request) => {
        this._onDevice(request);
        if (request.type === "message" && request.id !== undefined) this._onMessage(request.id);
      },
    };
    const resumed = typeof start === "function" ? null : start.load(host);
    this._phone = resumed?.phone ?? new Phone(host, bundle, setup);
    this._clock = new ScriptClock(this._phone);
    for (const store of (resumed ?? setup).stores) this.#stores.set(store.name, store);
    if (typeof start === "function") launch(this._phone, start);
    if (resumed) this.#goOn(resumed);
  }

  /** `crashed` means that the game could not start, and `hung` that its code did not return for five seconds. */
  get status(): Status | "hung" {
    return this.#hung ? "hung" : this._phone.status;
  }

  /** The id of the handset, such as "nokia-6630". */
  get handset(): string {
    return this._phone.setup.handset.id;
  }

  /** Milliseconds of the phone's time since the start. */
  get ms(): number {
    return Math.floor(this._phone.now);
  }

  /** The record stores as they were last saved. Give them to another phone to try a reload. */
  get stores(): Store[] {
    return [...this.#stores.values()];
  }

  /** Eight digits that stand for the last frame. */
  get frameHash(): string {
    return hashPixels(this.#screen.rgba);
  }

  /** The strings on the screen, in reading order. */
  text(): string[] {
    return this.#screen.text();
  }

  /** The colour of a pixel of the last frame, as 0xRRGGBB. */
  pixel(x: number, y: number): number {
    const { width, height } = this.#screen;
    if (!(x >= 0 && x < width && y >= 0 && y < height)) throw new RangeError(`(${x}, ${y}) is off the screen.`);
    return this.#screen.pixel(x, y) & 0xffffff;
  }

  /** The last frame as a PNG file. */
  png(): Uint8Array {
    return encodePng(this.#screen);
  }

  /** Writes the last frame to a PNG file. */
  savePng(path: string): void {
    writeFileSync(path, this.png());
  }

  /** How many pixels of the last frame differ from a PNG, given by its path or its bytes. */
  comparePng(png: string | Uint8Array): number {
    const expected = decodeImage(typeof png === "string" ? new Uint8Array(readFileSync(png)) : png);
    const { width, height, pixels } = this.#screen;
    if (expected.width !== width || expected.height !== height) {
      throw new RangeError(`The picture is ${expected.width}x${expected.height}, and the screen ${width}x${height}.`);
    }
    return pixels.filter((pixel, index) => (pixel ^ expected.pixels[index]) & 0xffffff).length;
  }

  /** The whole of a running `.jar` at this moment, as the file that `openGame` takes as its `state`. */
  saveState(): Uint8Array {
    if (!this._states) throw new Error("Only a .jar has states.");
    const place: ScriptPlace = { time: this._clock.time, frames: this.frames, ...this._finger };
    return this._states.save(this._phone, this.#screen, place);
  }

  /** Plays a script such as `"down fire hold:left wait:500 release:left tap:88,104"`. */
  keys(script: string): this {
    this._play(parseScript(script, this._finger));
    return this;
  }

  /** Lets time pass. */
  advance(ms: number): this {
    this._play([ms]);
    return this;
  }

  /** Lets time pass until the text on the screen matches. Throws if it has not within `ms`. */
  until(pattern: RegExp, ms: number = UNTIL_MS): this {
    if (this._shows(pattern) || this._play([ms], pattern)) return this;
    const log = [...this.notes.slice(0, NOTES_SHOWN), ...this.errors].map((line) => `\n${line}`).join("");
    throw new Error(`No frame matched ${pattern} in ${ms} ms. The screen says ${JSON.stringify(this.text())}.${log}`);
  }

  /** Sends one event, such as `{ type: "lifecycle", action: "pause" }`. It takes effect as time passes. */
  send(event: PhoneEvent): this {
    this._play([event]);
    return this;
  }

  /** @internal A copy of the last frame. */
  _picture(): Bitmap {
    const { width, height, pixels } = this.#screen;
    return { width, height, pixels };
  }

  /** @internal Runs until the first frame, if that is quick. It takes nothing from a script's time. */
  _boot(): this {
    this._watch(this.#booting());
    return this;
  }

  /**
   * @internal Plays a script on a new phone. A key that is held from its start must find the first screen there,
   * and so must a run of no length.
   */
  _playFromStart(steps: ScriptStep[], pattern?: RegExp): void {
    this._watch(this._spellsFromStart(steps, pattern));
  }

  /** @internal The same, in spells. The run may be ended between any two. */
  *_spellsFromStart(steps: ScriptStep[], pattern?: RegExp): Spells {
    if (typeof steps[0] !== "number" || steps[0] === 0) yield* this.#booting();
    if (!pattern || this.frames === 0 || !this._shows(pattern)) yield* this.#spells(steps, pattern);
  }

  /** @internal Plays steps. True if it stopped early, at a frame that matches `pattern`. */
  _play(steps: ScriptStep[], pattern?: RegExp): boolean {
    const passOnOthers = this.#passOnOthers;
    if (!passOnOthers) return this._watch(this.#spells(steps, pattern)) ?? false;
    // Each phone has its own watchdog, so that a hang is laid at the right door.
    return steps.flatMap(inTurns).some((step) => {
      if (this.status !== "running") return false;
      const found = this._watch(this.#spells([step], pattern));
      if (typeof step === "number") passOnOthers(step);
      return found;
    });
  }

  /** @internal Joins a network, which takes link commands and keeps the other phones' time in step. */
  _connect(onLink: (command: LinkCommand) => void, passOnOthers: ((ms: number) => void) | null): void {
    this._onLink = onLink;
    this.#passOnOthers = passOnOthers;
    for (const command of this.#unheard.splice(0)) onLink(command);
  }

  /** @internal Lets time pass on this phone alone. */
  _pass(ms: number): void {
    this._watch(this.#spells([ms]));
  }

  /** @internal Plays spells to their end under the watchdog. There is no result if the game hangs. */
  _watch<Result>(spells: Spells<Result>): Result | undefined {
    if (this.#hung) return undefined;
    this._clock.beginSpell();
    const played = playWatched(this._phone, spells, this._hangMs);
    this.#hung = !played;
    return played?.value;
  }

  /** @internal Whether a string on the screen matches, or all of them do, joined by spaces or by line ends. */
  _shows(pattern: RegExp): boolean {
    const text = this.text();
    return [...text, text.join(" "), text.join("\n")].some((line) => line.search(pattern) >= 0);
  }

  /** @internal */
  _keep({ kind, text }: LogEntry): void {
    const lists = { out: this.output, error: this.errors, missing: this.missing, note: this.notes, part: this.notes };
    lists[kind].push(text);
  }

  #goOn({ picture, place: { time, frames, x, y }, begin }: Resumed): void {
    this.#screen.copyFrom(picture, 0, 0, picture.width, picture.height);
    Object.assign(this._finger, { x, y });
    this._clock.time = time;
    this.frames = frames;
    this.#isResumed = true;
    begin();
  }

  *#booting(): Spells {
    if (this.frames > 0 || this.#isResumed) return;
    const { time } = this._clock;
    yield* this._clock.runTo(BOOT_MS, () => this.frames > 0);
    this._clock.time = time;
  }

  *#spells(steps: ScriptStep[], pattern?: RegExp): Spells<boolean> {
    let seen = this.frames;
    const enough = (): boolean => {
      const isNew = seen !== this.frames;
      seen = this.frames;
      return isNew && pattern !== undefined && this._shows(pattern);
    };
    for (const step of steps) {
      if (this.status !== "running") break;
      if (typeof step !== "number") this._phone.send(step);
      else if (yield* this._clock.runTo(this._clock.time + step, enough)) return true;
    }
    return false;
  }

  #unlinked(command: LinkCommand): void {
    if (this.frames === 0 || this._phone.setup.properties[INVITATION_PROPERTY]) this.#unheard.push(command);
    else if (command.type === "open") {
      const status = { state: "closed", text: TEXTS.noRelay, code: command.code, qr: [], seat: -1, seed: 0 } as const;
      this._phone.send({ type: "link", id: command.id, status });
    }
  }
}

function inTurns(step: ScriptStep): ScriptStep[] {
  if (typeof step !== "number") return [step];
  return Array.from({ length: Math.ceil(step / TURN_MS) }, (_, turn) => Math.min(TURN_MS, step - turn * TURN_MS));
}

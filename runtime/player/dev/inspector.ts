/** The panel beside the phone under `candybar dev`: type errors, frame time, the log and the record stores. */

import type { Store } from "../../formats/store.ts";
import type { TypeReport } from "../../hosts/browser/cargo.ts";

import type { Frame } from "../../hosts/browser/protocol.ts";
import type { DeviceRequest, LogEntry } from "../../kernel/host.ts";
import { element } from "../dom.ts";
import type { GameRun } from "../game-run.ts";
import { notify, withdraw } from "../notices.ts";
import type { Observer } from "../observer.ts";
import style from "./inspector.css?inline";

const HUNG = "hung-loop";
const NO_FRAMES = "No frames yet";
const SAMPLES = 30;
const MAX_LINES = 300;
const MAX_RECORDS = 20;
const MAX_BYTES = 16;

export class Inspector implements Observer {
  readonly #timing = element("p", { id: "timing" }, NO_FRAMES);
  readonly #types = element("div", { id: "types" }, "Checking…");
  readonly #panel = element("section", { id: "inspector", "aria-label": "Developer panel" });
  readonly #log = element("ol", { id: "log" });
  readonly #storeList = element("div", { id: "stores" }, "None");
  readonly #stores = new Map<string, Store>();
  #frames: { at: number; workMs: number }[] = [];
  #last: { text: string; count: number; counter: HTMLElement } | null = null;

  constructor() {
    const sections = [
      ...section("Frame time", this.#timing),
      ...section("Types", this.#types),
      ...section("Log", this.#log),
      ...section("Record stores", this.#storeList),
    ];
    // The panel stands where the legend did, which is the only place that names the soft keys.
    const legend = document.querySelector("aside dl");
    if (legend) sections.push(element("details", {}, element("summary", {}, "Keyboard"), legend));
    document.head.append(element("style", {}, style));
    this.#panel.append(...sections);
    document.body.append(this.#panel);
  }

  /** Adds a section at the top. */
  addSection(title: string, body: HTMLElement): void {
    this.#panel.prepend(...section(title, body));
  }

  showTypes({ errors, unchecked }: TypeReport): void {
    this.#types.textContent = unchecked ? `Not checked. ${unchecked}` : errors.join("\n") || "No errors";
    this.#types.classList.toggle("error", errors.length > 0);
  }

  forgetFrames(): void {
    this.#frames = [];
    this.#timing.textContent = NO_FRAMES;
  }

  frame({ workMs }: Frame): void {
    const frames = [...this.#frames.slice(1 - SAMPLES), { at: performance.now(), workMs }];
    const work = frames.map((frame) => frame.workMs);
    const mean = work.reduce((sum, ms) => sum + ms) / work.length;
    const rate = ((frames.length - 1) * 1000) / (frames[frames.length - 1].at - frames[0].at) || 0;
    this.#frames = frames;
    this.#timing.textContent = `${mean.toFixed(1)} ms a frame, ${Math.max(...work).toFixed(1)} at worst, ${rate.toFixed(0)} fps`;
  }

  log({ kind, text }: LogEntry): void {
    this.#addTraced(kind, text);
  }

  async device(request: DeviceRequest): Promise<void> {
    if (request.type !== "hung") return;
    const report = await this.#addTraced("error", `The game has hung, in a loop with no yield*:\n${request.stack}`);
    const [place = "a loop"] = /[^\s(@]+:\d+(?=:\d+)/.exec(report) ?? [];
    notify(`The game has hung at ${place}. Mend it and save, or press Start again.`, { topic: HUNG, kind: "warning" });
  }

  opening({ records }: GameRun): void {
    withdraw(HUNG);
    this.#last = null;
    this.#stores.clear();
    for (const store of records?.stores ?? []) this.#stores.set(store.name, store);
    this.#showStores();
  }

  save(name: string, store: Store | null): void {
    if (store) this.#stores.set(name, store);
    else this.#stores.delete(name);
    this.#showStores();
  }

  /** Returns the element that holds the text, or null if the line only repeats the one before. */
  addLine(kind: LogEntry["kind"], text: string): HTMLElement | null {
    if (this.#last?.text === text) {
      this.#last.counter.textContent = ` ×${++this.#last.count}`;
      return null;
    }
    const log = this.#log;
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < 20;
    const line = element("span", {}, text);
    this.#last = { text, count: 1, counter: element("b", {}) };
    log.append(element("li", { class: kind }, line, this.#last.counter));
    if (log.childElementCount > MAX_LINES) log.firstElementChild?.remove();
    if (following) log.scrollTop = log.scrollHeight;
    return line;
  }

  /** Adds a line at once, and resolves to it once the server has put the TypeScript's places in it. */
  async #addTraced(kind: LogEntry["kind"], text: string): Promise<string> {
    const line = this.addLine(kind, text);
    if (!line || !text.includes("main.js:")) return text;
    const answer = fetch("trace", { method: "POST", body: text }).then((response) => response.text());
    line.textContent = await answer.catch(() => text);
    return line.textContent;
  }

  #showStores(): void {
    this.#storeList.textContent = [...this.#stores.values()].map(describe).join("\n") || "None";
  }
}

function section(title: string, body: HTMLElement): HTMLElement[] {
  return [element("h2", {}, title), body];
}

function describe({ name, records }: Store): string {
  const rows = records.slice(0, MAX_RECORDS).map(([id, data]) => {
    const hex = Array.from(data.subarray(0, MAX_BYTES), (byte) => (byte & 255).toString(16).padStart(2, "0"));
    return `  #${id} ${hex.join(" ")}${data.length > MAX_BYTES ? ` … (${data.length} bytes)` : ""}`;
  });
  return [`${name}: ${records.length} ${records.length === 1 ? "record" : "records"}`, ...rows].join("\n");
}

/** The panel beside the phone under `candybar dev`: frame time, the log and the record stores. */
import type { Store } from "../../formats/store.ts";
import type { Frame } from "../../hosts/browser/protocol.ts";
import type { LogEntry } from "../../kernel/host.ts";
import type { Setup } from "../../kernel/setup.ts";
import { element } from "../dom.ts";
import type { Observer } from "../observer.ts";
import style from "./inspector.css?inline";

const SAMPLES = 30;
const MAX_LINES = 300;
const MAX_RECORDS = 20;
const MAX_BYTES = 16;

export class Inspector implements Observer {
  readonly #timing = element("p", { id: "timing" }, "No frames yet");
  readonly #log = element("ol", { id: "log" });
  readonly #storeList = element("div", { id: "stores" }, "None");
  readonly #stores = new Map<string, Store>();
  #frames: { at: number; workMs: number }[] = [];
  #last: { text: string; count: number; counter: HTMLElement } | null = null;

  constructor() {
    const section = (title: string, body: HTMLElement): HTMLElement[] => [element("h2", {}, title), body];
    const sections = [
      ...section("Frame time", this.#timing),
      ...section("Log", this.#log),
      ...section("Record stores", this.#storeList),
    ];
    // The panel stands where the legend did, which is the only place that names the soft keys.
    const legend = document.querySelector("aside dl");
    if (legend) sections.push(element("details", {}, element("summary", {}, "Keyboard"), legend));
    document.head.append(element("style", {}, style));
    document.body.append(element("section", { id: "inspector", "aria-label": "Developer panel" }, ...sections));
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
    const line = this.addLine(kind, text);
    if (!line || !text.includes("main.js:")) return;
    fetch("trace", { method: "POST", body: text })
      .then(async (response) => {
        line.textContent = await response.text();
      })
      .catch(() => {});
  }

  opening(_: unknown, { stores }: Setup): void {
    this.#stores.clear();
    for (const store of stores) this.#stores.set(store.name, store);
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

  #showStores(): void {
    this.#storeList.textContent = [...this.#stores.values()].map(describe).join("\n") || "None";
  }
}

function describe({ name, records }: Store): string {
  const rows = records.slice(0, MAX_RECORDS).map(([id, data]) => {
    const hex = Array.from(data.subarray(0, MAX_BYTES), (byte) => (byte & 255).toString(16).padStart(2, "0"));
    return `  #${id} ${hex.join(" ")}${data.length > MAX_BYTES ? ` … (${data.length} bytes)` : ""}`;
  });
  return [`${name}: ${records.length} ${records.length === 1 ? "record" : "records"}`, ...rows].join("\n");
}

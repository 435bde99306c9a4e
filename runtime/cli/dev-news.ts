/** Tells the pages of `candybar dev` of each build, and a moment later of its type errors. */
import type { ServerResponse } from "node:http";
import type { DevCargo } from "../hosts/browser/cargo.ts";
import { checkTypes } from "./type-check.ts";

export class News {
  readonly #folder: string;
  readonly #pages = new Set<ServerResponse>();
  /** The events of the latest build, for a page that opens later. */
  #said: string[] = [];
  #check: AbortController | undefined;
  #hadErrors = false;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Answers a request with a stream of events that lasts as long as its page. */
  follow(page: ServerResponse): void {
    this.#pages.add(page.writeHead(200, { "Content-Type": "text/event-stream" }));
    page.on("close", () => this.#pages.delete(page));
    page.write(this.#said.join(""));
  }

  async announce({ build }: DevCargo): Promise<void> {
    this.#said = [];
    this.#say(`data: ${build}`);
    this.#check?.abort();
    this.#check = new AbortController();
    const { signal } = this.#check;
    const report = await checkTypes(this.#folder, signal).catch((error) => ({ errors: [], unchecked: `${error}` }));
    if (signal.aborted) return;
    for (const error of report.errors) console.error(error);
    if (this.#hadErrors && report.errors.length === 0) console.log("There are no type errors now.");
    this.#hadErrors = report.errors.length > 0;
    this.#say(`event: types\ndata: ${JSON.stringify(report)}`);
  }

  #say(event: string): void {
    this.#said.push(`${event}\n\n`);
    for (const page of this.#pages) page.write(`${event}\n\n`);
  }
}

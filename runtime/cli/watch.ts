/** Watches a game's folders, leaving out node_modules, which a recursive watch would spend seconds on. */
import { type FSWatcher, readdirSync, watch } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** An editor's save is often several changes. */
const SETTLE_MS = 40;
const IGNORED = /^(\.|node_modules$)/;

export class GameWatcher {
  readonly #root: string;
  readonly #onChange: () => void;
  readonly #outside = new Set<string>();
  #watchers: FSWatcher[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string, onChange: () => void) {
    this.#root = resolve(folder);
    this.#onChange = onChange;
    this.#renew();
  }

  /** Watches these files too, for a game that imports from outside its folder. */
  include(files: readonly string[]): void {
    const known = this.#outside.size;
    for (const file of files) this.#outside.add(dirname(file));
    if (this.#outside.size > known) this.#renew();
  }

  /** Folders come and go, so they are listed afresh after each change. */
  #renew(): void {
    const old = this.#watchers;
    this.#watchers = [...new Set([...foldersUnder(this.#root), ...this.#outside])].flatMap((folder) => {
      try {
        // The server keeps the process alive, and a failure to start it should end the process.
        return watch(folder, { persistent: false }, (_event, name) => this.#changed(name ?? "")).on("error", () => {});
      } catch {
        return [];
      }
    });
    for (const watcher of old) watcher.close();
  }

  #changed(name: string): void {
    if (IGNORED.test(name)) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#renew();
      this.#onChange();
    }, SETTLE_MS);
  }
}

function foldersUnder(folder: string): string[] {
  try {
    const inner = readdirSync(folder, { withFileTypes: true }).filter(
      (it) => it.isDirectory() && !IGNORED.test(it.name),
    );
    return [folder, ...inner.flatMap(({ name }) => foldersUnder(join(folder, name)))];
  } catch {
    return [];
  }
}

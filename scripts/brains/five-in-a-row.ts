/** Five in a Row's strongest player, speaking the Gomocup protocol. Unlike in the game, the wall clock stops its search. */
import { Position } from "../../games/kit/lines/engine/position.ts";
import { Search } from "../../games/kit/lines/engine/search.ts";
import manifest from "../../package.json";

const SMALLEST = 5;
const LARGEST = 64;
const EMPTY = 0;
const OWN = 1;
const OPPONENT = 2;
const MEMORY_BITS = 20;
/** The share of a turn that is spent searching. The rest is for the pipes and for a busy machine. */
const SEARCH_SHARE = 0.75;
const SPARE_MS = 5;
/** The time left in a match is spread over this many more moves. */
const MOVES_AHEAD = 15;
/** Enough searching for the JIT to compile the engine, which it would otherwise do on the first move's clock. */
const WARM_UP = { moves: 12, work: 2500 };

/** Returns a function that takes a line of the protocol, and gives its answer if it has one. It throws on a bad line. */
export function createBrain(): (line: string) => string | null {
  const brain = new Brain();
  return (line) => brain.obey(line);
}

class Brain {
  #size = 0;
  #stones = new Uint8Array(0);
  #exact = false;
  #turnMs = 1000;
  #leftMs = Infinity;
  #engine: { position: Position; search: Search } | null = null;
  /** The lines since BOARD, until DONE. */
  #boardLines: string[] | null = null;

  obey(line: string): string | null {
    const started = performance.now();
    const [, word, rest] = /^(\S+)\s*(.*)$/s.exec(line) as RegExpExecArray;
    const command = word.toUpperCase();
    if (command === "END") process.exit(0);
    if (this.#boardLines && command !== "DONE" && !command.endsWith("START")) {
      this.#boardLines.push(line);
      return null;
    }
    switch (command) {
      case "START":
        return this.#start(Number(rest));
      case "RESTART":
        return this.#start(this.#startedSize());
      case "INFO":
        return this.#note(...(rest.toLowerCase().split(/\s+/) as [string, string?]));
      case "ABOUT":
        return `name="Candybar", version="${manifest.version}"`;
      case "BEGIN":
        return this.#move(started);
      case "TURN":
        this.#put(this.#stones, rest, OPPONENT);
        return this.#move(started);
      case "TAKEBACK":
        this.#stones[this.#cellAt(rest)] = EMPTY;
        return "OK";
      case "BOARD":
        this.#boardLines = [];
        return null;
      case "DONE":
        this.#loadBoard();
        return this.#move(started);
      default:
        return `UNKNOWN ${word} is not a command that this brain knows`;
    }
  }

  #start(size: number): string {
    this.#boardLines = null;
    if (!Number.isInteger(size) || size < SMALLEST || size > LARGEST) {
      throw new Error(`the board's size must be from ${SMALLEST} to ${LARGEST}`);
    }
    if (size !== this.#size) this.#engine = null;
    this.#size = size;
    this.#stones = new Uint8Array(size * size);
    this.#leftMs = Infinity;
    if (!this.#engine) this.#warmUp();
    return "OK";
  }

  #startedSize(): number {
    if (this.#size === 0) throw new Error("START must come first");
    return this.#size;
  }

  #note(key: string, text?: string): null {
    const value = Number(text);
    if (Number.isNaN(value)) return null;
    if (key === "timeout_turn") this.#turnMs = value;
    // Some managers send 0 for a match with no limit.
    if (key === "time_left") this.#leftMs = value || Infinity;
    if (key === "rule" && this.#exact !== Boolean(value & 1)) {
      this.#exact = !this.#exact;
      this.#engine = null;
    }
    return null;
  }

  #loadBoard(): void {
    const lines = this.#boardLines;
    this.#boardLines = null;
    if (!lines) throw new Error("DONE must follow BOARD");
    const stones = new Uint8Array(this.#stones.length);
    for (const line of lines) {
      const [, point, owner] = /^(.*),\s*([12])$/.exec(line) ?? [];
      if (!owner) throw new Error(`"${line}" is not x,y,1 or x,y,2`);
      this.#put(stones, point, Number(owner));
    }
    this.#stones = stones;
  }

  #put(stones: Uint8Array, point: string, owner: number): void {
    const cell = this.#cellAt(point);
    if (stones[cell] !== EMPTY) throw new Error(`${point} is taken`);
    stones[cell] = owner;
  }

  #cellAt(point: string): number {
    const size = this.#startedSize();
    const [, x, y] = (/^(\d+)\s*,\s*(\d+)\s*$/.exec(point) ?? []).map(Number);
    if (!(x < size && y < size)) throw new Error(`"${point}" is not a point x,y on the board`);
    return y * size + x;
  }

  #move(started: number): string {
    const size = this.#startedSize();
    if (!this.#stones.includes(EMPTY)) throw new Error("the board is full");
    const deadline = started + Math.min(this.#turnMs, this.#leftMs / MOVES_AHEAD) * SEARCH_SHARE - SPARE_MS;
    const cell = this.#think(this.#stones, OWN, () => performance.now() >= deadline);
    this.#stones[cell] = OWN;
    return `${cell % size},${Math.floor(cell / size)}`;
  }

  #warmUp(): void {
    const stones = new Uint8Array(this.#stones.length);
    for (let move = 0; move < WARM_UP.moves; move++) {
      const owner = move % 2 ? OPPONENT : OWN;
      stones[this.#think(stones, owner, (work) => work >= WARM_UP.work)] = owner;
    }
  }

  #think(stones: Uint8Array, owner: number, enough: (work: number) => boolean): number {
    if (!this.#engine) {
      const position = new Position(this.#size, this.#exact);
      this.#engine = { position, search: new Search(position, MEMORY_BITS) };
    }
    const { position, search } = this.#engine;
    position.load(stones, owner - 1);
    for (const _ of search.deepen()) if (enough(position.work)) break;
    return search.best;
  }
}

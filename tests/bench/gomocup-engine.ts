/** The manager's side of the Gomocup protocol: one engine, in a process of its own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** An engine that says nothing for this much longer than its turn is taken to have hung. */
const PATIENCE_MS = 20_000;
const REMARK = /^(MESSAGE|DEBUG|SUGGEST|\s*$)/i;

export class Engine {
  /** How long each of its moves took, in milliseconds. */
  readonly times = [];
  #command;
  #turnMs;
  #process;
  #lines;
  #knowsBoard = false;

  constructor(command, turnMs) {
    this.#command = command;
    this.#turnMs = turnMs;
  }

  /** Starts a game in a new process, since RESTART is optional. */
  async start(size) {
    this.#process = spawn(this.#command[0], this.#command.slice(1), { stdio: ["pipe", "pipe", "inherit"] });
    await once(this.#process, "spawn").catch(({ code }) => {
      throw new Error(`${this.#command[0]} cannot be run (${code}). Give the path of an engine's executable.`);
    });
    // An engine that has died is reported by its missing answer.
    this.#process.stdin.on("error", () => {});
    this.#lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
    this.#knowsBoard = false;
    const answer = await this.#ask(`START ${size}`);
    if (!/^OK/i.test(answer)) throw new Error(`${this.#command[0]} answered START ${size} with "${answer}"`);
    this.#send(`INFO timeout_turn ${this.#turnMs}`, "INFO timeout_match 0", "INFO rule 0");
  }

  /** The cell that it plays on a board, or -1 if its answer is not a point of that board. */
  async move({ size, moves }) {
    const points = moves.map((cell) => `${cell % size},${Math.floor(cell / size)}`);
    const stones = points.map((point, i) => `${point},${(moves.length - i) % 2 ? 2 : 1}`);
    const started = performance.now();
    const answer = await this.#ask(...(this.#knowsBoard ? [`TURN ${points.at(-1)}`] : ["BOARD", ...stones, "DONE"]));
    this.times.push(performance.now() - started);
    this.#knowsBoard = true;
    const [, x, y] = (/^(\d+)\s*,\s*(\d+)/.exec(answer) ?? []).map(Number);
    return x < size && y < size ? y * size + x : -1;
  }

  end() {
    if (!this.#process?.pid) return;
    this.#send("END");
    this.#process.kill();
  }

  #send(...lines) {
    this.#process.stdin.write(lines.map((line) => `${line}\r\n`).join(""));
  }

  async #ask(...lines) {
    this.#send(...lines);
    const timer = setTimeout(() => this.#process.kill("SIGKILL"), this.#turnMs + PATIENCE_MS);
    try {
      for (;;) {
        const { done, value } = await this.#lines.next();
        if (done) throw new Error(`${this.#command[0]} gave no answer to ${lines[0]}`);
        if (!REMARK.test(value)) return value.trim();
      }
    } finally {
      clearTimeout(timer);
    }
  }
}

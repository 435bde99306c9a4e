/** Starts a game in a sandbox of its own, and watches over it from the page. */
import type { PhoneEvent } from "../../kernel/host.ts";
import { hasPart, loadPart } from "./parts.ts";
import {
  type Answers,
  deliver,
  type Launch,
  type Message,
  type Orders,
  type Outputs,
  type Questions,
} from "./protocol.ts";
import type { Sandbox } from "./sandbox.ts";

/** A worker that is this late with a sign of life has hung. */
const HANG_MS = 5000;
/** Bytecode is pre-empted, so a .jar that is silent is most likely a very large one that is still being read. */
const JAR_HANG_MS = 30_000;
/** How long a game that is being closed has to save. */
const CLOSE_MS = 1000;

const FRAMES_BEFORE_FAST = 10;

/** Each part's script defines CommonJS modules. Two parts may bring the same one. */
const PROLOGUE = '"use strict";const chunks={},define=(name,chunk)=>{chunks[name]||(chunks[name]=chunk)};';
/** A module's exports are getters, and are copied once it has run, since each use would otherwise be a call. */
const EPILOGUE = `;(function require(name){let c=chunks[name];if(!c.exports){c(require,c.exports={});c.exports={...c.exports}}return c.exports})("./core")`;

export interface GameOutputs extends Outputs {
  /** The game has stopped answering, or answers again. */
  hung(isHung: boolean): void;
}

export interface GameLaunch extends Omit<Launch, "file"> {
  /** A promise lets the sandbox and the runtime load beside the file. */
  readonly file: Uint8Array | Promise<Uint8Array>;
}

export interface RunningGame {
  send(event: PhoneEvent): void;
  /** 1 is a phone's own pace, and 0 freezes it. */
  setSpeed(factor: number): void;
  /** The replay file of the run so far, or of the whole run once it has ended. It needs the part "recorder". */
  takeReplay(): Promise<Uint8Array>;
  /** Adds parts. states.ts is the way to use this and the next. */
  load(parts: readonly string[]): Promise<void>;
  /** Rejects with a reason that a player can read. */
  ask(question: keyof Questions, argument?: unknown): Promise<unknown>;
  /** Lets the game end and save, unless `abandon`, and then ends its worker. From now on only `save` and `log` are called. */
  close(options?: { abandon?: boolean }): Promise<void>;
}

/** The game takes the sandbox over, and destroys it when it ends. */
export function startGame(sandbox: Sandbox, launch: GameLaunch, outputs: GameOutputs): RunningGame {
  let state: "running" | "closing" | "ended" = "running";
  let onEnd = (): void => {};
  const ended = new Promise<void>((resolve) => {
    onEnd = resolve;
  });
  let replay: Uint8Array;
  let onReplay = (): void => {};
  const asked = new Map<number, Answers["answer"]>();
  let frames = 0;
  let sent = 0;
  let hung = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the timer waits for the answer to an order, so that further orders must not put it off. */
  let awaited = false;

  const stopped: Outputs["stopped"] = (status, why) => {
    const byItself = state === "running";
    state = "ended";
    clearTimeout(timer);
    sandbox.destroy();
    onEnd();
    for (const [id, answer] of asked) answer(id, null, "The game has ended.");
    if (byItself) outputs.stopped(status, why);
  };
  const setHung = (isHung: boolean): void => {
    if (isHung !== hung) outputs.hung(isHung);
    hung = isHung;
  };
  const expectBeat = (ms: number): void => {
    clearTimeout(timer);
    if (ms < 2 ** 30)
      timer = setTimeout(() => setHung(true), ms + (launch.parts.includes("jvm") ? JAR_HANG_MS : HANG_MS));
  };
  const order = (...message: Message<Orders>): void => {
    if (state !== "running") return;
    sent++;
    sandbox.port.postMessage(message);
    if (!awaited) expectBeat(0);
    awaited = true;
  };
  const whileRunning =
    <Args extends unknown[]>(output: (...args: Args) => void) =>
    (...args: Args): void => {
      if (state === "running") output(...args);
    };
  const receiver: Outputs & Answers = {
    frame: whileRunning((frame) => {
      outputs.frame(frame);
      // A game that is still drawing after a while is worth the download. It plays the same without.
      if (++frames === FRAMES_BEFORE_FAST) game.load(["fast"]).catch(() => {});
    }),
    sound: whileRunning((command) => outputs.sound(command)),
    link: whileRunning((command) => outputs.link(command)),
    device: whileRunning((request) => outputs.device(request)),
    save: (name, store) => outputs.save(name, store),
    log: (entry) => outputs.log(entry),
    stopped,
    replay(file) {
      replay = file;
      onReplay();
    },
    answer: (id, ...rest) => asked.get(id)?.(id, ...rest),
    beat: whileRunning((handled, ms) => {
      setHung(false);
      awaited = handled < sent;
      expectBeat(awaited ? 0 : ms);
    }),
  };

  sandbox.port.onmessage = ({ data }) => deliver(receiver, data);
  const start = async (): Promise<void> => {
    const parts = launch.parts.filter(isPart);
    const [file, scripts] = await Promise.all([launch.file, scriptsOf(["core", ...parts])]);
    await sandbox.start([PROLOGUE, ...scripts, EPILOGUE], { ...launch, file, parts }, (message) =>
      stopped("crashed", message),
    );
    if (state === "running") expectBeat(0);
  };
  // A slow download is no hang, so orders do not start the timer until the worker has been started.
  awaited = true;
  start().catch((error: Error) => stopped("crashed", error.message));

  const game: RunningGame = {
    send: (event) => order("send", event),
    setSpeed: (factor) => order("setSpeed", factor),
    async takeReplay() {
      order("takeReplay");
      const answered = new Promise<void>((resolve) => {
        onReplay = resolve;
      });
      await Promise.race([answered, ended]);
      return replay;
    },
    async load(names) {
      const parts = names.filter(isPart);
      order("load", await scriptsOf(parts), parts);
    },
    ask: (question, argument) =>
      new Promise((resolve, reject) => {
        if (state !== "running" || hung) throw new Error(hung ? "The game is not responding." : "The game has ended.");
        asked.set(sent, (id, value, failure) => {
          asked.delete(id);
          if (failure === undefined) resolve(value);
          else reject(new Error(failure));
        });
        order("ask", sent, question, argument);
      }),
    close({ abandon } = {}) {
      if (state === "running") {
        if (!abandon) order("close");
        state = "closing";
        clearTimeout(timer);
        timer = setTimeout(() => stopped("exited", null), hung || abandon ? 0 : CLOSE_MS);
      }
      return ended;
    },
  };
  return game;
}

/** A part that this version lacks is left out: the game may never reach it. */
function isPart(name: string): boolean {
  return name !== "core" && hasPart(name);
}

function scriptsOf(parts: readonly string[]): Promise<Uint8Array<ArrayBuffer>[]> {
  return Promise.all(parts.map(loadPart));
}

/** The inside of the sandbox: one phone with one game on it, run to the page's orders. */
import { openSuite, type Suite } from "../../formats/suite.ts";
import type { Host } from "../../kernel/host.ts";
import { Phone } from "../../kernel/phone.ts";
import type { Task } from "../../kernel/task.ts";
import { createCartridgeMidlet } from "../../midp/midlet/cartridge.ts";
import { DESTROY_PATIENCE_MS, launch } from "../../midp/midlet/lifecycle.ts";
import type { MIDlet } from "../../midp/midlet/midlet.ts";
import * as core from "../../parts/core.ts";
import type { record } from "../../replay/recorder.ts";
import { WallClock } from "./clock.ts";
import {
  type Answers,
  deliver,
  type Launch,
  type Message,
  type Orders,
  type Outputs,
  type Questions,
  type Workbench,
} from "./protocol.ts";
import type { keepStates } from "./worker-states.ts";

/** A busy phone gives a sign of life this often. */
const BEAT_MS = 500;
/** More lines than this between two beats would swamp the page. */
const MAX_LOG_LINES = 500;

type Post = (message: Message<Outputs & Answers>, transfer?: Transferable[]) => void;

/** The exports of the parts that were loaded. */
interface Loaded {
  createMidlet?(suite: Suite): Task<MIDlet>;
  record?: typeof record;
  moreParts?: object;
  keepStates?: typeof keepStates;
  debug?(bench: Workbench): Questions;
}

declare function importScripts(url: string): void;

/** The worker's entry. The build hands it a loader for each optional part. */
export function serve(parts: Record<string, () => Promise<object>>): void {
  const load = async (names: readonly string[]): Promise<Loaded> => {
    const loaded: Loaded = Object.assign({}, core as object);
    // In order of name, the JVM comes before the parts that add to it, whose loaders it brings.
    for (const name of [...names].sort()) Object.assign(parts, Object.assign(loaded, await parts[name]()).moreParts);
    return loaded;
  };
  self.onmessage = async ({ data, ports: [port] }: MessageEvent<Launch>) => {
    const post: Post = (message, transfer = []) => port.postMessage(message, transfer);
    try {
      run(data, await load(data.parts), load, port, post);
    } catch (error) {
      post(["stopped", "crashed", (error as Error).message]);
    }
  };
}

function run(
  launched: Launch,
  api: Loaded,
  load: (parts: string[]) => Promise<Loaded>,
  port: MessagePort,
  post: Post,
): void {
  const { file, jad, setup, state } = launched;
  const suite = openSuite(file, { jad });
  let lines = 0;
  const host: Host = {
    frame(screen) {
      const { buffer } = screen.rgba.slice();
      const { width, height } = screen;
      const rgba = new Uint8ClampedArray(buffer);
      bench.picture = screen;
      post(["frame", { width, height, rgba, text: screen.text(), workMs: clock.takeWork() }], [buffer]);
    },
    sound: (command) => post(["sound", command]),
    save: (name, store) => post(["save", name, store]),
    link: (command) => post(["link", command]),
    device: (request) => post(["device", request]),
    log(entry) {
      if (lines++ < MAX_LOG_LINES || entry.kind === "part" || entry.kind === "missing") post(["log", entry]);
    },
  };
  const bench: Workbench = {
    suite,
    host,
    phone: new Phone(host, suite, setup),
    use(phone) {
      bench.phone = phone;
      clock.use(phone);
    },
    tick: () => clock.tick(),
  };
  const takeReplay = api.record?.(bench.phone, suite, file);

  let speed = 1;
  let handled = 0;
  let beatDue = 0;
  const clock = new WallClock(bench.phone, (idleMs) => {
    const { status, failure } = bench.phone;
    if (status !== "running") {
      // The run that ended, perhaps in a crash, is the one most worth having.
      orders.takeReplay();
      return post(["stopped", status, failure]);
    }
    bench.afterTick?.(idleMs);
    if (performance.now() + idleMs < beatDue) return;
    beatDue = performance.now() + BEAT_MS;
    lines = 0;
    post(["beat", handled, Math.max(idleMs, BEAT_MS)]);
  });

  let questions: Questions | Promise<Questions | undefined> | undefined;
  const orders: Orders = {
    send(event) {
      clock.catchUp();
      bench.phone.send(event);
    },
    setSpeed(factor) {
      if (factor !== speed) orders.send({ type: "speed", factor });
      speed = factor;
      clock.setSpeed(factor);
    },
    takeReplay: () => takeReplay && post(["replay", takeReplay()]),
    load(scripts, parts) {
      importScripts(URL.createObjectURL(new Blob(['"use strict";', ...scripts], { type: "text/javascript" })));
      const before = questions;
      questions = load(parts).then(async (more) => (await before) ?? more.keepStates?.(bench, launched));
    },
    async ask(id, question, argument) {
      try {
        post(["answer", id, await (await questions)?.[question]?.(argument as never)]);
      } catch (error) {
        post(["answer", id, null, (error as Error).message]);
      }
      clock.tick();
    },
    close() {
      const { phone } = bench;
      phone.send({ type: "lifecycle", action: "destroy" });
      phone.runUntil(phone.now + 2 * DESTROY_PATIENCE_MS);
    },
  };
  port.onmessage = ({ data }) => {
    handled++;
    beatDue = 0;
    deliver(orders, data);
    clock.tick();
  };
  questions = state ? api.keepStates?.(bench, launched) : api.debug?.(bench);
  if (!state)
    launch(bench.phone, () => (suite.kind === "jar" && api.createMidlet?.(suite)) || createCartridgeMidlet(suite, api));
  clock.tick();
}

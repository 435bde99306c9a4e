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
import { type Answers, deliver, type Launch, type Message, type Orders, type Outputs } from "./protocol.ts";

/** A busy phone gives a sign of life this often. */
const BEAT_MS = 500;
/** More lines than this between two beats would swamp the page. */
const MAX_LOG_LINES = 500;

type Post = (message: Message<Outputs & Answers>, transfer?: Transferable[]) => void;

/** The exports of the parts that were loaded. */
interface Loaded {
  createMidlet?(suite: Suite): Task<MIDlet>;
  record?: typeof record;
}

/** The worker's entry. The build hands it a loader for each optional part. */
export function serve(parts: Record<string, () => Promise<object>>): void {
  self.onmessage = async ({ data, ports: [port] }: MessageEvent<Launch>) => {
    const post: Post = (message, transfer = []) => port.postMessage(message, transfer);
    try {
      const loaded = await Promise.all(data.parts.map((name) => parts[name]()));
      run(data, Object.assign({}, core, ...loaded), port, post);
    } catch (error) {
      post(["stopped", "crashed", (error as Error).message]);
    }
  };
}

function run({ file, jad, setup }: Launch, api: Loaded, port: MessagePort, post: Post): void {
  const suite = openSuite(file, { jad });
  let lines = 0;
  const host: Host = {
    frame(screen) {
      const { buffer } = screen.rgba.slice();
      const { width, height } = screen;
      const rgba = new Uint8ClampedArray(buffer);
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
  const phone = new Phone(host, suite, setup);
  const takeReplay = api.record?.(phone, suite, file);

  let handled = 0;
  let beatDue = 0;
  const clock = new WallClock(phone, (idleMs) => {
    if (phone.status !== "running") {
      // The run that ended, perhaps in a crash, is the one most worth having.
      orders.takeReplay();
      return post(["stopped", phone.status, phone.failure]);
    }
    if (performance.now() + idleMs < beatDue) return;
    beatDue = performance.now() + BEAT_MS;
    lines = 0;
    post(["beat", handled, Math.max(idleMs, BEAT_MS)]);
  });
  const orders: Orders = {
    send(event) {
      clock.catchUp();
      phone.send(event);
    },
    setSpeed: (factor) => clock.setSpeed(factor),
    takeReplay: () => takeReplay && post(["replay", takeReplay()]),
    close() {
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

  launch(phone, () => (suite.kind === "jar" && api.createMidlet?.(suite)) || createCartridgeMidlet(suite, api));
  clock.tick();
}

/** The worker's side of save states: it keeps a history for rewinding, and answers the page's questions. */
import type { Store } from "../../formats/store.ts";
import { Phone } from "../../kernel/phone.ts";
import { fingerprintStores } from "../../state/header.ts";
import { History } from "../../state/history.ts";
import { isPacked, packBlock } from "../../state/packing.ts";
import { Rewind } from "../../state/rewind.ts";
import { type Restored, type Snapshot, takeSnapshot } from "../../state/snapshot.ts";
import { releaseControls, States } from "../../state/states.ts";
import { adoptStores, storesOf } from "../../state/stores.ts";
import type { Launch, StateQuestions, Workbench } from "./protocol.ts";

/** If the page has asked for no state in this long, the history takes a snapshot for itself. */
const STRETCH_MS = 2500;
/** Work waits at most this long for a gap between frames that it fits into. */
const PATIENCE_MS = 200;
const REWIND_FRAME_MS = 1000 / 30;
/** Blocks from this size on are compressed in gaps of their own. */
const SLOW_BLOCK_BYTES = 32 << 10;

/** A rewind that is under way, and the game as it was before it. */
interface Rewinding {
  readonly rewind: Rewind;
  readonly timer: ReturnType<typeof setInterval>;
  readonly from: Snapshot;
  readonly stores: Store[];
}

/** Gives the bench the phone of the launch's state, if it has one, and the answers to the page's questions. */
export function keepStates(bench: Workbench, { file, state, keepsStores, setup }: Launch): StateQuestions {
  const states = new States(bench.suite, file);
  const history = new History();
  let rewinding: Rewinding | null = null;
  /** The first snapshot is due at once, however young the worker is, since no rewind can lead back past it. */
  let snapshotAt = -Infinity;
  /** The wall time that the last snapshot took. */
  let cost = 0;
  let onGap: ((idleMs: number) => void) | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  const snapshot = (): Snapshot => {
    const started = performance.now();
    const taken = takeSnapshot(bench.phone, bench.picture ?? bench.phone.screen);
    history.add(taken);
    snapshotAt = performance.now();
    cost = snapshotAt - started;
    return taken;
  };

  /** Resolves when the game has nothing to do for a while, so that a slow phone drops no frame if it can help it. */
  const gap = (): Promise<void> =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      onGap = (idleMs) => idleMs >= cost && resolve(clearTimeout(timer));
      setTimeout(bench.tick);
    });

  const watch = (): void => {
    bench.phone.onEvent = (at, event) => history.note(at, event);
  };

  const goOn = ({ phone, picture, awake }: Restored): void => {
    bench.use(phone);
    watch();
    bench.host.frame(picture);
    awake();
    releaseControls(phone);
  };

  /** Returns the state from before the rewind, if that has taken records back. */
  const land = (): Uint8Array | undefined => {
    if (!rewinding) return undefined;
    const { rewind, timer, from, stores } = rewinding;
    rewinding = null;
    clearInterval(timer);
    goOn(rewind.land(bench.host));
    // The records go back too, so that they agree with what the game believes.
    const now = storesOf(bench.phone);
    for (const { name } of stores) if (!now.some((store) => store.name === name)) bench.host.save(name, null);
    const before = new Set(stores.map((store) => fingerprintStores([store])));
    for (const store of now) if (!before.has(fingerprintStores([store]))) bench.host.save(store.name, store);
    return fingerprintStores(now) === fingerprintStores(stores)
      ? undefined
      : states.write(from, stores, { quick: true });
  };

  const startRewind = (): void => {
    const { phone } = bench;
    const from = snapshot();
    const rewind = new Rewind(history, bench.suite, phone);
    const timer = setInterval(() => {
      const picture = rewind.back();
      if (picture) bench.host.frame(picture);
    }, REWIND_FRAME_MS);
    rewinding = { rewind, timer, from, stores: storesOf(phone) };
    // A phone with nothing on it takes the page's orders meanwhile.
    bench.use(new Phone(bench.host, bench.suite, phone.setup));
  };

  const takeState = async (quick: boolean): Promise<Uint8Array> => {
    await gap();
    if (rewinding) return states.write(rewinding.from, rewinding.stores, { quick });
    const taken = snapshot();
    const stores = storesOf(bench.phone);
    for (const block of taken.graph.blocks) {
      if (block.length < SLOW_BLOCK_BYTES || isPacked(block)) continue;
      await gap();
      packBlock(block, quick);
    }
    return states.write(taken, stores, { quick });
  };

  // The other phone cannot go back, so no rewind may lead into a link, even one that has closed.
  const { link } = bench.host;
  bench.host.link = (command) => {
    history.cutAt(-Infinity);
    link(command);
  };
  if (state) {
    const restored = states.load(state, "The state", bench.host);
    if (keepsStores) adoptStores(restored.phone, setup.stores);
    goOn(restored);
  } else watch();
  bench.afterTick = (idleMs) => {
    onGap?.(idleMs);
    if (rewinding || performance.now() < snapshotAt + STRETCH_MS || idleMs < Math.min(cost, PATIENCE_MS)) return;
    try {
      snapshot();
    } catch {
      // The page hears why when it next asks.
      snapshotAt = performance.now();
    }
  };

  return {
    takeState(quick = false) {
      const take = (): Promise<Uint8Array> => takeState(quick);
      queue = queue.then(take, take);
      return queue as Promise<Uint8Array>;
    },
    rewind: (held) => (held ? void (rewinding || startRewind()) : land()),
    stores: () => rewinding?.stores ?? storesOf(bench.phone),
    storesOnExit: () => rewinding?.stores ?? states.storesOnExit(bench.phone),
  };
}

/** The way from the page's first load to the rest of it. */
import type { Brought } from "./files/haul.ts";
import { notifyError } from "./notices.ts";
import type { Shell } from "./shell.ts";

/**
 * Makes calls share one load, so that they settle in the order in which they were made. Separate `import()`s of a
 * module that is still loading settle in any order in Chromium. After a failure, the next call tries again.
 */
export function loadOnce<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

const loadRest = loadOnce(() => import("./on-demand.ts"));
const loadReceiver = loadOnce(() => import("./files/receive.ts"));

/** Uses the part of the page that its first load leaves out, and shows whatever goes wrong there. */
export function onDemand(use: (more: typeof import("./on-demand.ts")) => unknown): void {
  loadRest().then(use).catch(notifyError);
}

/** Passes on what the player has picked or dropped. */
export function handOver(shell: Shell, brought: Brought): void {
  loadReceiver()
    .then(({ receiveFiles }) => receiveFiles(shell, brought))
    .catch(notifyError);
}

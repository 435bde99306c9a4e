/** Tells the player what has gone wrong in a game. A run shows one message at a time, and the last says most. */
import { NO_NETWORK, optionalApiOf } from "../jvm/optional-apis.ts";
import type { LogEntry } from "../kernel/host.ts";
import { isBundled, isJar, titleOf } from "./game.ts";
import type { GameRun } from "./game-run.ts";
import { FAULT_TOPIC, type NoticeOptions, notify } from "./notices.ts";
import type { Shell } from "./shell.ts";

export type Needs = Pick<Shell, "launcher" | "pace" | "preferences" | "storage">;

export type Message = readonly [text: string, action?: NoticeOptions["action"]];

/** What has gone wrong in a run so far. */
interface Troubles {
  /** Whether it needed a part that the next launch will have. */
  missedPart?: boolean;
  /** The message for the first class or member that it could not do without. Later errors only follow from that. */
  lack?: Message;
  erred?: boolean;
}

/** Games ask for each maker's classes in turn to learn where they are, and do well without. */
const MAKERS_OWN = /^com\./;

const runs = new WeakMap<GameRun, Troubles>();
/** Faults are looked into one at a time, so that a slow verdict cannot replace a later one. */
let turn: Promise<unknown> = Promise.resolve();

function report(run: GameRun, judge: (troubles: Troubles) => Promise<Message | undefined>): Promise<void> {
  const troubles = runs.get(run) ?? {};
  runs.set(run, troubles);
  const shown = turn.then(async () => {
    const [text, action] = (await judge(troubles)) ?? [];
    if (text) notify(text, { topic: FAULT_TOPIC, action });
  });
  turn = shown.catch(() => {});
  return shown;
}

/** For a game that goes on. */
export function reportFault(needs: Needs, run: GameRun, entry: LogEntry): Promise<void> {
  const { kind, text } = entry;
  const { game } = run;
  const title = titleOf(game);
  return report(run, async (troubles) => {
    if (kind === "error") return judgeError(needs, run, text, troubles);
    if (kind === "note")
      return text.endsWith(NO_NETWORK) ? [`${title} tried to connect, and ${NO_NETWORK}`] : undefined;
    if (!isBundled(game) && (await (await import("./library/learn.ts")).learn(needs.storage, run, game, entry))) {
      troubles.missedPart = true;
      const message = `${title} needs something that was not loaded (${text}). It will be from the next launch on.`;
      return [message, ["Restart", () => needs.launcher.launch(game, run.options)]];
    }
    const api = kind === "missing" && !troubles.lack && !MAKERS_OWN.test(text) && optionalApiOf(text);
    return api ? [`${title} asked for ${api}: ${text}, which this phone does not have.`] : undefined;
  });
}

/** A game goes on after an uncaught exception, and may throw the same one in every frame. */
async function judgeError(needs: Needs, run: GameRun, error: string, troubles: Troubles): Promise<Message | undefined> {
  if (troubles.missedPart || troubles.lack) return undefined;
  if (isJar(run.game)) troubles.lack = await (await import("./library/diagnose.ts")).diagnoseLack(needs, run, error);
  // A game that has just died is explained by `reportDeath`.
  if (needs.launcher.run !== run || (troubles.erred && !troubles.lack)) return undefined;
  troubles.erred = true;
  const what = isJar(run.game) ? ", and may not go on properly." : `: ${error.split("\n")[0]}`;
  return troubles.lack ?? [`${titleOf(run.game)} hit an error${what}`, ["Close", () => needs.launcher.goHome()]];
}

/** For a game that cannot go on. */
export function reportDeath(needs: Needs, run: GameRun, why: string): Promise<void> {
  const { game, options } = run;
  return report(run, async ({ missedPart, lack }) => {
    if (missedPart) {
      const message = `${titleOf(game)} has stopped for want of something that was not loaded. It will be from now on.`;
      return [message, ["Restart", () => needs.launcher.launch(game, options)]];
    }
    if (run.isRestoring) return [`${titleOf(game)} could not be loaded from that state: ${why}`];
    const plain: Message = [`${titleOf(game)} crashed: ${why}`];
    if (!isJar(game)) return plain;
    const diagnosis = import("./library/diagnose.ts").then(({ diagnoseDeath }) => diagnoseDeath(needs, run, why));
    return diagnosis.then((message) => lack ?? message).catch(() => plain);
  });
}

/** Says in a player's words what is wrong with a .jar, and finds the way out: another handset, or another build. */
import { explainLack } from "../../handsets/lacks.ts";
import { HANDSETS } from "../../handsets/models.ts";
import type { LibraryEntry } from "../../hosts/browser/storage/library.ts";
import { amendEntry } from "../../hosts/browser/storage/library-changes.ts";
import type { GameOptions } from "../../hosts/browser/storage/options.ts";
import type { Handset } from "../../kernel/handset.ts";
import type { Message, Needs } from "../faults.ts";
import { type Game, isBundled, titleOf } from "../game.ts";
import type { GameRun } from "../game-run.ts";
import { showMenu } from "../menus/panel.ts";
import { handsetPage } from "../menus/phone-rows.ts";
import { buildName, buildsOf } from "./builds.ts";
import { phoneFor } from "./phone.ts";

/** A build that ran for longer does run, and stays its title's default: it has the player's progress. */
const EARLY_MS = 60_000;
/** Any other cause, such as a damaged class or a failed download, is in a player's words already. */
const JAVA_FAILURE = /^(The game cannot go on after )?(java\.|[\w$.]*(Exception|Error|Throwable)\b)/;

/** A run's game as the library has it now, and the best of its title's other builds that has not failed. */
async function lookUp({ storage }: Needs, run: GameRun): Promise<{ game: Game; other?: LibraryEntry }> {
  const builds = isBundled(run.game) ? [] : await buildsOf((await storage).database, run.game);
  const game = builds.find(({ id }) => id === run.game.id) ?? run.game;
  return { game, other: builds.find((build) => build !== game && !build.failed) };
}

/** Resolves to nothing if `error` is not the want of a class or a member. */
export async function diagnoseLack(needs: Needs, run: GameRun, error: string): Promise<Message | undefined> {
  const lack = run.setup && explainLack(titleOf(run.game), error, run.setup.handset);
  if (!lack) return undefined;
  const { game, other } = await lookUp(needs, run);
  const better = lack.maker && game.evidence && nearestHandset(game, lack.maker);
  if (better) return [lack.message, [`Play as ${better.name}`, () => playAs(needs, run, better.id)]];
  return [lack.message, other && [`Try ${buildName(other)}`, () => needs.launcher.play(other)]];
}

export async function diagnoseDeath(needs: Needs, run: GameRun, why: string): Promise<Message> {
  const { launcher, preferences, pace } = needs;
  const { game, other } = await lookUp(needs, run);
  const stopped = `${titleOf(game)} cannot go on:`;
  const isJavas = JAVA_FAILURE.test(why);
  if (!isJavas && !why.includes("damaged")) return [`${stopped} ${why}`];
  // A build that is on the wrong maker's handset is not at fault, and its options must stay the ones that its row opens.
  const wantsMaker = run.setup && explainLack("", why, run.setup.handset)?.maker;
  if (!isBundled(game) && !wantsMaker && Date.now() - (run.setup?.epoch ?? 0) < EARLY_MS)
    await amendEntry((await needs.storage).database, game, () => ({ failed: true }));

  const lack = await diagnoseLack(needs, run, why);
  if (lack) return lack;
  const inWords = why.includes("OutOfMemoryError") ? "it has run out of memory." : "it has hit an error of its own.";
  const text = `${stopped} ${isJavas ? inWords : why}`;
  if (other) return [`${text} Another build of it may run.`, [`Try ${buildName(other)}`, () => launcher.play(other)]];
  if (!game.evidence || !isJavas) return [text];
  const options = (): GameOptions => preferences.optionsOf(game);
  // The page closes itself once it has passed on the choice, and only then may the game start.
  const set = ({ handset }: GameOptions): void => queueMicrotask(() => playAs(needs, run, handset));
  const choose = (): void => showMenu(pace, () => handsetPage({ pace, game, options, set }));
  return [`${text} It may run on another handset.`, ["Choose handset", choose]];
}

function playAs({ launcher, preferences }: Needs, { game, options }: GameRun, handset: string | undefined): void {
  preferences.changeOptions(game, { handset });
  launcher.launch(game, options);
}

/** The phone's own choice if that is of this maker, or else the maker's nearest to it in size. */
function nearestHandset(game: Game, maker: string): Handset | undefined {
  const { handset: automatic, width, height } = phoneFor(game);
  const distance = (other: Handset): number => Math.abs(other.width - width) + Math.abs(other.height - height);
  const candidates = [automatic, ...[...HANDSETS].sort((a, b) => distance(a) - distance(b))];
  return candidates.find(({ makers }) => makers.includes(maker));
}

/** One game's Options: its builds, the phone that it runs on, its speed, text and keys, its saves, and its removal. */
import type { LibraryEntry } from "../../hosts/browser/storage/library.ts";
import type { GameOptions } from "../../hosts/browser/storage/options.ts";
import { DEFAULT_SETUP } from "../../kernel/setup.ts";
import { chooseFiles } from "../files/choose.ts";
import { exportSaves, importSaves, withoutGames } from "../files/transfer.ts";
import { type Game, isBundled, isJar, titleOf } from "../game.ts";
import type { RunOptions } from "../game-run.ts";
import { buildsOf, deleteProgress, findUpdates, hasProgress, type Update } from "../library/builds.ts";
import { lackedApis } from "../library/lacks.ts";
import { notify, notifyError } from "../notices.ts";
import type { Pace } from "../pace.ts";
import type { Shell } from "../shell.ts";
import { buildsPage, removeRow, renameRow, updateRow } from "./build-rows.ts";
import { ask, confirm, type Page, type Row, showMenu } from "./panel.ts";
import { handsetRow, languageRow, propertiesPage, screenRow, type Tuning } from "./phone-rows.ts";
import { recordRows } from "./replay.ts";
import { type Choices, choiceRow, menuRow } from "./rows.ts";

export const SPEEDS = [0.25, 0.5, 0.75, 1, 1.5, 2, 4];
export const SPEED_CHOICES: Choices<number> = SPEEDS.map((speed) => [speed, speed === 1 ? "Normal" : `×${speed}`]);

const ENCODINGS: Choices<string> = [
  [DEFAULT_SETUP.encoding, "Western"],
  ["UTF-8", "UTF-8"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1258", "Vietnamese"],
  ["GBK", "Chinese, simplified"],
  ["Big5", "Chinese, traditional"],
  ["Shift_JIS", "Japanese"],
];

const KEY_LAYOUT_CHOICES: Choices<string> = [
  ["", "Standard"],
  ["digits", "Joystick sends digits"],
  ["joystick", "Digits send joystick"],
  ["swapped", "Soft keys swapped"],
];

type Needs = Pick<Shell, "catalogue" | "storage" | "preferences" | "pace" | "launcher">;

/** What the library has of a game's title: its builds from the best, and any update of this one. */
interface Title {
  readonly builds: readonly LibraryEntry[];
  readonly update?: Update;
}

export async function showGameMenu(needs: Needs, listed: Game): Promise<void> {
  const storage = await needs.storage;
  const builds = isBundled(listed) ? [] : await buildsOf(storage.database, listed);
  const game = builds.find(({ id }) => id === listed.id) ?? listed;
  const update = (await findUpdates(storage, builds)).find(({ old }) => old === game);
  showMenu(needs.pace, () => gameMenu(needs, game, { builds, update }));
}

/** Resolves to null if the player backs out. */
export async function chooseMidlet(pace: Pace, game: Game, options: RunOptions): Promise<RunOptions | null> {
  const index = await ask(pace, titleOf(game), "Choose what to start.", game.midlets ?? []);
  return index < 0 ? null : { ...options, midlet: index + 1 };
}

export function gameMenu(needs: Needs, game: Game, { builds, update }: Title = { builds: [] }): Page {
  const { storage, preferences, pace, launcher } = needs;
  const set = (changes: GameOptions): void => preferences.changeOptions(game, changes);
  const playing = launcher.run?.game.id === game.id;
  const setForLaunch = (changes: GameOptions): void => {
    set(changes);
    if (playing) notify("This takes effect when the game is restarted.", { kind: "status" });
  };
  const tuning: Tuning = { pace, game, options: () => preferences.optionsOf(game), set: setForLaunch };
  const { encoding = DEFAULT_SETUP.encoding, speed = 1, keys = "" } = tuning.options();
  const entry = builds.find((build) => build === game);
  const showBuilds = (): void => showMenu(pace, () => buildsPage(needs, builds, (build) => showGameMenu(needs, build)));
  const rows: (Row | false | undefined)[] = [
    playing
      ? { label: "Restart", run: () => launcher.launch(game, launcher.run?.options) }
      : { label: "Play", run: () => launcher.play(game) },
    builds.length > 1 && { label: "Builds", value: `${builds.length} ›`, run: showBuilds },
    update && updateRow(needs, update),
    game.evidence && handsetRow(tuning),
    isJar(game) && screenRow(tuning),
    choiceRow(pace, "Speed", SPEED_CHOICES, speed, (speed) => set({ speed })),
    choiceRow(pace, "Text", ENCODINGS, encoding, (encoding) => setForLaunch({ encoding })),
    choiceRow(pace, "Keys", KEY_LAYOUT_CHOICES, keys, (keys) => set({ keys })),
    ...(isJar(game) || entry
      ? [languageRow(tuning), menuRow(pace, "System properties", () => propertiesPage(tuning))]
      : []),
    entry && renameRow(needs, entry, builds),
    needs.catalogue.home && { label: "Copy its address", run: () => copyAddress(game) },
    { label: "Export saves", run: async () => exportSaves(await storage, game) },
    { label: "Import saves", run: () => chooseSaves(needs, game) },
    { label: "Delete saves", run: () => offerToDeleteSaves(needs, game) },
    ...recordRows(launcher, game),
    entry && removeRow(needs, entry, builds),
  ];
  return { title: titleOf(game), text: describe(game), rows: rows.filter((row): row is Row => Boolean(row)) };
}

function describe(game: Game): string {
  const lacked = lackedApis(game).join(" and ");
  const lines = [
    `Version ${game.version} by ${game.vendor}`,
    game.fileName,
    lacked && `It may need ${lacked}, which this phone lacks.`,
  ];
  return lines.filter(Boolean).join("\n");
}

async function copyAddress(game: Game): Promise<void> {
  const address = new URL(`?game=${game.id}`, location.href).href;
  const where = isBundled(game) ? "" : ", in a browser that has the game";
  try {
    await navigator.clipboard.writeText(address);
    notify(`Copied ${address}. It opens the game directly${where}.`, { kind: "status" });
  } catch {
    // There is no clipboard over plain HTTP.
    notify(`${address} opens the game directly${where}.`);
  }
}

function chooseSaves(needs: Needs, game: Game): void {
  const take = async ([file]: File[]): Promise<void> => {
    const { readSource, sourceOf } = await import("../files/sources.ts");
    await importSaves(needs, { name: file.name, bytes: await readSource(sourceOf(file)) }, game);
  };
  chooseFiles({}, (files) => take(files).catch(notifyError));
}

async function offerToDeleteSaves(needs: Needs, game: Game): Promise<void> {
  const storage = await needs.storage;
  const title = titleOf(game);
  if (!(await hasProgress(storage, game))) return notify(`${title} has no saves.`, { kind: "status" });
  const question = `Delete all progress, scores and states of ${title}? This cannot be undone.`;
  if (!(await confirm(needs.pace, "Delete saves", question, "Delete saves"))) return;
  await withoutGames(needs.launcher, [game], () => deleteProgress(storage, game));
  notify(`Deleted the saves of ${title}.`, { kind: "status" });
}

/** One game's menu: its screen size, speed, encoding and keys, its saves, and its removal. */

import { SCREEN_SIZES, type ScreenSize } from "../../formats/screen-size.ts";
import { removeFromLibrary } from "../../hosts/browser/storage/library-changes.ts";
import { deleteSaves, hasSaves } from "../../hosts/browser/storage/saves.ts";
import type { GameOptions } from "../../hosts/browser/storage/settings.ts";
import { DEFAULT_SETUP } from "../../kernel/setup.ts";
import { exportSaves, withoutGames } from "../files/transfer.ts";
import { type Game, isBundled } from "../game.ts";
import type { RunOptions } from "../game-run.ts";
import { notify } from "../notices.ts";
import type { Pace } from "../pace.ts";
import type { Shell } from "../shell.ts";
import { ask, confirm, type Page, type Row, showMenu } from "./panel.ts";
import { recordRows } from "./replay.ts";
import { type Choices, choiceRow } from "./rows.ts";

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

type Needs = Pick<Shell, "catalogue" | "storage" | "preferences" | "pace" | "launcher" | "act">;

export function showGameMenu(needs: Needs, game: Game): void {
  showMenu(needs.pace, () => gameMenu(needs, game));
}

/** Resolves to null if the player backs out. */
export async function chooseMidlet(pace: Pace, game: Game, options: RunOptions): Promise<RunOptions | null> {
  const index = await ask(pace, game.name, "Choose what to start.", game.midlets ?? []);
  return index < 0 ? null : { ...options, midlet: index + 1 };
}

export function gameMenu(needs: Needs, game: Game): Page {
  const { catalogue, storage, preferences, pace, launcher, act } = needs;
  const options = preferences.optionsOf(game);
  const set = (changes: GameOptions): void => preferences.changeOptions(game, changes);
  const playing = launcher.run?.game.id === game.id;
  const setForLaunch = (changes: GameOptions): void => {
    set(changes);
    if (playing) notify("This takes effect when the game is restarted.", { kind: "status" });
  };
  const { encoding = DEFAULT_SETUP.encoding, speed = 1, keys = "" } = options;
  const rows: (Row | false)[] = [
    playing
      ? { label: "Restart", run: () => launcher.launch(game, launcher.run?.options) }
      : { label: "Play", run: () => launcher.play(game) },
    game.screen !== undefined && screenRow(pace, game.screen, options.screen, (screen) => setForLaunch({ screen })),
    choiceRow(pace, "Speed", SPEED_CHOICES, speed, (speed) => set({ speed })),
    choiceRow(pace, "Text", ENCODINGS, encoding, (encoding) => setForLaunch({ encoding })),
    choiceRow(pace, "Keys", KEY_LAYOUT_CHOICES, keys, (keys) => set({ keys })),
    { label: "Export saves", run: async () => exportSaves(await storage, game) },
    { label: "Import saves", run: () => act("add") },
    { label: "Delete saves", run: () => offerToDeleteSaves(needs, game) },
    ...recordRows(launcher, game),
    !isBundled(game) && { label: "Remove game", run: () => offerToRemove(needs, game) },
  ];
  return {
    title: game.name,
    text: `Version ${game.version} by ${game.vendor}${catalogue.home ? `\n?game=${game.id}` : ""}`,
    rows: rows.filter((row): row is Row => row !== false),
  };
}

function screenRow(
  pace: Pace,
  guessed: ScreenSize,
  chosen: ScreenSize | undefined,
  choose: (screen: ScreenSize | undefined) => void,
): Row {
  const nameOf = ({ width, height }: ScreenSize): string => `${width}x${height}`;
  const sizes: Choices<string> = SCREEN_SIZES.map((size) => [nameOf(size), nameOf(size)]);
  const choices: Choices<string> = [["", `${nameOf(guessed)} (guess)`], ...sizes];
  return choiceRow(pace, "Screen size", choices, chosen ? nameOf(chosen) : "", (size) => {
    const [width, height] = size.split("x").map(Number);
    choose(size ? { width, height } : undefined);
  });
}

async function offerToDeleteSaves({ storage, pace, launcher }: Needs, game: Game): Promise<void> {
  const { database, keeper } = await storage;
  if (!(await hasSaves(database, keeper, game))) return notify(`${game.name} has no saves.`, { kind: "status" });
  const question = `Delete all progress and scores of ${game.name}? This cannot be undone.`;
  if (!(await confirm(pace, "Delete saves", question, "Delete saves"))) return;
  await withoutGames(launcher, [game], () => deleteSaves(database, keeper, game));
  notify(`Deleted the saves of ${game.name}.`, { kind: "status" });
}

async function offerToRemove({ storage, pace, launcher }: Needs, game: Game): Promise<void> {
  const { database, keeper } = await storage;
  if (!(await confirm(pace, "Remove game", `Remove ${game.name} from this phone?`, "Remove"))) return;
  const question = `Keep the saves of ${game.name}, in case you add it again?`;
  const saved = await hasSaves(database, keeper, game);
  const answer = saved ? await ask(pace, "Its saves", question, ["Keep saves", "Delete saves"]) : 0;
  if (answer < 0) return;
  await launcher.stop();
  try {
    await removeFromLibrary(database, game);
    if (answer === 1) await deleteSaves(database, keeper, game);
    notify(`Removed ${game.name}.`, { kind: "status" });
  } finally {
    launcher.goHome();
  }
}

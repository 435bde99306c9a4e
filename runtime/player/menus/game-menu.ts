/** One game's menu: its screen size, speed, encoding and keys, its saves, and its removal. */

import { SCREEN_SIZES, type ScreenSize } from "../../formats/screen-size.ts";
import { removeFromLibrary } from "../../hosts/browser/storage/library-changes.ts";
import { deleteSaves, hasSaves } from "../../hosts/browser/storage/saves.ts";
import type { GameOptions } from "../../hosts/browser/storage/settings.ts";
import { DEFAULT_SETUP } from "../../kernel/setup.ts";
import { exportSaves, withoutGames } from "../files/transfer.ts";
import { type Game, isBundled } from "../game.ts";
import { notify } from "../notices.ts";
import type { Player } from "../player.ts";
import { ask, confirm, type Page, type Row, showMenu } from "./panel.ts";
import { recordRows } from "./replay.ts";
import { type Choices, choiceRow } from "./rows.ts";
import { changeSettings } from "./settings.ts";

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

export function showGameMenu(player: Player, game: Game): void {
  showMenu(player, () => gameMenu(player, game));
}

export function chooseMidlet(player: Player, game: Game): void {
  const rows = (game.midlets ?? []).map((label, index) => ({ label, run: () => player.launch(game, index + 1) }));
  // With no game behind the question, backing out must lead somewhere.
  const onLeave = (): void => queueMicrotask(() => player.session ?? player.ended(null));
  showMenu(player, () => ({ title: game.name, text: "Choose what to start.", rows }), onLeave);
}

export function gameMenu(player: Player, game: Game): Page {
  const options = player.optionsOf(game);
  const set = (changes: GameOptions): void =>
    changeSettings(player, { games: { ...player.settings.games, [game.id]: { ...options, ...changes } } });
  const playing = player.session?.game.id === game.id;
  const setForLaunch = (changes: GameOptions): void => {
    set(changes);
    if (playing) notify("This takes effect when the game is restarted.", { kind: "status" });
  };
  const { encoding = DEFAULT_SETUP.encoding, speed = 1, keys = "" } = options;
  const rows: (Row | false)[] = [
    playing
      ? { label: "Restart", run: () => player.launch(game, player.session?.midlet) }
      : { label: "Play", run: () => player.play(game) },
    game.screen !== undefined && screenRow(player, game.screen, options.screen, (screen) => setForLaunch({ screen })),
    choiceRow(player, "Speed", SPEED_CHOICES, speed, (speed) => set({ speed })),
    choiceRow(player, "Text", ENCODINGS, encoding, (encoding) => setForLaunch({ encoding })),
    choiceRow(player, "Keys", KEY_LAYOUT_CHOICES, keys, (keys) => set({ keys })),
    { label: "Export saves", run: () => exportSaves(player, game) },
    { label: "Import saves", run: () => player.act("add") },
    { label: "Delete saves", run: () => offerToDeleteSaves(player, game) },
    ...recordRows(player, game),
    !isBundled(game) && { label: "Remove game", run: () => offerToRemove(player, game) },
  ];
  return {
    title: game.name,
    text: `Version ${game.version} by ${game.vendor}${player.catalogue.home ? `\n?game=${game.id}` : ""}`,
    rows: rows.filter((row): row is Row => row !== false),
  };
}

function screenRow(
  player: Player,
  guessed: ScreenSize,
  chosen: ScreenSize | undefined,
  choose: (screen: ScreenSize | undefined) => void,
): Row {
  const nameOf = ({ width, height }: ScreenSize): string => `${width}x${height}`;
  const sizes: Choices<string> = SCREEN_SIZES.map((size) => [nameOf(size), nameOf(size)]);
  const choices: Choices<string> = [["", `${nameOf(guessed)} (guess)`], ...sizes];
  return choiceRow(player, "Screen size", choices, chosen ? nameOf(chosen) : "", (size) => {
    const [width, height] = size.split("x").map(Number);
    choose(size ? { width, height } : undefined);
  });
}

async function offerToDeleteSaves(player: Player, game: Game): Promise<void> {
  const { database, keeper } = await player.storage;
  if (!(await hasSaves(database, keeper, game))) return notify(`${game.name} has no saves.`, { kind: "status" });
  const question = `Delete all progress and scores of ${game.name}? This cannot be undone.`;
  if (!(await confirm(player, "Delete saves", question, "Delete saves"))) return;
  await withoutGames(player, [game], () => deleteSaves(database, keeper, game));
  notify(`Deleted the saves of ${game.name}.`, { kind: "status" });
}

async function offerToRemove(player: Player, game: Game): Promise<void> {
  const { database, keeper } = await player.storage;
  if (!(await confirm(player, "Remove game", `Remove ${game.name} from this phone?`, "Remove"))) return;
  const question = `Keep the saves of ${game.name}, in case you add it again?`;
  const saved = await hasSaves(database, keeper, game);
  const answer = saved ? await ask(player, "Its saves", question, ["Keep saves", "Delete saves"]) : 0;
  if (answer < 0) return;
  await player.stop();
  try {
    await removeFromLibrary(database, game);
    if (answer === 1) await deleteSaves(database, keeper, game);
    notify(`Removed ${game.name}.`, { kind: "status" });
  } finally {
    player.goHome();
  }
}

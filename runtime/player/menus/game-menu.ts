/** One game's Options: its builds, the phone that it runs on, its speed, text and keys, its saves, and its removal. */
import type { GameOptions } from "../../hosts/browser/storage/options.ts";
import { DEFAULT_SETUP } from "../../kernel/setup.ts";
import { chooseFiles } from "../files/choose.ts";
import { type Game, isBundled, titleOf } from "../game.ts";
import type { RunOptions } from "../game-run.ts";
import { notify, notifyError } from "../notices.ts";
import type { Pace } from "../pace.ts";
import type { Shell } from "../shell.ts";
import { stateRows } from "../states/rows.ts";
import type { FileOptions } from "./file-options.ts";
import { ask, type Page, type Row, refreshMenu, showMenu } from "./panel.ts";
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

type Needs = Pick<Shell, "catalogue" | "storage" | "preferences" | "pace" | "launcher" | "states">;

/** Opens at once. Until what is known of a file has loaded, the page has only its first row, so no row moves. */
export async function showGameMenu(needs: Needs, listed: Game): Promise<void> {
  const isBuiltIn = needs.catalogue.home && isBundled(listed);
  let file: FileOptions | undefined;
  showMenu(needs.pace, () => {
    const page = gameMenu(needs, file?.game ?? listed, file);
    return isBuiltIn || file ? page : { ...page, rows: page.rows.slice(0, 1) };
  });
  if (isBuiltIn) return;
  const { loadFileOptions } = await import("./file-options.ts");
  file = await loadFileOptions(needs, listed, (build) => showGameMenu(needs, build));
  refreshMenu(needs.pace);
}

/** Resolves to null if the player backs out. */
export async function chooseMidlet(pace: Pace, game: Game, options: RunOptions): Promise<RunOptions | null> {
  const index = await ask(pace, titleOf(game), "Choose what to start.", game.midlets ?? []);
  return index < 0 ? null : { ...options, midlet: index + 1 };
}

function gameMenu(needs: Needs, game: Game, file?: FileOptions): Page {
  const { storage, preferences, pace, launcher } = needs;
  const set = (changes: GameOptions): void => preferences.changeOptions(game, changes);
  const playing = launcher.run?.game.id === game.id;
  const setForLaunch = (changes: GameOptions): void => {
    set(changes);
    if (playing) notify("This takes effect when the game is restarted.", { kind: "status" });
  };
  const options = (): GameOptions => preferences.optionsOf(game);
  const { encoding = DEFAULT_SETUP.encoding, speed = 1, keys = "" } = options();
  const [first, middle, last] = file?.rows({ pace, game, options, set: setForLaunch }) ?? [[], [], []];
  const transfer = (): Promise<typeof import("../files/transfer.ts")> => import("../files/transfer.ts");
  const take = async ([chosen]: File[]): Promise<void> => (await transfer()).importChosen(needs, chosen, game);
  const rows: (Row | false | undefined)[] = [
    playing
      ? { label: "Restart", run: () => launcher.launch(game, launcher.run?.options) }
      : { label: "Play", run: () => launcher.play(game) },
    ...(playing ? [] : stateRows(needs, game)),
    ...first,
    choiceRow(pace, "Speed", SPEED_CHOICES, speed, (speed) => set({ speed })),
    choiceRow(pace, "Text", ENCODINGS, encoding, (encoding) => setForLaunch({ encoding })),
    choiceRow(pace, "Keys", KEY_LAYOUT_CHOICES, keys, (keys) => set({ keys })),
    ...middle,
    file && {
      label: "Memory card",
      value: "›",
      run: async () => (await import("../card/menu.ts")).showCard(needs, game),
    },
    needs.catalogue.home && { label: "Copy its address", run: () => copyAddress(game) },
    { label: "Export saves", run: async () => (await transfer()).exportSaves(await storage, game) },
    { label: "Import saves", run: () => chooseFiles({}, (files) => take(files).catch(notifyError)) },
    { label: "Delete saves", run: async () => (await transfer()).offerToDeleteSaves(needs, game) },
    ...recordRows(launcher, game),
    ...last,
  ];
  const lines = [`Version ${game.version} by ${game.vendor}`, ...(file?.lines ?? [])];
  return {
    title: titleOf(game),
    text: lines.filter(Boolean).join("\n"),
    rows: rows.filter((row): row is Row => Boolean(row)),
  };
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

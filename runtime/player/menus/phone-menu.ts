/** The menu key's menu: the controls for the game in play, and the phone's settings. */
import { element } from "../dom.ts";
import { offlineStanding } from "../offline.ts";
import type { Shell } from "../shell.ts";
import { stateRows } from "../states/rows.ts";
import { SPEED_CHOICES, showGameMenu } from "./game-menu.ts";
import { keyboardMenu } from "./keyboard-menu.ts";
import { addMenu, savesMenu } from "./library-menu.ts";
import { goBack, type Page, type Row, showMenu } from "./panel.ts";
import { saveReplayRows } from "./replay.ts";
import { actionRow, type Choices, choiceRow, menuRow, switchRow, volumeRow } from "./rows.ts";

const LAYOUTS: Choices<string> = [
  ["auto", "Automatic"],
  ["tall", "Upright"],
  ["wide", "Sideways"],
  ["bare", "Screen only"],
];

const SCALINGS: Choices<string> = [
  ["sharp", "Sharp"],
  ["smooth", "Smoothed"],
  ["whole", "Whole pixels"],
];

export function showPhoneMenu(shell: Shell): void {
  const { pace, preferences } = shell;
  const { home, games } = shell.catalogue;
  const hasLinkPlay = home || games[0].parts.includes("link");
  showMenu(pace, () => ({
    title: "Settings",
    text: shell.launcher.atHome ? offlineStanding() : "",
    rows: [
      ...playRows(shell),
      volumeRow(preferences),
      switchRow(preferences, "Mute", "muted"),
      menuRow(pace, "Display", () => displayMenu(shell)),
      menuRow(pace, "Controls", () => controlsMenu(shell)),
      menuRow(pace, "Saves", () => savesMenu(shell)),
      ...(home ? [menuRow(pace, "Add a game", () => addMenu(shell))] : []),
      ...(hasLinkPlay ? [menuRow(pace, "Link play", () => linkMenu(shell))] : []),
    ],
  }));
}

function playRows(shell: Shell): Row[] {
  const { launcher, pace, act } = shell;
  const game = launcher.run?.game;
  if (!game || launcher.atHome) return [];
  return [
    actionRow(pace, "Resume", () => pace.setPaused(false)),
    ...stateRows(shell, game),
    choiceRow(pace, "Speed", SPEED_CHOICES, pace.speed, (speed) => pace.setSpeed(speed)),
    actionRow(pace, "Screenshot", () => act("screenshot")),
    ...saveReplayRows(launcher),
    { label: "This game", value: "›", run: () => showGameMenu(shell, game) },
    actionRow(pace, shell.catalogue.home ? "Close the game" : "Restart", () => launcher.leave()),
  ];
}

function displayMenu({ pace, preferences, act }: Pick<Shell, "pace" | "preferences" | "act">): Page {
  return {
    title: "Display",
    rows: [
      actionRow(pace, "Full screen", () => act("fullscreen")),
      choiceRow(pace, "Layout", LAYOUTS, preferences.settings.layout, (layout) => preferences.change({ layout })),
      choiceRow(pace, "Scaling", SCALINGS, preferences.settings.scaling, (scaling) => preferences.change({ scaling })),
      switchRow(preferences, "LCD look", "lcd"),
    ],
  };
}

function controlsMenu({ pace, preferences }: Pick<Shell, "pace" | "preferences">): Page {
  return {
    title: "Controls",
    rows: [
      menuRow(pace, "Keyboard", () => keyboardMenu({ pace, preferences })),
      switchRow(preferences, "Vibration", "haptics"),
      switchRow(preferences, "Diagonals as 1 3 7 9", "diagonals"),
    ],
  };
}

function linkMenu({ pace, preferences }: Pick<Shell, "pace" | "preferences">): Page {
  const input = element("input", { type: "text", value: preferences.settings.relay, placeholder: "wss://" });
  input.spellcheck = false;
  input.oninput = () => preferences.change({ relay: input.value.trim() });
  return {
    title: "Link play",
    text: "Two phones meet through a relay. Leave its address empty to use this site's own.",
    rows: [{ label: "Link relay", input, run: () => goBack(pace) }],
  };
}

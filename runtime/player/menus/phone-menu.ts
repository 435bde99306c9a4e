/** The menu key's menu: the controls for the game in play, and the phone's settings. */
import { element } from "../dom.ts";
import { exportSaves } from "../files/transfer.ts";
import type { Player } from "../player.ts";
import { gameMenu, SPEED_CHOICES } from "./game-menu.ts";
import { keyboardMenu } from "./keyboard-menu.ts";
import { goBack, type Page, type Row, showMenu } from "./panel.ts";
import { saveReplayRows } from "./replay.ts";
import { actionRow, type Choices, choiceRow, menuRow, switchRow, volumeRow } from "./rows.ts";
import { changeSettings } from "./settings.ts";

const LAYOUTS: Choices<string> = [
  ["auto", "Automatic"],
  ["tall", "Upright"],
  ["wide", "Sideways"],
  ["bare", "Screen only"],
];

export function showPhoneMenu(player: Player): void {
  const { home, games } = player.catalogue;
  const hasLinkPlay = home || games[0].parts.includes("link");
  showMenu(player, () => ({
    title: "Settings",
    rows: [
      ...playRows(player),
      volumeRow(player),
      switchRow(player, "Mute", "muted"),
      menuRow(player, "Display", () => displayMenu(player)),
      menuRow(player, "Controls", () => controlsMenu(player)),
      menuRow(player, "Saves", () => savesMenu(player)),
      ...(home ? [menuRow(player, "Add a game", () => addMenu(player))] : []),
      ...(hasLinkPlay ? [menuRow(player, "Link play", () => linkMenu(player))] : []),
    ],
  }));
}

export function showAddMenu(player: Player): void {
  showMenu(player, () => addMenu(player));
}

function playRows(player: Player): Row[] {
  const game = player.session?.game;
  if (!game || player.atHome) return [];
  return [
    actionRow(player, "Resume", () => player.paused && player.act("pause")),
    choiceRow(player, "Speed", SPEED_CHOICES, player.speed, (speed) => {
      player.speed = speed;
    }),
    actionRow(player, "Screenshot", () => player.act("screenshot")),
    ...saveReplayRows(player),
    menuRow(player, "This game", () => gameMenu(player, game)),
    actionRow(player, player.catalogue.home ? "Close the game" : "Restart", () => player.goHome()),
  ];
}

function displayMenu(player: Player): Page {
  return {
    title: "Display",
    rows: [
      actionRow(player, "Full screen", () => player.act("fullscreen")),
      choiceRow(player, "Layout", LAYOUTS, player.settings.layout, (layout) => changeSettings(player, { layout })),
      switchRow(player, "LCD look", "lcd"),
      switchRow(player, "Stretch to fit", "stretch"),
    ],
  };
}

function controlsMenu(player: Player): Page {
  return {
    title: "Controls",
    rows: [
      menuRow(player, "Keyboard", () => keyboardMenu(player)),
      switchRow(player, "Vibration", "haptics"),
      switchRow(player, "Gamepad diagonals as 1 3 7 9", "diagonals"),
    ],
  };
}

function savesMenu(player: Player): Page {
  return {
    title: "Saves",
    text: "Saves are kept in this browser. Export them to keep a copy, or to move them to another device.",
    rows: [
      { label: "Export all saves", run: () => exportSaves(player) },
      { label: "Import saves", run: () => player.act("add") },
    ],
  };
}

function addMenu(player: Player): Page {
  return {
    title: "Add a game",
    text: "Choose a .jar, a .jad with its .jar, or a .cart. You can also drop files on the phone. They stay on this device.",
    rows: [actionRow(player, "Choose files", () => player.act("add"))],
  };
}

function linkMenu(player: Player): Page {
  const input = element("input", { type: "text", value: player.settings.relay, placeholder: "wss://" });
  input.spellcheck = false;
  input.oninput = () => changeSettings(player, { relay: input.value.trim() });
  return {
    title: "Link play",
    text: "Two phones meet through a relay. Leave its address empty to use this site's own.",
    rows: [{ label: "Link relay", input, run: () => goBack(player) }],
  };
}

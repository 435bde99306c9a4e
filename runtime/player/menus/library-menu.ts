/** The menus through which games and saves come to the phone and leave it. */
import { chooseFiles } from "../files/choose.ts";
import { handOver } from "../lazy.ts";
import type { Shell } from "../shell.ts";
import { type Page, showMenu } from "./panel.ts";
import { actionRow } from "./rows.ts";

export function showAddMenu(shell: Shell): void {
  showMenu(shell.pace, () => addMenu(shell));
}

export function addMenu(shell: Shell): Page {
  const { pace, act } = shell;
  const receive = (files: File[]): void => handOver(shell, { files });
  const folderRow = actionRow(pace, "Choose a folder", () => chooseFiles({ webkitdirectory: "" }, receive));
  return {
    title: "Add a game",
    text: "Choose .jar, .jad or .cart files, or a ZIP or a folder of them. You can also drop them on the phone. They stay on this device.",
    rows: [
      actionRow(pace, "Choose files", () => act("add")),
      ...("webkitdirectory" in HTMLInputElement.prototype ? [folderRow] : []),
    ],
  };
}

export function savesMenu(needs: Pick<Shell, "catalogue" | "storage" | "pace" | "preferences" | "act">): Page {
  const { catalogue, storage, pace, act } = needs;
  const backupRows = [
    {
      label: "Back up everything",
      detail: "Games, saves, states and options",
      run: async () => (await import("../backup/make.ts")).makeBackup(needs),
    },
    actionRow(pace, "Restore a backup", () => act("add")),
  ];
  return {
    title: "Saves",
    text: "Saves are kept in this browser. Keep a copy, or move them to another device.",
    rows: [
      ...(catalogue.home ? backupRows : []),
      { label: "Export all saves", run: async () => (await import("../files/transfer.ts")).exportSaves(await storage) },
      { label: "Import saves", run: () => act("add") },
    ],
  };
}

/** The menus through which games and saves come to the phone and leave it. */
import { exportSaves } from "../files/transfer.ts";
import type { Shell } from "../shell.ts";
import { type Page, showMenu } from "./panel.ts";
import { actionRow } from "./rows.ts";

export function showAddMenu(needs: Pick<Shell, "pace" | "act">): void {
  showMenu(needs.pace, () => addMenu(needs));
}

export function addMenu({ pace, act }: Pick<Shell, "pace" | "act">): Page {
  return {
    title: "Add a game",
    text: "Choose a .jar, a .jad with its .jar, or a .cart. You can also drop files on the phone. They stay on this device.",
    rows: [actionRow(pace, "Choose files", () => act("add"))],
  };
}

export function savesMenu({ storage, act }: Pick<Shell, "storage" | "act">): Page {
  return {
    title: "Saves",
    text: "Saves are kept in this browser. Export them to keep a copy, or to move them to another device.",
    rows: [
      { label: "Export all saves", run: async () => exportSaves(await storage) },
      { label: "Import saves", run: () => act("add") },
    ],
  };
}

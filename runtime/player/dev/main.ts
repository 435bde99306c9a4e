/** The entry of the page that `candybar dev` serves. */
import type { DevCargo } from "../../hosts/browser/cargo.ts";
import { readCargo, startCargo } from "../single-page.ts";
import { Inspector } from "./inspector.ts";

const { cargo, problems, build } = readCargo<DevCargo>();
const inspector = new Inspector();
const shell = cargo && startCargo(cargo);
if (shell) shell.launcher.watch(inspector);
else document.body.classList.add("broken");
for (const problem of problems) inspector.addLine(cargo ? "note" : "error", problem);

new EventSource("builds").onmessage = async ({ data }) => {
  if (data === build) return;
  // The game is closed first, so that it saves as it would for a player.
  await shell?.launcher.stop();
  location.reload();
};

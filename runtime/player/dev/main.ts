/** The entry of the page that `candybar dev` serves. */
import type { Cargo, DevCargo } from "../../hosts/browser/cargo.ts";
import type { RunOptions } from "../game-run.ts";
import { readCargo, startCargo } from "../single-page.ts";
import { Inspector } from "./inspector.ts";
import { keepTrail, takeTrail } from "./trail.ts";
import { Transport } from "./transport.ts";

const { cargo, problems, build } = readCargo<DevCargo>();
const inspector = new Inspector();
// A build that is broken leaves the trail for the next one.
const close = cargo ? play(cargo) : async (): Promise<void> => {};
document.body.classList.toggle("broken", !cargo);
for (const problem of problems) inspector.addLine(cargo ? "note" : "error", problem);

let latest = build;
let isLeaving = false;
const builds = new EventSource("builds");
builds.addEventListener("types", ({ data }) => inspector.showTypes(JSON.parse(data)));
builds.onmessage = ({ data }) => {
  latest = data;
  reloadIfStale();
};
document.addEventListener("visibilitychange", reloadIfStale);

/** A hidden page starts its game paused, where the same keys would do nothing, so it waits until it is shown. */
async function reloadIfStale(): Promise<void> {
  if (latest === build || document.hidden || isLeaving) return;
  isLeaving = true;
  await close();
  location.reload();
}

/** Starts the game, and returns how to close it for the next build. */
function play(game: Cargo): () => Promise<void> {
  const trail = takeTrail();
  let setup = trail?.setup;
  const options = (): RunOptions => {
    // The game's own loops report a hang, since from outside it looks the same as a breakpoint.
    const first = { patient: true, setup };
    setup = undefined;
    return first;
  };
  const shell = startCargo(game, options);
  const transport = new Transport(shell, trail);
  // The work of a whole trail is no frame's.
  transport.onRetraced = () => inspector.forgetFrames();
  inspector.addSection("Run", transport.element);
  shell.launcher.watch(inspector);
  shell.launcher.watch(transport);
  return () => {
    keepTrail(transport.trail);
    // The game saves as it would for a player.
    return shell.launcher.stop();
  };
}

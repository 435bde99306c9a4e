/** Starts the page for a catalogue of games: connects the phone to the window, and opens what the address asks for. */
import { byId } from "./dom.ts";
import type { Catalogue } from "./game.ts";
import type { Action } from "./input/controls.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { listenToPointers } from "./input/pointers.ts";
import { notify, notifyError } from "./notices.ts";
import { Player } from "./player.ts";

export function startPlayer(catalogue: Catalogue): Player {
  const query = new URLSearchParams(location.search);
  const seed = query.get("seed") ?? "";
  const player = new Player(catalogue, /^-?\d{1,15}$/.test(seed) ? Number(seed) : undefined);
  if (seed && player.seed === undefined) notify(`The seed "${seed}" is not a whole number, so it was ignored.`);
  if (!catalogue.home) document.querySelector("[data-action=add]")?.remove();
  listenToWindow(player);
  listenForFiles(player);
  open(player, query.get("game"));
  return player;
}

async function open(player: Player, id: string | null): Promise<void> {
  const bundled = player.catalogue.games.find((game) => game.id === id);
  const game = bundled ?? (id ? (await player.listGames()).find((added) => added.id === id) : undefined);
  if (game) return player.play(game);
  if (id) notify(`There is no game "${id}" on this phone.`);
  player.goHome();
}

function listenToWindow(player: Player): void {
  listenToKeyboard(player);
  const liftPointers = listenToPointers(player);
  const letGo = (): void => {
    liftPointers();
    player.keypad.releaseAll();
  };
  addEventListener("blur", letGo);
  document.addEventListener("visibilitychange", () => {
    letGo();
    player.send({ type: "lifecycle", action: document.hidden ? "pause" : "resume" });
    player.pace();
  });
  addEventListener("resize", () => player.screen.fit(player.settings));
  addEventListener("gamepadconnected", () => {
    import("./input/gamepad.ts").then(({ pollGamepads }) => pollGamepads(player), notifyError);
  });
  for (const button of document.querySelectorAll<HTMLElement>("[data-action]"))
    button.onclick = () => player.act(button.dataset.action as Action);
}

function listenForFiles(player: Player): void {
  const picker = byId<HTMLInputElement>("picker");
  const receive = (list: FileList | null | undefined): void => {
    const files = [...(list ?? [])];
    if (files.length > 0) player.onDemand((more) => more.receiveFiles(player, files));
  };
  picker.onchange = () => {
    receive(picker.files);
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      byId("phone").classList.toggle("dropping", type === "dragover");
      if (type === "drop") receive(event.dataTransfer?.files);
    });
  }
}

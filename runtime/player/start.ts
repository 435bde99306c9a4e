/** Starts the page for a catalogue of games: connects the phone to the window, and opens what the address asks for. */

import { byId } from "./dom.ts";
import { followPhone } from "./follow.ts";
import type { Catalogue } from "./game.ts";
import { listenToInput } from "./input/listen.ts";
import type { Launcher } from "./launcher.ts";
import { onDemand } from "./lazy.ts";
import { notify } from "./notices.ts";
import { createShell, type Shell } from "./shell.ts";

export function startShell(catalogue: Catalogue): Shell {
  const query = new URLSearchParams(location.search);
  const seed = query.get("seed") ?? "";
  const isWhole = /^-?\d{1,15}$/.test(seed);
  const shell = createShell(catalogue, isWhole ? Number(seed) : undefined);
  if (seed && !isWhole) notify(`The seed "${seed}" is not a whole number, so it was ignored.`);
  if (!catalogue.home) document.querySelector("[data-action=add]")?.remove();
  followPhone(shell);
  listenToInput(shell);
  listenForFiles(shell);
  shell.launcher.guard({
    async starting(game, options) {
      if (options.midlet || (game.midlets?.length ?? 0) < 2) return options;
      return (await import("./on-demand.ts")).chooseMidlet(shell.pace, game, options);
    },
  });
  open(shell.launcher, catalogue, query.get("game"));
  return shell;
}

async function open(launcher: Launcher, catalogue: Catalogue, id: string | null): Promise<void> {
  const bundled = catalogue.games.find((game) => game.id === id);
  const game = bundled ?? (id ? (await launcher.listGames()).find((added) => added.id === id) : undefined);
  if (game) return launcher.play(game);
  if (id) notify(`There is no game "${id}" on this phone.`);
  launcher.goHome();
}

function listenForFiles(shell: Shell): void {
  const picker = byId<HTMLInputElement>("picker");
  const receive = (list: FileList | null | undefined): void => {
    const files = [...(list ?? [])];
    if (files.length > 0) onDemand((more) => more.receiveFiles(shell, files));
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

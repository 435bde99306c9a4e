/** Starts the page for a catalogue of games: connects the phone to the window, and opens what the address asks for. */

import { followAddress } from "./address.ts";
import { byId } from "./dom.ts";
import { followPhone } from "./follow.ts";
import type { Catalogue } from "./game.ts";
import { listenToInput } from "./input/listen.ts";
import { handOver, onDemand } from "./lazy.ts";
import { serveLinks } from "./link/serve.ts";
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
  shell.launcher.watch({ died: (run, why) => onDemand((more) => more.reportDeath(shell, run, why)) });
  serveLinks(shell);
  followAddress(shell);
  return shell;
}

function listenForFiles(shell: Shell): void {
  const picker = byId<HTMLInputElement>("picker");
  const receive = (files: Iterable<File> = [], entries: (FileSystemEntry | null)[] = []): void => {
    const brought = { files: [...files], entries };
    if (brought.files.length + entries.length > 0) handOver(shell, brought);
  };
  picker.onchange = () => {
    receive(picker.files ?? []);
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      byId("phone").classList.toggle("dropping", type === "dragover");
      if (type !== "drop") return;
      // What was dropped can be asked for only now, while the event is being handled.
      const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
      receive(
        event.dataTransfer?.files,
        items.map((item) => item.webkitGetAsEntry?.()),
      );
    });
  }
}

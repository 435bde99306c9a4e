/** Starts the phone on a page that carries its one game inside it. */
import { provideAsset } from "../hosts/browser/assets.ts";
import { CARGO_ID, type Cargo } from "../hosts/browser/cargo.ts";
import { libraryId } from "../hosts/browser/storage/library-changes.ts";
import { loadOptions, storeOptions } from "../hosts/browser/storage/options.ts";
import { byId } from "./dom.ts";
import type { Catalogue } from "./game.ts";
import type { Shell } from "./shell.ts";
import { startShell } from "./start.ts";

export function readCargo<Shape>(): Shape {
  return JSON.parse(byId(CARGO_ID).textContent as string);
}

export function startCargo({ game, jad, files }: Cargo, options?: Catalogue["options"]): Shell {
  for (const [url, base64] of Object.entries(files)) provideAsset(url, decode(base64));
  const [title, byline] = document.querySelectorAll("header h1, header p");
  title.textContent = game.name;
  byline.textContent = `By ${game.vendor}. It runs on Candybar, a 2005 Java phone.`;
  // Every cargo has the same id, but pages on one site share their storage, where options and states go by id.
  const id = libraryId(game);
  // The first release kept the options under the cargo's id.
  if (Object.keys(loadOptions(id)).length === 0) storeOptions(id, loadOptions(game.id));
  return startShell({ games: [{ ...game, id, jad: jad === undefined ? undefined : decode(jad) }], options });
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

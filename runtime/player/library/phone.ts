/** The handset that a game gets. */
import { findHandset } from "../../handsets/models.ts";
import { modelsNamed, screenNamed } from "../../handsets/names.ts";
import { type HandsetSetup, handsetSetup, setupOn } from "../../handsets/setup.ts";
import type { GameOptions } from "../../hosts/browser/storage/options.ts";
import { DEFAULT_HANDSET } from "../../kernel/handset.ts";
import { type Game, isBundled } from "../game.ts";

/** With no options, the phone's own choice. */
export function phoneFor(game: Game, options: GameOptions = {}): HandsetSetup {
  const { evidence, fileName, screen } = game;
  const wishes = { ...options, locale: options.locale ?? globalThis.navigator?.language };
  const exported = isBundled(game) && !(evidence && options.handset) ? game.phone : undefined;
  if (exported) return { ...setupOn(exported.handset, wishes), ...(!options.screen && exported) };
  if (!evidence) {
    const packedFor = isBundled(game) ? undefined : game.packedFor;
    const handset = findHandset(packedFor?.handset ?? "") ?? DEFAULT_HANDSET;
    return setupOn(handset, { ...wishes, screen: options.screen ?? packedFor?.screen ?? screen });
  }
  const setup = handsetSetup(evidence, tellingName(fileName ?? ""), wishes);
  // The first release kept no file's name, only the size that it guessed from it. That is better than no clue at all.
  const { id, width, height } = DEFAULT_HANDSET;
  const isClueless = setup.handset.id === id && setup.width === width && setup.height === height;
  return isClueless && !options.handset && !options.screen ? { ...setup, ...screen } : setup;
}

/** Collections are often sorted into folders by phone or size, so the nearest step of a path that names one counts. */
function tellingName(path: string): string {
  const steps = path.split("/").reverse();
  return steps.find((step) => modelsNamed(step).length > 0 || screenNamed(step)) ?? steps[0];
}

/** The handset that a game gets. */
import { type HandsetSetup, handsetSetup, setupOn } from "../../handsets/setup.ts";
import type { GameOptions } from "../../hosts/browser/storage/options.ts";
import { DEFAULT_HANDSET } from "../../kernel/handset.ts";
import { type Game, isBundled } from "../game.ts";

/** With no options, the phone's own choice. */
export function phoneFor(game: Game, options: GameOptions = {}): HandsetSetup {
  const { evidence, fileName, screen } = game;
  const wishes = { ...options, locale: options.locale ?? globalThis.navigator?.language };
  const packedFor = isBundled(game) && !(evidence && options.handset) ? game.phone : undefined;
  if (packedFor) return { ...setupOn(packedFor.handset, wishes), ...(!options.screen && packedFor) };
  if (!evidence) return setupOn(DEFAULT_HANDSET, { ...wishes, screen: options.screen ?? screen });
  const setup = handsetSetup(evidence, fileName ?? "", wishes);
  // The first release kept no file's name, only the size that it guessed from it. That is better than no clue at all.
  const { id, width, height } = DEFAULT_HANDSET;
  const isClueless = setup.handset.id === id && setup.width === width && setup.height === height;
  return isClueless && !options.handset && !options.screen ? { ...setup, ...screen } : setup;
}

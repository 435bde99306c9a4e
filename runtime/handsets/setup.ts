/** Turns a suite's evidence and a player's wishes into the handset's part of a `Setup`. */
import { FormatError } from "../formats/format-error.ts";
import type { ScreenSize } from "../formats/screen-size.ts";
import { DEFAULT_HANDSET, type Handset } from "../kernel/handset.ts";
import { DEFAULT_SETUP, type Setup } from "../kernel/setup.ts";
import { chooseHandset } from "./choose.ts";
import type { Evidence } from "./evidence.ts";
import { keysFor } from "./keypads.ts";
import { findHandset, HANDSETS, MODELS } from "./models.ts";

/** An ideograph cannot be read in fewer rows, so phones for East Asia had no smaller font. */
const IDEOGRAPH_HEIGHT = 12;

/** What a player may set. Whatever is left out is chosen, or has its default. */
export interface Wishes {
  /** A handset's id. One that is not in the table counts as left out. */
  readonly handset?: string;
  /** Any size. A game's canvas then has all of it, whatever bars the handset had. */
  readonly screen?: ScreenSize;
  /** A language tag such as "pt-BR": the browser's, unless the player set another. */
  readonly locale?: string;
  readonly systemProperties?: Readonly<Record<string, string>>;
}

export type HandsetSetup = Pick<Setup, "handset" | "width" | "height" | "locale" | "systemProperties">;

/** The setup for a `.jar`. With no wishes, it is the phone's own choice. */
export function handsetSetup(evidence: Evidence, fileName: string, wishes: Wishes = {}): HandsetSetup {
  const choice = chooseHandset(evidence, fileName);
  const wished = findHandset(wishes.handset ?? "");
  const model = MODELS.find(({ handset }) => handset === wished) ?? choice.model;
  const keys = model.maker === choice.model.maker ? keysFor(model, evidence) : model.handset.keys;
  const screen = wishes.screen ?? (model === choice.model ? choice.screen : undefined);
  const least = evidence.ideographs ? IDEOGRAPH_HEIGHT : 0;
  const fontHeights = model.handset.fontHeights.map((height) => Math.max(height, least));
  return setupOn({ ...model.handset, keys, fontHeights }, { ...wishes, screen });
}

/** The setup for this very handset. */
export function setupOn(handset: Handset, { screen, locale, systemProperties = {} }: Wishes = {}): HandsetSetup {
  const { width, height } = screen ?? handset;
  const isOwn = !screen || handset.id === DEFAULT_HANDSET.id;
  return {
    handset: isOwn ? handset : { ...handset, fullHeight: handset.height, plainHeight: 0, keepsBars: false },
    width,
    height,
    locale: midpLocale(locale),
    systemProperties,
  };
}

/** The handset with this id, or a FormatError that lists the ids. */
export function requireHandset(id: string): Handset {
  const handset = findHandset(id);
  if (handset) return handset;
  throw new FormatError(
    `There is no handset "${id}". Give auto, or one of: ${HANDSETS.map((one) => one.id).join(", ")}.`,
  );
}

/** MIDP's locale is a language of two letters and perhaps a country. A browser's tag may have a script between them. */
function midpLocale(tag = ""): string {
  const [, language, country] = /^([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}))?(?![a-z])/i.exec(tag.trim()) ?? [];
  if (!language) return DEFAULT_SETUP.locale;
  return language.toLowerCase() + (country ? `-${country.toUpperCase()}` : "");
}

/** Puts a game's want of a class or a method in a player's words, with the way out. */
import { optionalApiOf } from "../jvm/optional-apis.ts";
import type { Handset } from "../kernel/handset.ts";

export interface Lack {
  /** Whole sentences about the game. */
  readonly message: string;
  /** The maker on whose handsets it would find what it wants, if the present one is not of them. */
  readonly maker?: string;
}

const ABSENCE = /java\.lang\.(?:NoClassDefFound|NoSuchMethod|NoSuchField)Error: ([\w$]+(?:[./][\w$]+)+)/;
const MAKERS: readonly (readonly [prefix: string, maker: string, phone: string])[] = [
  ["com.nokia.", "nokia", "a Nokia"],
  ["com.siemens.", "siemens", "a Siemens"],
  ["com.samsung.", "samsung", "a Samsung"],
  ["com.motorola.", "motorola", "a Motorola"],
  ["mmpp.", "lg", "an LG"],
];

/** `error` is a logged error, or why a run crashed. Null if it is not about something absent from the phone. */
export function explainLack(game: string, error: string, handset: Handset): Lack | null {
  const name = ABSENCE.exec(error.split("\n")[0])?.[1].replace(/\//g, ".");
  if (!name) return null;
  const [, maker, phone] = MAKERS.find(([prefix]) => name.startsWith(prefix)) ?? [];
  if (maker && !handset.makers.includes(maker)) {
    const message = `${game} was made for ${phone} phone, and this is the ${handset.name}. Choose ${phone} handset in its options.`;
    return { message, maker };
  }
  const api = maker ? `a feature of ${phone} phone` : optionalApiOf(name);
  const need = api ? `${game} needs ${api}, which Candybar does not have` : `A part of ${game} is missing`;
  return { message: `${need}. Look for another build of the game.` };
}

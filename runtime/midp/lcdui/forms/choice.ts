/** javax.microedition.lcdui.Choice: what List and ChoiceGroup have in common. */
import type { Font } from "../font.ts";
import type { Image } from "../image.ts";

/** One flag for each element. Java's `boolean[]` is a typed array, which holds 0 and 1. */
export type Flags = boolean[] | Int8Array | Uint8Array;

/** Elements, each a string with an optional image, of which some are selected. */
export interface Choice {
  /** The number of elements. */
  size(): number;
  /** Adds an element at the end, and gives its index. */
  append(text: string, image: Image | null): number;
  /** Adds an element before the one at `index`. */
  insert(index: number, text: string, image: Image | null): void;
  /** Replaces an element's text and image. */
  set(index: number, text: string, image: Image | null): void;
  /** Removes an element. If it was the one selected, its neighbour takes over. */
  delete(index: number): void;
  /** Removes every element. */
  deleteAll(): void;
  /** An element's text. */
  getString(index: number): string;
  /** An element's image, or null. */
  getImage(index: number): Image | null;
  /** An element's font. */
  getFont(index: number): Font;
  /** Sets an element's font. Null returns to the default. */
  setFont(index: number, font: Font | null): void;
  /** Whether an element is selected. */
  isSelected(index: number): boolean;
  /** The selected element, or -1 if there are no elements or the type is MULTIPLE. */
  getSelectedIndex(): number;
  /** Selects an element. Only with MULTIPLE can `selected` be false to any effect. */
  setSelectedIndex(index: number, selected: boolean): void;
  /** Fills `flags` with whether each element is selected, and gives the number that are. */
  getSelectedFlags(flags: Flags): number;
  /** Selects the elements whose flags are set. Except with MULTIPLE, that is the first such, or else element 0. */
  setSelectedFlags(flags: Flags): void;
  /** One of the `TEXT_WRAP_` constants. */
  getFitPolicy(): number;
  /** Says whether long texts are wrapped, as they are by default, or cut short. */
  setFitPolicy(policy: number): void;
}

/** The types of choice, and the ways to fit long texts. */
export const Choice = {
  /** Radio buttons. */
  EXCLUSIVE: 1,
  /** Check boxes. */
  MULTIPLE: 2,
  /** A menu. For a List only. */
  IMPLICIT: 3,
  /** Shows only the selected element until it is opened. For a ChoiceGroup only. */
  POPUP: 4,
  /** The first fit policy, which wraps. */
  TEXT_WRAP_DEFAULT: 0,
  /** A long element takes more lines. */
  TEXT_WRAP_ON: 1,
  /** A long element is cut to one line. */
  TEXT_WRAP_OFF: 2,
} as const;

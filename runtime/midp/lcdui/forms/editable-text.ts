/** What TextField and TextBox have in common: their methods, and the constraints on their text. */

export const ANY = 0;
export const EMAILADDR = 1;
export const NUMERIC = 2;
export const PHONENUMBER = 3;
export const URL = 4;
export const DECIMAL = 5;
export const CONSTRAINT_MASK = 0xffff;
export const PASSWORD = 0x10000;
export const UNEDITABLE = 0x20000;
export const SENSITIVE = 0x40000;
export const NON_PREDICTIVE = 0x80000;
export const INITIAL_CAPS_WORD = 0x100000;
export const INITIAL_CAPS_SENTENCE = 0x200000;

/** Text that the player can edit. A change that breaks its size or its constraints throws IllegalArgumentException. */
export interface EditableText {
  /** The text. */
  getString(): string;
  /** Replaces the text. Null empties it. */
  setString(text: string | null): void;
  /** Copies the text to the start of an array, and gives its length. */
  getChars(data: Uint16Array): number;
  /** Replaces the text with part of an array. Null empties it. */
  setChars(data: Uint16Array | null, offset: number, length: number): void;
  /** Adds text before `position`, which is held between 0 and the size. */
  insert(text: string, position: number): void;
  /** Adds part of an array before `position`. */
  insert(data: Uint16Array, offset: number, length: number, position: number): void;
  /** Removes `length` characters from `offset`. */
  delete(offset: number, length: number): void;
  /** The number of characters. */
  size(): number;
  /** The most characters that there can be. */
  getMaxSize(): number;
  /** Sets the most characters, cuts off any beyond that, and gives the same number back. */
  setMaxSize(maxSize: number): number;
  /** The index before which the player's next character goes. */
  getCaretPosition(): number;
  /** One of TextField's constraints from ANY to DECIMAL, with its flags. */
  getConstraints(): number;
  /** Sets the constraints. Text that breaks them is emptied. */
  setConstraints(constraints: number): void;
  /** Chooses how the keys type at first: "MIDP_UPPERCASE_LATIN", "MIDP_LOWERCASE_LATIN" or "IS_LATIN_DIGITS". */
  setInitialInputMode(subset: string | null): void;
}

/** Whether a text keeps to constraints. A number with no digit yet, such as "-", does so only while it is being typed. */
export function conforms(text: string, constraints: number, typing = false): boolean {
  const kind = constraints & CONSTRAINT_MASK;
  if ((kind === NUMERIC || kind === DECIMAL) && !typing && /^\D+$/.test(text)) return false;
  if (kind === NUMERIC) return /^-?\d*$/.test(text) && (text === "-" || Number(text) === (Number(text) | 0));
  if (kind === DECIMAL) return /^-?\d*(\.\d*)?$/.test(text);
  return kind !== PHONENUMBER || /^[\d+*#pw ()-]*$/.test(text);
}

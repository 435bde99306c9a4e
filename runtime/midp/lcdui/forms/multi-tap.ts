/** Typing on twelve keys: a key that is pressed again soon steps through its characters. */
import { KEYS } from "../../../kernel/keys.ts";
import { Phone } from "../../../kernel/phone.ts";
import { isRevised } from "../current-setup.ts";
import {
  ANY,
  CONSTRAINT_MASK,
  DECIMAL,
  INITIAL_CAPS_SENTENCE,
  INITIAL_CAPS_WORD,
  NUMERIC,
  PASSWORD,
  PHONENUMBER,
} from "./editable-text.ts";
import type { TextModel } from "./text-model.ts";

/** How long a key waits for another press. */
export const TAP_MS = 900;

/** What the keys from 0 to 9 type. */
const LETTERS = [" 0", ".,?!'@-_/:1", "abc2", "def3", "ghi4", "jkl5", "mno6", "pqrs7", "tuv8", "wxyz9"];
const SYMBOLS = '*#+=()&%$";<>';
/** The pound key steps through these. `Abc` puts a capital where a sentence or a word starts. */
const MODES = ["abc", "ABC", "123"];
const INITIAL_MODES = new Map([
  ["MIDP_LOWERCASE_LATIN", "abc"],
  ["MIDP_UPPERCASE_LATIN", "ABC"],
  ["IS_LATIN_DIGITS", "123"],
]);

/** The character before the caret, while another press of its key would replace it. */
interface Pending {
  readonly code: number;
  readonly choices: string;
  readonly index: number;
  readonly until: number;
  /** The text that it left. If the game has changed that since, the character is no longer ours to replace. */
  readonly text: string;
}

export class MultiTap {
  private readonly $model: TextModel;
  private $chosenMode: string | null = null;
  private $pending: Pending | null = null;

  constructor(model: TextModel) {
    this.$model = model;
  }

  /** The mode, as the field shows it. */
  get mode(): string {
    const { constraints, initialMode } = this.$model;
    if (this.$isNumber()) return "123";
    const isSecret = constraints & PASSWORD && isRevised();
    const capitalises = !isSecret && constraints & (INITIAL_CAPS_WORD | INITIAL_CAPS_SENTENCE);
    return this.$chosenMode ?? INITIAL_MODES.get(initialMode ?? "") ?? (capitalises ? "Abc" : "abc");
  }

  get isPending(): boolean {
    const pending = this.$pending;
    return pending !== null && Phone.current.now < pending.until && pending.text === this.$model.text;
  }

  /** Editing starts. A mode that the game asked for comes before the one that the player last chose. */
  begin(): void {
    if (INITIAL_MODES.has(this.$model.initialMode ?? "") && isRevised()) this.$chosenMode = null;
  }

  /** Keeps the pending character as it is. */
  commit(): void {
    this.$pending = null;
  }

  /** A digit, star or pound key went down. */
  press(code: number): void {
    const model = this.$model;
    const kind = model.constraints & CONSTRAINT_MASK;
    const pending = this.isPending && this.$pending?.code === code ? this.$pending : null;
    this.commit();
    if (pending) {
      this.$put(code, pending.choices, (pending.index + 1) % pending.choices.length, 1);
    } else if (code === KEYS.star && (kind === NUMERIC || kind === DECIMAL)) {
      const isNegative = model.text.startsWith("-");
      model._edit(0, isNegative ? 1 : 0, isNegative ? "" : "-");
    } else if (code === KEYS.pound && !this.$isNumber()) {
      this.$chosenMode = MODES[(MODES.indexOf(this.mode) + 1) % MODES.length];
    } else {
      this.$put(code, this.$choices(code, kind), 0, 0);
    }
  }

  /** A key is being held, which turns its letter into its digit. */
  hold(code: number): void {
    if (code >= KEYS[0] && this.isPending && this.$pending?.code === code)
      this.$put(code, String.fromCharCode(code), 0, 1);
  }

  private $choices(code: number, kind: number): string {
    if (code === KEYS.star) return kind === PHONENUMBER ? "*+pw" : SYMBOLS;
    if (code === KEYS.pound) return kind === DECIMAL ? "." : "#";
    if (this.mode === "123") return String.fromCharCode(code);
    const letters = LETTERS[code - KEYS[0]];
    if (code === KEYS[0]) return kind === ANY ? `${letters}\n` : "0";
    return this.$wantsCapital() ? letters.toUpperCase() : letters;
  }

  private $wantsCapital(): boolean {
    const { text, caret, constraints } = this.$model;
    const start = constraints & INITIAL_CAPS_WORD ? /(^|\s)$/ : /(^|[.?!]\s|\n)$/;
    return this.mode === "ABC" || (this.mode === "Abc" && start.test(text.slice(0, caret)));
  }

  /** Types one of `choices` in place of the `replaced` characters before the caret. */
  private $put(code: number, choices: string, index: number, replaced: number): void {
    const model = this.$model;
    const typed = model._edit(model.caret - replaced, model.caret, choices[index]);
    const until = Phone.current.now + TAP_MS;
    this.$pending = typed && choices.length > 1 ? { code, choices, index, until, text: model.text } : null;
  }

  private $isNumber(): boolean {
    return [NUMERIC, PHONENUMBER, DECIMAL].includes(this.$model.constraints & CONSTRAINT_MASK);
  }
}

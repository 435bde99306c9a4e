/** A page that asks for one line of text. */
import { element } from "../dom.ts";
import type { Pace } from "../pace.ts";
import { goBack, type Row, showMenu } from "./panel.ts";

export interface TextQuestion {
  readonly title: string;
  readonly text: string;
  readonly label: string;
  readonly value: string;
  /** Takes the answer, and the page closes. If it throws, the message is shown and the page stays. */
  accept(answer: string): unknown;
  /** Other things to do with the answer, each under its label. */
  readonly others?: readonly (readonly [label: string, accept: (answer: string) => unknown])[];
  /** The label of the row that accepts. */
  readonly action?: string;
}

const LONGEST_ANSWER = 200;

export function askText(pace: Pace, question: TextQuestion): void {
  const { title, text, label, value, accept, others = [], action = "OK" } = question;
  const input = element("input", {
    type: "text",
    class: "wide",
    maxlength: `${LONGEST_ANSWER}`,
    autocapitalize: "off",
  });
  input.value = value;
  input.spellcheck = false;
  let isOpen = true;
  const rowFor = ([name, take]: readonly [string, (answer: string) => unknown]): Row => ({
    label: name,
    async run(): Promise<void> {
      await take(input.value.trim());
      if (isOpen) goBack(pace);
    },
  });
  const rows = [[action, accept] as const, ...others].map(rowFor);
  showMenu(
    pace,
    () => ({ title, text, rows: [{ label, input, run: rows[0].run }, ...rows] }),
    () => {
      isOpen = false;
    },
  );
  input.select();
}

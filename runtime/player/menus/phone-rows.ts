/** The options that decide which phone a game finds itself on: handset, screen, language and system properties. */
import { SCREEN_SIZES, type ScreenSize } from "../../formats/screen-size.ts";
import { HANDSETS } from "../../handsets/models.ts";
import type { GameOptions } from "../../hosts/browser/storage/options.ts";
import { MAX_SCREEN_SIDE } from "../../kernel/setup.ts";
import type { Game } from "../game.ts";
import { phoneFor } from "../library/phone.ts";
import type { Pace } from "../pace.ts";
import { goBack, type Page, type Row, showMenu } from "./panel.ts";
import { type Choices, choiceRow } from "./rows.ts";
import { askText } from "./text-page.ts";

/** One game's options, as a menu reads and changes them. */
export interface Tuning {
  readonly pace: Pace;
  readonly game: Game;
  options(): GameOptions;
  set(changes: GameOptions): void;
}

/** A smaller screen has no room for a soft key's label. */
const LEAST_SIDE = 32;

function nameOf({ width, height }: ScreenSize): string {
  return `${width}x${height}`;
}

/** Reads "240x320", "240 × 320" or "240,320". */
export function parseSize(text: string): ScreenSize {
  const [width, height] = /^(\d+)\D{1,3}(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if ([width, height].every((side) => side >= LEAST_SIDE && side <= MAX_SCREEN_SIDE)) return { width, height };
  throw new Error(`Give a width and a height from ${LEAST_SIDE} to ${MAX_SCREEN_SIDE}, such as 240x320.`);
}

export function handsetPage({ pace, game, options, set }: Tuning): Page {
  const chosen = options().handset;
  const rowOf = (handset: string | undefined, label: string, detail: string): Row => ({
    label,
    detail,
    value: handset === chosen ? "✓" : "",
    run(): void {
      set({ handset });
      goBack(pace);
    },
  });
  const automatic = phoneFor(game);
  const rows = HANDSETS.map((one) =>
    rowOf(one.id, one.name, `${nameOf(one)}${one.bitsPerPixel === 1 ? ", monochrome" : ""}`),
  );
  return {
    title: "Handset",
    rows: [rowOf(undefined, "Automatic", `${automatic.handset.name}, ${nameOf(automatic)}`), ...rows],
    first: HANDSETS.findIndex(({ id }) => id === chosen) + 1,
  };
}

export function handsetRow(tuning: Tuning): Row {
  const { name } = phoneFor(tuning.game, tuning.options()).handset;
  return { label: "Handset", value: name, run: () => showMenu(tuning.pace, () => handsetPage(tuning)) };
}

export function screenRow({ pace, game, options, set }: Tuning): Row {
  const { screen } = options();
  const automatic = nameOf(phoneFor(game, { ...options(), screen: undefined }));
  const all = [...SCREEN_SIZES, ...HANDSETS, ...(screen ? [screen] : [])];
  const sizes = [...new Set(all.sort((a, b) => a.width - b.width || a.height - b.height).map(nameOf))];
  const choices: Choices<string> = [["", `${automatic} (auto)`], ...sizes.map((size) => [size, size] as const)];
  const current = screen ? nameOf(screen) : "";
  const choose = (size: string): void => set({ screen: size ? parseSize(size) : undefined });
  const rowOf = ([size, label]: Choices<string>[number]): Row => ({
    label,
    value: size === current ? "✓" : "",
    run(): void {
      choose(size);
      goBack(pace);
    },
  });
  const other = (): void => {
    goBack(pace);
    askText(pace, {
      title: "Screen size",
      text: "Width and height in pixels.",
      label: "Size",
      value: current || automatic,
      accept: choose,
    });
  };
  const [auto, ...listed] = choices.map(rowOf);
  const rows = [auto, { label: "Any other size", run: other }, ...listed];
  const first = screen ? sizes.indexOf(current) + 2 : 0;
  return {
    ...choiceRow(pace, "Screen size", choices, current, choose),
    run: () => showMenu(pace, () => ({ title: "Screen size", rows, first })),
  };
}

export function languageRow({ pace, game, options, set }: Tuning): Row {
  const { locale } = phoneFor(game, options());
  const accept = (answer: string): void => {
    if (!/^([a-z]{2,3}([-_][a-z]{2})?)?$/i.test(answer))
      throw new Error("Give a language's code, such as de or pt-BR.");
    set({ locale: answer || undefined });
  };
  const text =
    "The language that the game is told the phone has, such as de or pt-BR. Leave it empty for this browser's.";
  return {
    label: "Language",
    value: options().locale ? locale : `${locale} (auto)`,
    run: () => askText(pace, { title: "Language", text, label: "Code", value: options().locale ?? "", accept }),
  };
}

export function propertiesPage({ pace, game, options, set }: Tuning): Page {
  const own = options().systemProperties ?? {};
  const store = (entries: [string, string][]): void =>
    set({ systemProperties: entries.length > 0 ? Object.fromEntries(entries) : undefined });
  const without = (name: string): [string, string][] => Object.entries(own).filter(([other]) => other !== name);
  const edit = (name: string, value: string): void =>
    askText(pace, {
      title: "System property",
      text: name,
      label: "Value",
      value,
      accept: (answer) => store([...without(name), [name, answer]]),
      others: name in own ? [["Remove my value", () => store(without(name))]] : [],
    });
  const add = (answer: string): void => {
    const [, name, value] = /^([^\s=]+)\s*=\s*(.*)$/.exec(answer) ?? [];
    if (!name) throw new Error("Give a name, an equals sign and a value.");
    store([...without(name), [name, value]]);
  };
  const question = { title: "System property", text: "Type it as name=value.", label: "New", value: "", accept: add };
  const shown = Object.entries({ ...phoneFor(game, options()).handset.properties, ...own });
  return {
    title: "System properties",
    text: "What the game is told when it asks about the phone.",
    rows: [
      { label: "Add a property", run: () => askText(pace, question) },
      ...shown.map(([name, value]) => ({
        label: name,
        detail: value,
        value: name in own ? "✓" : "",
        run: () => edit(name, value),
      })),
    ],
  };
}

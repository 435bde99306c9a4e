/** Minesweeper's options, and the menus that choose a field. */
import type { App } from "../kit/app.ts";
import { DigitEntry } from "../kit/digit-entry.ts";
import type { Item } from "../kit/menu.ts";
import type { Size } from "../kit/mines/field.ts";
import { MAX_HEIGHT, MAX_WIDTH } from "../kit/mines/sweep.ts";
import { clamp } from "../kit/numbers.ts";
import { type Option, optionItem, rangeOf, readOption } from "../kit/options.ts";

export const STANDARD_SIZES: readonly Size[] = [
  { width: 9, height: 9, mines: 10 },
  { width: 16, height: 16, mines: 40 },
  { width: 30, height: 16, mines: 99 },
];

export function nameOf({ width, height }: Size): string {
  return `${width}x${height}`;
}

const CUSTOM = STANDARD_SIZES.length;
const MIN_SIDE = 5;
/** The cells that a first opening keeps clear. */
const CLEARING = 9;
/** Denser fields that need no guess are slow to find. */
const MAX_NO_GUESS_DENSITY = 0.25;

export const SIZE: Option = { key: "size", label: "SIZE", names: [...STANDARD_SIZES.map(nameOf), "CUSTOM"] };
export const NO_GUESS: Option = { key: "noGuess", label: "NO GUESS", names: ["OFF", "ON"] };
export const ZOOM: Option = { key: "zoom", label: "BIG CELLS", names: ["OFF", "ON"] };

const WIDTH: Option = { key: "width", label: "WIDTH", range: () => [MIN_SIDE, MAX_WIDTH], initial: 12 };
const HEIGHT: Option = { key: "height", label: "HEIGHT", range: () => [MIN_SIDE, MAX_HEIGHT], initial: 12 };
const MINES: Option = {
  key: "mines",
  label: "MINES",
  initial: 20,
  range(values) {
    const cells = readOption(values, WIDTH) * readOption(values, HEIGHT);
    return [1, readOption(values, NO_GUESS) ? Math.floor(cells * MAX_NO_GUESS_DENSITY) : cells - CLEARING];
  },
};

/** The field that the options ask for. */
export function chosenSize(app: App): Size {
  return (
    STANDARD_SIZES[app.option(SIZE)] ?? {
      width: app.option(WIDTH),
      height: app.option(HEIGHT),
      mines: app.option(MINES),
    }
  );
}

/** A row for a number. Left and right step it, and choosing it lets the player type one. */
function numberItem(app: App, option: Option): Item {
  const item = optionItem(app.options, option);
  item.act = (): void => {
    const [least, most] = rangeOf(app.options, option);
    const take = (digits: string): void => {
      app.options.set(option.key, clamp(Number(digits), least, most));
      app.close();
    };
    const text = `Type a number from ${least} to ${most}.`;
    app.open(new DigitEntry(app, { title: item.label, text, least: 1, most: `${most}`.length, take }));
  };
  return item;
}

/** Lets the player pick a field. `replace` calls back if the game is to start, and only then is the field the option. */
export function chooseSize(app: App, replace: (start: () => void) => void, start: () => void): void {
  const take = (size: number): void =>
    replace(() => {
      app.options.set(SIZE.key, size);
      start();
    });
  const custom = [WIDTH, HEIGHT, MINES].map((option) => numberItem(app, option));
  app.menu({
    title: "CHOOSE FIELD",
    selected: app.option(SIZE),
    items: [
      ...STANDARD_SIZES.map((size, index) => ({
        label: `${nameOf(size)}, ${size.mines} MINES`,
        act: () => take(index),
      })),
      {
        label: "CUSTOM",
        act: () => app.menu({ title: "CUSTOM", items: [...custom, { label: "START", act: () => take(CUSTOM) }] }),
      },
      optionItem(app.options, NO_GUESS),
    ],
  });
}

/** The kinds of row that settings are made of. */
import type { Settings } from "../../hosts/browser/storage/settings.ts";
import { element } from "../dom.ts";
import type { Pace } from "../pace.ts";
import type { Preferences } from "../preferences.ts";
import { goBack, type Menu, type Row, showMenu } from "./panel.ts";

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export type Choices<Value> = readonly (readonly [value: Value, label: string])[];

const VOLUME_STEP = 10;

export function menuRow(pace: Pace, label: string, menu: Menu): Row {
  return { label, value: "›", run: () => showMenu(pace, menu) };
}

/** Closes the menus first, so that the action applies to the game and not to a frozen picture of it. */
export function actionRow(pace: Pace, label: string, run: () => unknown): Row {
  return {
    label,
    run(): unknown {
      pace.overlay?.close();
      return run();
    },
  };
}

export function switchRow(preferences: Preferences, label: string, name: Switch): Row {
  const checked = preferences.settings[name];
  const flip = (): void => preferences.change({ [name]: !checked });
  return { label, checked, run: flip, step: flip };
}

/** Left and right step through the choices, and fire lists them. */
export function choiceRow<Value>(
  pace: Pace,
  label: string,
  choices: Choices<Value>,
  current: Value,
  choose: (value: Value) => void,
): Row {
  const first = Math.max(
    0,
    choices.findIndex(([value]) => value === current),
  );
  const rows = choices.map(([value, name], index) => ({
    label: name,
    value: index === first ? "✓" : "",
    run(): void {
      choose(value);
      goBack(pace);
    },
  }));
  return {
    label,
    value: choices[first][1],
    run: () => showMenu(pace, () => ({ title: label, rows, first })),
    step: (direction) => choose(choices[(first + direction + choices.length) % choices.length][0]),
  };
}

export function volumeRow(preferences: Preferences): Row {
  const { volume } = preferences.settings;
  const input = element("input", { type: "range", step: `${VOLUME_STEP}`, value: `${volume}`, "aria-label": "Volume" });
  const apply = (): void => {
    preferences.change({ volume: input.valueAsNumber });
    // Drawing the page afresh would take the slider from under a finger.
    input.previousSibling?.replaceWith(`Volume ${input.value}`);
  };
  input.oninput = apply;
  return {
    label: `Volume ${volume}`,
    input,
    step(direction): void {
      input.stepUp(direction);
      apply();
    },
  };
}

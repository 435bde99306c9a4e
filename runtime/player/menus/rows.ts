/** The kinds of row that settings are made of. */
import type { Settings } from "../../hosts/browser/storage/settings.ts";
import { element } from "../dom.ts";
import type { Player } from "../player.ts";
import { goBack, type Menu, type Row, showMenu } from "./panel.ts";
import { changeSettings } from "./settings.ts";

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export type Choices<Value> = readonly (readonly [value: Value, label: string])[];

const VOLUME_STEP = 10;

export function menuRow(player: Player, label: string, menu: Menu): Row {
  return { label, value: "›", run: () => showMenu(player, menu) };
}

/** Closes the menus first, so that the action applies to the game and not to a frozen picture of it. */
export function actionRow(player: Player, label: string, run: () => unknown): Row {
  return {
    label,
    run(): unknown {
      player.overlay?.close();
      return run();
    },
  };
}

export function switchRow(player: Player, label: string, name: Switch): Row {
  const checked = player.settings[name];
  const flip = (): void => changeSettings(player, { [name]: !checked });
  return { label, checked, run: flip, step: flip };
}

/** Left and right step through the choices, and fire lists them. */
export function choiceRow<Value>(
  player: Player,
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
      goBack(player);
    },
  }));
  return {
    label,
    value: choices[first][1],
    run: () => showMenu(player, () => ({ title: label, rows, first })),
    step: (direction) => choose(choices[(first + direction + choices.length) % choices.length][0]),
  };
}

export function volumeRow(player: Player): Row {
  const input = element("input", { type: "range", step: `${VOLUME_STEP}`, value: `${player.settings.volume}` });
  const apply = (): void => changeSettings(player, { volume: input.valueAsNumber });
  input.oninput = apply;
  return {
    label: "Volume",
    input,
    step(direction): void {
      input.stepUp(direction);
      apply();
    },
  };
}

/** The player's settings. They live in localStorage, because the page needs them before it first draws. */

export interface Settings {
  /** From 0 to 100. */
  readonly volume: number;
  readonly muted: boolean;
  readonly haptics: boolean;
  readonly lcd: boolean;
  /**
   * `sharp` and `smooth` fill the room there is, and `whole` keeps to whole device pixels. Earlier settings have a
   * `stretch` in its place, which is not read: they stored its default too, so it says nothing of a choice for `whole`.
   */
  readonly scaling: string;
  /** The name of a layout of the page, or "auto". */
  readonly layout: string;
  /** The diagonals of the joystick and of a gamepad press 1, 3, 7 and 9. */
  readonly diagonals: boolean;
  /** The address of the relay for link play, or "" for this site's own. */
  readonly relay: string;
  /** Changes to the default keyboard: a `KeyboardEvent.code` and its control, or "" for none. */
  readonly keyboard: Readonly<Record<string, string>>;
}

export const DEFAULT_SETTINGS: Settings = {
  volume: 80,
  muted: false,
  haptics: true,
  lcd: false,
  scaling: "sharp",
  layout: "auto",
  diagonals: false,
  relay: "",
  keyboard: {},
};

const KEY = "candybar-settings";
const FORMAT = 1;

/** A value of the wrong type gives way to its default. Unknown ones are kept, as a later Candybar may want them. */
export function parseSettings(text: string | null): Settings {
  let stored: Record<string, unknown> = {};
  try {
    stored = { ...JSON.parse(text ?? "{}") };
  } catch {
    // Damaged settings are the default settings.
  }
  for (const [name, value] of Object.entries(DEFAULT_SETTINGS))
    if (typeof stored[name] !== typeof value || stored[name] === null) stored[name] = value;
  return { ...DEFAULT_SETTINGS, ...stored };
}

export function loadSettings(): Settings {
  try {
    return parseSettings(localStorage.getItem(KEY));
  } catch {
    return DEFAULT_SETTINGS;
  }
}

/** Stores only what changed, so that what another tab has set survives. Returns whether the browser allowed it. */
export function storeSettings(changes: Partial<Settings>): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...loadSettings(), ...changes, format: FORMAT }));
    return true;
  } catch {
    return false;
  }
}

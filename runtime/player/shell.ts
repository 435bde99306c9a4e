/**
 * The shell is the page around a game. This file makes its parts and wires them together. Each part owns its own state,
 * and a function that needs several names them: `Pick<Shell, "pace" | "launcher">`.
 */
import { ScreenView } from "./display/screen-view.ts";
import { byId } from "./dom.ts";
import type { Catalogue } from "./game.ts";
import type { Action } from "./input/controls.ts";
import { Haptics } from "./input/haptics.ts";
import { Keypad } from "./input/keypad.ts";
import { route } from "./input/route.ts";
import { KeyLights } from "./key-lights.ts";
import { Launcher } from "./launcher.ts";
import { loadOnce, onDemand } from "./lazy.ts";
import { Pace } from "./pace.ts";
import { Preferences } from "./preferences.ts";
import { serveStates } from "./states/serve.ts";
import type { States } from "./states/states.ts";
import { openStorage, type Storage } from "./storage.ts";
import { Volume } from "./volume.ts";

export interface Shell {
  readonly catalogue: Catalogue;
  readonly storage: Promise<Storage>;
  readonly preferences: Preferences;
  readonly pace: Pace;
  readonly launcher: Launcher;
  readonly screen: ScreenView;
  readonly keypad: Keypad;
  readonly haptics: Haptics;
  readonly volume: Volume;
  /** Save states, whose code loads with the first call. Calls settle in the order in which they were made. */
  readonly states: () => Promise<States>;
  /** Works one of the page's own controls. */
  readonly act: (action: Action) => void;
}

/** A `seed` fixes every game's random numbers. */
export function createShell(catalogue: Catalogue, seed?: number): Shell {
  const storage = openStorage();
  const preferences = new Preferences();
  const lights = new KeyLights();
  const keypad = new Keypad((control, down, device) => {
    lights.set(control, down);
    route(shell, control, down, device);
  });
  const pace = new Pace(() => keypad.releaseAll());
  const launcher = new Launcher({
    catalogue,
    storage,
    preferences,
    pace,
    seed,
    openHome: async () => (await import("./home-screen.ts")).openHomeScreen(shell),
  });
  const act = (action: Action): void => {
    if (action === "pause") pace.setPaused(!pace.paused);
    // Browsers open a file picker only while they are handling a click or a key.
    else if (action === "add") byId("picker").click();
    else onDemand((more) => more.ACTIONS[action](shell));
  };
  const states = loadOnce(() => import("./states/states.ts").then(({ States }) => new States(shell)));
  const haptics = new Haptics(preferences);
  const volume = new Volume();
  const screen = new ScreenView();
  const shell: Shell = {
    catalogue,
    storage,
    preferences,
    pace,
    launcher,
    screen,
    keypad,
    haptics,
    volume,
    states,
    act,
  };

  launcher.watch({ frame: () => lights.flush() });
  serveGames(shell);
  playSounds(shell);
  serveStates(shell);
  return shell;
}

/** Carries out what a game asks of the device, and passes on what goes wrong in it. */
function serveGames(shell: Shell): void {
  shell.launcher.watch({
    device(request, run): void {
      if (request.type === "vibrate") shell.haptics.vibrate(request.ms, true);
      else if (request.type === "open") onDemand((more) => more.offerPage(shell, run, request.url));
      else if (request.type === "message") onDemand((more) => more.offerMessage(shell, run, request));
    },
    log(entry, run): void {
      console[entry.kind === "error" ? "error" : "log"]("%s", entry.text);
      if (entry.kind !== "out") onDemand((more) => more.reportFault(shell, run, entry));
    },
    closing: () => shell.haptics.vibrate(0, true),
  });
}

function playSounds({ launcher, pace, preferences, volume }: Shell): void {
  const tune = (): void => {
    const { settings } = preferences;
    volume.set(settings.volume, settings.muted, pace.frozen || document.hidden);
  };
  pace.watch(tune);
  preferences.watch(tune);
  document.addEventListener("visibilitychange", tune);
  launcher.watch({ sound: (command) => volume.play(command), closing: () => volume.reset() });
}

/** Decides where a control goes: to the game, to an overlay, or to the page itself. */
import type { InputDevice } from "../../kernel/host.ts";
import { KEYS, type KeyName } from "../../kernel/keys.ts";
import { notifyError, settleNotices } from "../notices.ts";
import type { Shell } from "../shell.ts";
import { hasStates } from "../states/serve.ts";
import { type Action, type Control, KEY_LAYOUTS, STATE_CONTROLS, type StateControl } from "./controls.ts";

type Needs = Pick<Shell, "launcher" | "pace" | "preferences" | "states" | "act">;

export function route(needs: Needs, control: Control, down: boolean, device: InputDevice): void {
  const { launcher, pace, preferences, states, act } = needs;
  const { run } = launcher;
  const key = control as KeyName;
  const isKey = key in KEYS;
  if (isKey && key !== "end" && run && !pace.frozen) {
    const layout = KEY_LAYOUTS[preferences.optionsOf(run.game).keys ?? ""];
    launcher.send({ type: "key", code: KEYS[layout?.[key] ?? key], down, device });
  } else if (STATE_CONTROLS.includes(control as StateControl)) {
    if (run && hasStates(run.game)) states().then((loaded) => loaded.work(control as StateControl, down), notifyError);
  } else if (down) {
    if (!isKey) act(control as Action);
    else if (pace.overlay) pace.overlay.press(control);
    else if (run && key !== "end") pace.setPaused(false);
    else if (!launcher.atHome) launcher.leave().catch(notifyError);
  }
  if (down) settleNotices();
}

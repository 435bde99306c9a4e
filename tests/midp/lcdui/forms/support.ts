/** Shows a screen on a headless phone, and writes down what its listeners hear. */
import { Display, List, MIDlet } from "candybar";
import { startMidlet } from "candybar/testing";

/** `build` makes the screen. It is given `listener`, which adds each command's label to `heard`. */
export function show(build, options = {}) {
  const heard = [];
  const listener = {
    commandAction: (command, source) => {
      heard.push(command === List.SELECT_COMMAND ? `select ${source.getSelectedIndex()}` : command.getLabel());
    },
  };
  let screen = null;
  let display = null;
  class Shower extends MIDlet {
    startApp() {
      display = Display.getDisplay(this);
      screen ??= build(listener);
      screen.setCommandListener(listener);
      screen.setItemStateListener?.({ itemStateChanged: (item) => heard.push(`changed ${item.getLabel()}`) });
      display.setCurrent(screen);
    }
    pauseApp() {}
    destroyApp() {}
  }
  const phone = startMidlet(Shower, options);
  if (phone.errors.length > 0) throw new Error(phone.errors[0]);
  /** Calls the API as the game would, and lets the screen catch up. */
  const act = (action) => {
    const result = phone._phone.enter(() => action(display));
    phone.advance(100);
    return result;
  };
  return { phone, screen, heard, act };
}

export const numbered = (count) => Array.from({ length: count }, (_, i) => `Row ${i}`);

/** Small MIDlets for tests of the display. */
import { Canvas, Display, MIDlet } from "candybar";
import { startMidlet } from "candybar/testing";

/** Starts a MIDlet whose `startApp` is `start(display)`. `phone.act(f)` runs more code on one of its threads. */
export function startWith(start, options = {}) {
  let display = null;
  const phone = startMidlet(
    class extends MIDlet {
      startApp() {
        display = Display.getDisplay(this);
        return start(display, this);
      }
      pauseApp() {}
      destroyApp() {}
    },
    options,
  );
  const act = (action, ms = 100) => {
    phone._phone.spawn(() => action(display));
    return phone.advance(ms);
  };
  return Object.assign(phone, { act });
}

const CALLBACKS = [
  ...["showNotify", "hideNotify", "sizeChanged", "keyPressed", "keyRepeated", "keyReleased"],
  ...["pointerPressed", "pointerDragged", "pointerReleased", "pointerMoved", "pointerSecondary"],
];

/** A canvas that writes each callback in `calls`, as "keyPressed -1". */
export function spyCanvas(calls, base = Canvas, ...args) {
  const canvas = new (class extends base {
    paint() {
      calls.push("paint");
    }
  })(...args);
  for (const name of CALLBACKS) canvas[name] = (...values) => void calls.push([name, ...values].join(" "));
  return canvas;
}

/** Shows a spy canvas, and forgets the calls that showed it. */
export function startSpy(base = Canvas, ...args) {
  const calls = [];
  let canvas = null;
  const phone = startWith((display) => {
    canvas = spyCanvas(calls, base, ...args);
    display.setCurrent(canvas);
  }).advance(100);
  calls.length = 0;
  return { phone, canvas, calls };
}

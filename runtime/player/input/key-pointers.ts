/** Presses the handset's keys with a mouse or any number of fingers. */
import { byId } from "../dom.ts";
import { titleOf } from "../game.ts";
import { notify, withdraw } from "../notices.ts";
import type { Shell } from "../shell.ts";
import type { Control } from "./controls.ts";
import { keysOf, type Lean, leanAt } from "./stick.ts";

type Needs = Pick<Shell, "keypad" | "haptics" | "launcher" | "pace" | "preferences">;

/** Says which keys a pointer holds at each place on its way. It holds them until it lifts, however far it strays. */
type Grip = (event: PointerEvent) => Control[];

const TICK_MS = 8;
/** As long as the notice that asks for the second tap stays. */
const SECOND_TAP_MS = 3300;
const END = "end";

function keyAt(target: EventTarget | null): HTMLElement | null | undefined {
  return (target as Element | null)?.closest?.<HTMLElement>("[data-key]");
}

/** A finger may slide from digit to digit. */
function gripKey(first: HTMLElement): Grip {
  const digits = first.closest("#digits");
  let key = first;
  return ({ clientX, clientY }) => {
    const under = digits && keyAt(document.elementFromPoint(clientX, clientY));
    if (under && digits.contains(under)) key = under;
    return [key.dataset.key as Control];
  };
}

/** Only a pointer that lands on the centre fires. One that crosses it on the way from left to right does not. */
function gripStick({ pace, preferences }: Needs, firing: boolean): Grip {
  const stick = byId("stick");
  const box = stick.getBoundingClientRect();
  const radius = stick.offsetWidth / 2;
  let lean: Lean = [0, 0];
  return ({ clientX, clientY, pointerType }) => {
    const x = (clientX - box.left - box.width / 2) / radius;
    const y = (clientY - box.top - box.height / 2) / radius;
    // A thumb on fire has to go well onto the ring before it steers.
    firing &&= Math.hypot(x, y) < 0.7;
    if (firing) return ["fire"];
    lean = leanAt(x, y, lean);
    if (pointerType === "mouse" || pace.overlay) lean = Math.abs(x) > Math.abs(y) ? [lean[0], 0] : [0, lean[1]];
    return keysOf(lean, preferences.settings.diagonals);
  };
}

export function listenToKeyPointers(needs: Needs): void {
  const { keypad, haptics, launcher, pace } = needs;
  const grips = new Map<number, Grip>();
  let endTappedAt = -Infinity;

  /** A thumb that misses its key must not end the game, so by touch the red key takes two taps in a row. */
  const isFirstTapOfEnd = (key: string | undefined, time: number): boolean => {
    const { run } = launcher;
    const isFirst = key === END && !pace.overlay && run && !run.isHome && time - endTappedAt > SECOND_TAP_MS;
    endTappedAt = isFirst ? time : -Infinity;
    if (isFirst) notify(`Tap the red key again to close ${titleOf(run.game)}.`, { topic: END, kind: "status" });
    else withdraw(END);
    return !!isFirst;
  };
  const follow = (event: PointerEvent): void => {
    const grip = grips.get(event.pointerId);
    if (grip) keypad.press(`keypad ${event.pointerId}`, ...grip(event));
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    grips.delete(pointerId);
    keypad.release(`keypad ${pointerId}`);
  };

  addEventListener("pointerdown", (event) => {
    const key = keyAt(event.target);
    if (!key || event.button !== 0) return;
    const name = key.dataset.key;
    if (event.pointerType === "touch") {
      haptics.vibrate(TICK_MS);
      if (isFirstTapOfEnd(name, event.timeStamp)) return;
    }
    grips.set(event.pointerId, key.closest("#stick") ? gripStick(needs, name === "fire") : gripKey(key));
    follow(event);
  });
  // A mouse's button may have come up somewhere that the page could not see.
  addEventListener("pointermove", (event) => (event.pointerType === "mouse" && !event.buttons ? lift : follow)(event));
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  keypad.onReleaseAll(() => grips.clear());

  // Screen readers and the Enter key click a key without a pointer.
  addEventListener("click", (event) => {
    const key = keyAt(event.target);
    if (!key || event.detail || (event as PointerEvent).pointerType) return;
    keypad.press("keypad click", key.dataset.key as Control);
    keypad.release("keypad click");
  });
}

/** Keys and the pointer: their state, repeats and long presses, and their way to a screen, a command or the menu. */
import { events } from "../../kernel/events.ts";
import type { Fiber } from "../../kernel/fiber.ts";
import type { PointerAction } from "../../kernel/host.ts";
import { KEYS } from "../../kernel/keys.ts";
import { type Phone, perPhone } from "../../kernel/phone.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import type { Displayable } from "./displayable.ts";
import { actionOf } from "./game-keys.ts";
import { OptionsMenu } from "./options-menu.ts";
import { assignSoftKeys } from "./soft-keys.ts";
import { type Overlay, stage } from "./stage.ts";
import { SOFT_BAR_HEIGHT } from "./theme.ts";

const REPEAT_DELAY_MS = 400;
const REPEAT_MS = 80;
const LONG_PRESS_MS = 450;
/** A finger may wander this many pixels and still be pressing one spot. */
const LONG_PRESS_SLOP = 5;

type Target = Displayable | Overlay;

class Input {
  readonly #phone: Phone;
  /** The keys that are down. They change as events arrive, so a game can poll even with its event thread busy. */
  readonly #down = new Set<number>();
  /** The actions pressed since the last poll, as bits. */
  #latched = 0;
  /** Who heard each press. Nobody else hears its repeats or its release. */
  readonly #holders = new Map<number | "pointer", Target>();
  #repeat: { code: number; fiber: Fiber } | null = null;
  #longPress: { x: number; y: number; fiber: Fiber } | null = null;

  constructor(phone: Phone) {
    this.#phone = phone;
    phone.listen("key", ({ code, down }) => (down ? this.#keyDown(code) : this.#keyUp(code)));
    phone.listen("pointer", ({ action, x, y }) => this.#pointer(action, x, y));
    phone.listen("text", ({ text }) =>
      events().post(() => (stage().overlay ? undefined : stage().visible?._text(text))),
    );
    stage().onChange = () => this.#forget();
  }

  /** A bit for each game action whose key is down, or was pressed since the last poll. */
  poll(): number {
    let states = this.#latched;
    this.#latched = 0;
    for (const code of this.#down) states |= 1 << actionOf(code);
    // Bit 0 gathers the keys that have no action.
    return states & ~1;
  }

  #forget(): void {
    this.#down.clear();
    this.#holders.clear();
    this.#latched = 0;
    this.#stopRepeating();
  }

  #keyDown(code: number): void {
    if (this.#down.has(code)) return;
    if (!stage().overlay) {
      this.#down.add(code);
      this.#latched |= 1 << actionOf(code);
    }
    this.#stopRepeating();
    this.#repeat = { code, fiber: this.#phone.spawn(() => this.#repeatKey(code), REPEAT_DELAY_MS) };
    events().post(() => this.#press(code));
  }

  #keyUp(code: number): void {
    this.#down.delete(code);
    if (this.#repeat?.code === code) this.#stopRepeating();
    events().post(() => this.#release(code)?._key("release", code));
  }

  #stopRepeating(): void {
    this.#phone.cancel(this.#repeat?.fiber ?? null);
    this.#repeat = null;
  }

  *#repeatKey(code: number): Task {
    let queued = false;
    const deliver = (): Callback => {
      queued = false;
      return this.#holder(code)?._key("repeat", code);
    };
    for (;;) {
      // A slow game gets fewer repeats, not a backlog that runs on after the release.
      if (!queued) events().post(deliver);
      queued = true;
      yield REPEAT_MS;
    }
  }

  #press(code: number): Callback {
    const { visible, overlay } = stage();
    if (!visible) return;
    const isSoftKey = code === KEYS.soft1 || code === KEYS.soft2;
    if (isSoftKey && !overlay && visible._commands().length > 0) return workSoftKey(visible, code);
    const target = overlay ?? visible;
    this.#holders.set(code, target);
    return target._key("press", code);
  }

  #pointer(action: PointerAction, x: number, y: number): void {
    const held = this.#longPress;
    const steady = action === "drag" && held && Math.abs(x - held.x) + Math.abs(y - held.y) <= LONG_PRESS_SLOP;
    if (!steady) this.#phone.cancel(held?.fiber ?? null);
    if (action === "press") {
      const secondary = (): void => events().post(() => this.#holder("pointer")?._pointer("secondary", x, y));
      this.#longPress = { x, y, fiber: this.#phone.spawn(secondary, LONG_PRESS_MS) };
    }
    events().post(() => this.#point(action, x, y));
  }

  #point(action: PointerAction, x: number, y: number): Callback {
    if (action === "drag") return this.#holder("pointer")?._pointer(action, x, y);
    if (action === "release") return this.#release("pointer")?._pointer(action, x, y);
    const { visible, overlay } = stage();
    if (!visible) return;
    const { width, height } = this.#phone.screen;
    if ((overlay || visible._hasSoftBar()) && y >= height - SOFT_BAR_HEIGHT) {
      const code = x < width / 2 ? KEYS.soft1 : KEYS.soft2;
      if (action !== "press") return;
      return overlay ? overlay._key("press", code) : workSoftKey(visible, code);
    }
    const target = overlay ?? visible;
    if (action === "press") this.#holders.set("pointer", target);
    return target._pointer(action, x, y);
  }

  #holder(source: number | "pointer"): Target | undefined {
    const target = this.#holders.get(source);
    return target === stage().visible || target === stage().overlay ? target : undefined;
  }

  #release(source: number | "pointer"): Target | undefined {
    const target = this.#holder(source);
    this.#holders.delete(source);
    return target;
  }
}

/** Does what a soft key's label says: performs its command, or opens the Options menu. */
export function workSoftKey(displayable: Displayable, code: number): Callback {
  const { left, right } = assignSoftKeys(displayable._commands());
  if (code === KEYS.soft1 && left.length > 1) return stage().cover(new OptionsMenu(displayable, left));
  const command = code === KEYS.soft1 ? left[0] : right;
  if (command) return displayable._perform(command);
}

/** The current phone's input. It listens from the first call. */
export const input = perPhone((phone) => new Input(phone));

/** Keys and the pointer: their state, repeats and long presses, and their way to a screen, a command or the menu. */

import { events } from "../../kernel/events.ts";
import type { Fiber } from "../../kernel/fiber.ts";
import type { InputDevice, PointerAction, PointerEvent } from "../../kernel/host.ts";
import { KEYS } from "../../kernel/keys.ts";
import { type Phone, perPhone } from "../../kernel/phone.ts";
import { call, inOrder } from "../../kernel/routine.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import type { Displayable } from "./displayable.ts";
import { actionOf } from "./game-keys.ts";
import { OptionsMenu } from "./options-menu.ts";
import { assignSoftKeys } from "./soft-keys.ts";
import { type Overlay, stage } from "./stage.ts";
import { softBarHeight } from "./theme.ts";

const REPEAT_DELAY_MS = 400;
const REPEAT_MS = 80;
const LONG_PRESS_MS = 450;
/** A finger may wander this many pixels and still be pressing one spot, unless its event says how many. */
const LONG_PRESS_SLOP = 5;

type Target = Displayable | Overlay;

interface Repeat {
  readonly code: number;
  fiber: Fiber | null;
  /** Whether a repeat is waiting for the event thread. */
  queued: boolean;
}

export class Input {
  /** What the player last used. */
  device: InputDevice = "keypad";
  /** The multiple of a real phone's pace at which the host runs this one. */
  speed = 1;
  /** The keys that have been pressed since somebody last cleared this. */
  readonly tried = new Set<number>();
  private readonly $phone: Phone;
  /** The keys that are down. They change as events arrive, so a game can poll even with its event thread busy. */
  private readonly $down = new Set<number>();
  /** The actions pressed since the last poll, as bits. */
  private $latched = 0;
  /** Who heard each press. Nobody else hears its repeats or its release. */
  private readonly $holders = new Map<number | "pointer", Target>();
  private $repeat: Repeat | null = null;
  private $longPress: { x: number; y: number; slop?: number; fiber: Fiber } | null = null;

  constructor(phone: Phone) {
    this.$phone = phone;
    phone.listen("key", ({ code, down, device = this.device }) => {
      this.device = device;
      if (down) this.$keyDown(code);
      else this.$keyUp(code);
    });
    phone.listen("pointer", (event) => this.$pointer(event));
    phone.listen("text", ({ text }) => events().post(call(this, this.$type, text)));
    phone.listen("speed", ({ factor }) => {
      this.speed = factor;
      events().post(call(this, this.$speedChanged));
    });
    stage().onChange = () => this.$forget();
  }

  /** A bit for each game action whose key is down, or was pressed since the last poll. */
  poll(): number {
    let states = this.$latched;
    this.$latched = 0;
    for (const code of this.$down) states |= 1 << actionOf(code);
    // Bit 0 gathers the keys that have no action.
    return states & ~1;
  }

  private $forget(): void {
    this.$down.clear();
    this.$holders.clear();
    this.$latched = 0;
    this.$stopRepeating();
  }

  private $keyDown(code: number): void {
    if (this.$down.has(code)) return;
    this.tried.add(code);
    if (!stage().overlay) {
      this.$down.add(code);
      this.$latched |= 1 << actionOf(code);
    }
    this.$stopRepeating();
    this.$repeat = { code, fiber: null, queued: false };
    this.$repeat.fiber = this.$phone.spawn(call(this, this.$repeatKey, this.$repeat), REPEAT_DELAY_MS);
    events().post(call(this, this.$press, code));
  }

  private $keyUp(code: number): void {
    this.$down.delete(code);
    if (this.$repeat?.code === code) this.$stopRepeating();
    events().post(call(this, this.$lift, code));
  }

  private $stopRepeating(): void {
    this.$phone.cancel(this.$repeat?.fiber ?? null);
    this.$repeat = null;
  }

  private $repeatKey(repeat: Repeat): Task {
    // A slow game gets fewer repeats, not a backlog that runs on after the release.
    if (!repeat.queued) events().post(call(this, this.$deliverRepeat, repeat));
    repeat.queued = true;
    return inOrder(REPEAT_MS, call(this, this.$repeatKey, repeat));
  }

  private $deliverRepeat(repeat: Repeat): Callback {
    repeat.queued = false;
    return this.$holder(repeat.code)?._key("repeat", repeat.code);
  }

  private $lift(code: number): Callback {
    return this.$release(code)?._key("release", code);
  }

  private $speedChanged(): Callback {
    return stage().visible?._speedChanged();
  }

  private $type(text: string): Callback {
    if (!stage().overlay) return stage().visible?._text(text);
  }

  private $press(code: number): Callback {
    const { visible, overlay } = stage();
    if (!visible) return;
    const isSoftKey = code === KEYS.soft1 || code === KEYS.soft2;
    if (isSoftKey && !overlay && visible._commands().length > 0) return workSoftKey(visible, code);
    const target = overlay ?? visible;
    this.$holders.set(code, target);
    return target._key("press", code);
  }

  private $pointer({ action, x, y, slop, device = this.device }: PointerEvent): void {
    this.device = device;
    const held = this.$longPress;
    const [dx, dy] = [Math.abs(x - (held?.x ?? 0)), Math.abs(y - (held?.y ?? 0))];
    const steady = action === "drag" && (held?.slop ? Math.max(dx, dy) <= held.slop : dx + dy <= LONG_PRESS_SLOP);
    if (!steady) this.$phone.cancel(held?.fiber ?? null);
    // A mouse has a second button, so a slow click is only a click.
    if (action === "press" && device !== "mouse") {
      this.$longPress = { x, y, slop, fiber: events().postAfter(LONG_PRESS_MS, call(this, this.$held, x, y)) };
    }
    events().post(call(this, this.$point, action, x, y));
  }

  private $held(x: number, y: number): Callback {
    return this.$holder("pointer")?._pointer("secondary", x, y);
  }

  private $point(action: PointerAction, x: number, y: number): Callback {
    if (action === "drag") return this.$holder("pointer")?._pointer(action, x, y);
    if (action === "release" || action === "cancel") return this.$release("pointer")?._pointer(action, x, y);
    const { visible, overlay } = stage();
    if (!visible) return;
    const { width, height } = this.$phone.screen;
    if (action !== "wheel" && (overlay || visible._hasSoftBar()) && y >= height - softBarHeight()) {
      const code = x < width / 2 ? KEYS.soft1 : KEYS.soft2;
      if (action !== "press") return;
      return overlay ? overlay._key("press", code) : workSoftKey(visible, code);
    }
    const target = overlay ?? visible;
    if (action === "press") this.$holders.set("pointer", target);
    return target._pointer(action, x, y);
  }

  private $holder(source: number | "pointer"): Target | undefined {
    const target = this.$holders.get(source);
    return target === stage().visible || target === stage().overlay ? target : undefined;
  }

  private $release(source: number | "pointer"): Target | undefined {
    const target = this.$holder(source);
    this.$holders.delete(source);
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

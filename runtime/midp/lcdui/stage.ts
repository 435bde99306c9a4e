/** The stage: which Displayable is on the display, when it is painted, and when the picture goes to the host. */

import { events } from "../../kernel/events.ts";
import type { Fiber } from "../../kernel/fiber.ts";
import { type Phone, perPhone } from "../../kernel/phone.ts";
import { call, inOrder } from "../../kernel/routine.ts";
import type { Callback, Runnable, Task } from "../../kernel/task.ts";
import { Surface } from "../../raster/surface.ts";
import { isRevised } from "./current-setup.ts";
import type { Displayable } from "./displayable.ts";
import { Graphics, MID_GREY } from "./graphics.ts";
import { LIGHT_GREY, makeMonochrome } from "./monochrome.ts";
import { assignSoftKeys, drawSoftKeys } from "./soft-keys.ts";
import { COLORS, softBarHeight } from "./theme.ts";

/** Time enough for a frame that is due to be painted. */
const PAINT_MS = 1;

export type Area = [left: number, top: number, right: number, bottom: number];

/** What lies over the screen and takes its input. */
export interface Overlay extends Pick<Displayable, "_key" | "_pointer"> {
  _paint(g: Graphics, width: number, height: number): void;
}

export class Stage {
  /** What the game last asked for. */
  wanted: Displayable | null = null;
  /** What is on the display, from the start of its `showNotify` to the start of its `hideNotify`. */
  visible: Displayable | null = null;
  overlay: Overlay | null = null;
  /** The thread that runs callbacks, which is known from the first screen on. */
  eventThread: Fiber | null = null;
  /** How many frames each thread has asked for. */
  readonly asks = new Map<Fiber | null, number>();
  /** False while the player has left the game. */
  foreground = true;
  /** Called when another screen takes the display. */
  onChange: () => void = () => {};

  private readonly $phone: Phone;
  /** Whether `showNotify` has returned, so that `visible` may be painted. */
  private $ready = false;
  private $dirty: Area | null = null;
  /** Whether the host lacks the latest picture, although the game has nothing to paint. */
  private $stale = false;
  private $serials: Runnable[] = [];
  private $updating = false;
  private $painter: Fiber | null = null;
  private $nextFrame = 0;
  /** The screen as the host gets it, with bars and the overlay on it. The screen itself keeps the game's pixels. */
  private $composite: Surface | null = null;

  constructor(phone: Phone) {
    this.$phone = phone;
    // A thread that a callback starts beside its `setCurrent` must find the screen shown.
    events().afterEach = call(this, this.settle);
  }

  /** Asks for a screen, or for none. A later call replaces one that has not taken effect. */
  show(displayable: Displayable | null): void {
    if (displayable !== this.wanted) events().post(call(this, this.settle));
    this.wanted = displayable;
  }

  /** Takes the game off the display, or brings it back. Runs on the event thread. */
  setForeground(foreground: boolean): Callback {
    this.foreground = foreground;
    return this.settle();
  }

  /** Puts the wanted screen on the display. Runs on the event thread. */
  settle(): Callback {
    const old = this.visible;
    if (this.$target() === old) return;
    this.eventThread = this.$phone.fiber;
    this.$ready = false;
    this.visible = this.overlay = this.$dirty = null;
    this.onChange();
    return inOrder(this.$phone.guard(old && call(old, old._hide)), call(this, this.$arrive, old));
  }

  /** Opens an overlay, shows its new state, or closes it. */
  cover(overlay: Overlay | null): void {
    this.overlay = overlay;
    this.refresh();
  }

  /** Sends the picture again without asking the game to paint. */
  refresh(): void {
    this.$stale = true;
    this.$request();
  }

  /** Adds to what must be painted: by default, everything. */
  invalidate(displayable: Displayable, left = 0, top = 0, right = Infinity, bottom = Infinity): void {
    const { screen, fiber, now } = this.$phone;
    const area: Area = [
      Math.max(0, left),
      Math.max(0, top),
      Math.min(screen.width, right),
      Math.min(screen.height, bottom),
    ];
    if (displayable !== this.visible || area[2] <= area[0] || area[3] <= area[1]) return;
    // On a phone the painter took the processor when this thread yielded, which paced `repaint(); yield();`.
    if (fiber) fiber.yieldsUntil = Math.max(now, this.$nextFrame) + PAINT_MS;
    this.$dirty = (this.$dirty?.map((edge, i) => (i < 2 ? Math.min : Math.max)(edge, area[i])) as Area) ?? area;
    this.$request();
  }

  countAsk(): void {
    const { asks } = this;
    const { fiber } = this.$phone;
    if (!asks.has(fiber)) for (const old of asks.keys()) if (!old?.alive) asks.delete(old);
    asks.set(fiber, (asks.get(fiber) ?? 0) + 1);
  }

  callSerially(runnable: Runnable): void {
    this.$serials.push(runnable);
    this.$request();
  }

  /** Paints on the calling thread if a repaint is pending. */
  service(displayable: Displayable): Callback {
    const phone = this.$phone;
    if (this.$painter === phone.running) return;
    if (displayable !== this.visible) return this.skipFrame();
    // The area is claimed first: were the event thread to take it, it could block on a monitor that the caller holds.
    const area = this.$takeDirty();
    if (area)
      return inOrder(events().exclusively(call(this, this.$paint, displayable, area)), call(this, this.present));
    if (this.$painter) return events().exclusively(null);
    phone.now += phone.setup.pace.yieldMs;
  }

  /** Hands the host a frame, once the last one has had its time. */
  present(): Callback {
    const phone = this.$phone;
    if (phone.now < this.$nextFrame) return inOrder(this.$nextFrame - phone.now, call(this, this.present));
    this.$nextFrame = phone.now + phone.frameMs;
    this.$stale = false;
    const picture = this.$compose();
    phone.onFrame?.(picture);
    phone.host.frame(picture);
  }

  /** Takes as long as a frame, so that a loop which draws on a hidden canvas keeps its pace. */
  skipFrame(): Task {
    return inOrder(this.$phone.frameMs);
  }

  private $target(): Displayable | null {
    return this.foreground ? this.wanted : null;
  }

  /** The second half of `settle`, once the old screen has been hidden. */
  private $arrive(old: Displayable | null): Callback {
    const phone = this.$phone;
    const next = this.$target();
    // A game made for a smaller screen paints only part of this one, and must not be framed by the last menu.
    if (old?._paintedHeight() === 0 || (!next && this.foreground)) {
      const g = new Graphics(phone.screen);
      g.setColor(0xffffff);
      g.fillRect(0, 0, phone.screen.width, phone.screen.height);
    }
    if (!next) return this.foreground ? this.refresh() : undefined;
    this.visible = next;
    return inOrder(
      phone.guard(call(next, next._resize)),
      phone.guard(call(next, next._show)),
      call(this, this.$shown, next),
    );
  }

  private $shown(displayable: Displayable): void {
    this.$ready = true;
    this.invalidate(displayable);
  }

  private $takeDirty(): Area | null {
    if (!this.$ready) return null;
    const area = this.$dirty;
    this.$dirty = null;
    return area;
  }

  private $request(): void {
    if (this.$updating) return;
    this.$updating = true;
    events().post(call(this, this.$update));
  }

  private $update(): Callback {
    const phone = this.$phone;
    if ((this.$dirty || this.$stale) && phone.now < this.$nextFrame) {
      // The wait is off the event thread, so that keys which arrive meanwhile are in the frame.
      events().postAfter(this.$nextFrame - phone.now, call(this, this.$update));
      return;
    }
    const serials = this.$serials.splice(0);
    const area = this.$takeDirty();
    this.$updating = false;
    return inOrder(
      area && this.visible && call(this, this.$paint, this.visible, area),
      area || this.$stale ? call(this, this.present) : null,
      call(this, this.$runSerials, serials.reverse()),
    );
  }

  /** Runs them from the last to the first. */
  private $runSerials(serials: Runnable[]): Callback {
    const runnable = serials.pop();
    if (runnable)
      return inOrder(this.$phone.guard(call(runnable, runnable.run)), call(this, this.$runSerials, serials));
  }

  private $paint(displayable: Displayable, area: Area): Callback {
    if (displayable !== this.visible) return;
    const painted = call(this, this.$setPainter, this.$painter);
    this.$setPainter(this.$phone.running);
    // A paint that was already on its way must not overtake the news of a new size.
    const isResized = displayable._toldHeight !== displayable._height() && isRevised();
    return inOrder(
      isResized ? this.$phone.guard(call(displayable, displayable._resize)) : null,
      this.$phone.guard(call(displayable, displayable._render, area)),
      painted,
    );
  }

  private $setPainter(fiber: Fiber | null): void {
    this.$painter = fiber;
  }

  private $compose(): Surface {
    const { screen, setup } = this.$phone;
    const { width, height } = screen;
    const { visible, overlay } = this;
    const painted = visible?._paintedHeight() ?? 0;
    const hasSoftBar = visible?._hasSoftBar();
    const isShort = painted > 0 && painted < height - (hasSoftBar ? softBarHeight() : 0);
    const isMonochrome = setup.handset.bitsPerPixel === 1;
    if (!overlay && !hasSoftBar && !isShort && !isMonochrome) return screen;
    this.$composite ??= new Surface(width, height);
    this.$composite.copyFrom(screen, 0, 0, width, height);
    const g = new Graphics(this.$composite);
    if (isShort) {
      // The rows that the handset kept for its own bars.
      g.setColor(COLORS.bar);
      g.fillRect(0, painted, width, height - painted);
    }
    if (visible && hasSoftBar) drawSoftKeys(g, assignSoftKeys(visible._commands()), width, height, painted === height);
    overlay?._paint(g, width, height);
    if (isMonochrome) makeMonochrome(this.$composite, painted && !overlay ? MID_GREY : LIGHT_GREY);
    return this.$composite;
  }
}

/** The current phone's stage. */
export const stage = perPhone((phone) => new Stage(phone));

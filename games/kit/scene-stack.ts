/** The one canvas of a game: it keeps a stack of scenes, and hands keys and touches to the top one. */
import { Device, FullCanvas, type Graphics, type InputDevice } from "candybar";
import { direction, isFire, LEFT_SOFT, RIGHT_SOFT } from "./keys.ts";
import type { Look } from "./look.ts";
import { BOLD, FOOT, LEFT, MIDDLE, RIGHT, WIDTH, write } from "./paint.ts";
import type { Action, Scene, Touch } from "./scene.ts";
import { Tail } from "./tail.ts";

/** How far from its edge of the screen a soft key's label takes taps. */
const SOFT_KEY_WIDTH = 56;

export abstract class SceneStack extends FullCanvas {
  abstract readonly look: Look;
  /** Closes the top scene. */
  readonly back: Action = { label: "Back", act: () => this.close() };
  readonly tail = new Tail();
  /** Whether the player last aimed with a pointer on the screen, and not with keys. */
  isPointing = false;
  #scenes: Scene[] = [];
  #visible = false;
  /** What the pointer went down on: a scene, a soft key, or 0 for nothing. The rest of the gesture goes there alone. */
  #touched: Scene | number | null = null;
  /** The top scene's phrases as a screen reader last heard them. */
  #spoken: readonly (string | undefined)[] = [];
  #takesDigits = false;

  get device(): InputDevice {
    return Device.inUse();
  }

  /** The top scene. */
  get scene(): Scene {
    return this.#scenes[this.#scenes.length - 1];
  }

  /** Whether a scene is the one that the player sees. */
  isShowing(scene: Scene): boolean {
    return this.#visible && this.scene === scene;
  }

  /** Whether a scene is in the stack, on top or not. */
  includes(scene: Scene): boolean {
    return this.#scenes.includes(scene);
  }

  /** Replaces every scene. */
  show(...scenes: Scene[]): void {
    if (this.#visible) this.scene.hidden();
    this.#scenes = scenes;
    this.#touched &&= 0;
    this.#spoken = [];
    this.tail.begin(false);
    if (this.#visible) this.scene.shown();
    this.repaint();
  }

  /** Puts a scene on top of the present one. A sudden one was not asked for, so presses may still be on their way. */
  open(scene: Scene, isSudden = false): void {
    this.show(...this.#scenes, scene);
    this.tail.begin(isSudden);
  }

  /** Takes a scene out of the stack. */
  close(scene = this.scene): void {
    this.show(...this.#scenes.filter((other) => other !== scene));
  }

  /** Has a screen reader say some phrases, as sentences. */
  say(phrases: readonly (string | undefined)[]): void {
    const text = phrases.flatMap((phrase) => (phrase ? phrase.replace(/[^.!?]$/, "$&.") : [])).join(" ");
    if (text) Device.announce(text);
  }

  /** Paints the scene below one that does not fill the screen. */
  paintUnder(g: Graphics, scene: Scene): void {
    this.#scenes[this.#scenes.indexOf(scene) - 1].paint(g);
  }

  protected override paint(g: Graphics): void {
    this.scene.paint(g);
    const [left, right] = this.scene.softKeys();
    if (left) write(g, left.label, 4, FOOT + 1, this.look.ink, BOLD, LEFT);
    if (right) write(g, right.label, WIDTH - 4, FOOT + 1, this.look.ink, BOLD, RIGHT);
    this.#speak();
    if (this.#takesDigits === this.scene.takesDigits) return;
    this.#takesDigits = this.scene.takesDigits;
    Device.enterDigits(this.#takesDigits);
  }

  protected override showNotify(): void {
    this.#visible = true;
    this.scene.shown();
  }

  protected override hideNotify(): void {
    this.#visible = false;
    this.scene.hidden();
  }

  protected override keyPressed(key: number): void {
    const action = this.#softKey(key);
    if (!isFire(key)) this.tail.interrupt();
    else if (this.tail.swallows()) return;
    if (action) {
      action.act();
    } else {
      this.isPointing = false;
      this.scene.key(key, false);
    }
    this.repaint();
  }

  protected override keyRepeated(key: number): void {
    if (!direction(key)) return;
    this.scene.key(key, true);
    this.repaint();
  }

  /** Few scenes care, so one that does repaints for itself. */
  protected override keyReleased(key: number): void {
    this.scene.keyUp(key);
  }

  protected override pointerPressed(x: number, y: number): void {
    this.isPointing = true;
    this.#touched = this.tail.swallows([x, y]) ? 0 : this.#softKeyAt(x, y) || this.scene;
    this.#touch("press", x, y);
  }

  protected override pointerDragged(x: number, y: number): void {
    this.#touch("drag", x, y);
  }

  protected override pointerReleased(x: number, y: number): void {
    const key = this.#softKeyAt(x, y);
    if (key && key === this.#touched) this.#softKey(key)?.act();
    else this.#touch("release", x, y);
    this.#touched = null;
    this.repaint();
  }

  protected override pointerCancelled(): void {
    this.#touch("cancel", -1, -1);
    this.#touched = null;
  }

  protected override speedChanged(): void {
    this.scene.speedChanged();
  }

  protected override pointerWheel(right: number, down: number): void {
    this.scene.wheel(right, down);
    this.repaint();
  }

  protected override pointerMoved(x: number, y: number): void {
    this.#touch("move", x, y);
  }

  protected override pointerSecondary(x: number, y: number): void {
    this.#touch("secondary", x, y);
  }

  #touch(touch: Touch, x: number, y: number): void {
    const needsNoPress = this.#touched === null && (touch === "move" || touch === "secondary");
    if (!needsNoPress && this.#touched !== this.scene) return;
    this.isPointing = true;
    this.scene.touch(touch, x, y);
    this.repaint();
  }

  #speak(): void {
    const phrases = this.scene.speech();
    this.say(phrases.filter((phrase, at) => phrase !== this.#spoken[at]));
    this.#spoken = phrases;
  }

  #softKey(key: number): Action | null | undefined {
    const [left, right] = this.scene.softKeys();
    return key === LEFT_SOFT ? left : key === RIGHT_SOFT ? right : null;
  }

  /** The soft key whose label is at a point, or 0. */
  #softKeyAt(x: number, y: number): number {
    const key = x < MIDDLE ? LEFT_SOFT : RIGHT_SOFT;
    return y >= FOOT && Math.min(x, WIDTH - x) < SOFT_KEY_WIDTH && this.#softKey(key) ? key : 0;
  }
}

/** javax.microedition.lcdui.Canvas. */

import { checkArgument } from "../../java/lang/check.ts";
import type { PointerAction } from "../../kernel/host.ts";
import { KEYS } from "../../kernel/keys.ts";
import { Phone } from "../../kernel/phone.ts";
import { call } from "../../kernel/routine.ts";
import type { Callback, Task } from "../../kernel/task.ts";
import { Displayable, type KeyPhase } from "./displayable.ts";
import {
  ACTION_KEYS,
  actionOf,
  DOWN,
  FIRE,
  GAME_A,
  GAME_B,
  GAME_C,
  GAME_D,
  handsetCode,
  keyWithCode,
  LEFT,
  RIGHT,
  UP,
} from "./game-keys.ts";
import { type Graphics, newGraphics } from "./graphics.ts";
import { type Area, stage } from "./stage.ts";
import { softBarHeight } from "./theme.ts";

/** The names of the keys with codes from -1 down. No key has the code -9. */
const KEY_NAMES = "Up,Down,Left,Right,Select,Left soft key,Right soft key,Clear,,Send,End".split(",");

/** A screen that the game paints itself, and that hears keys and the pointer. Any callback may be a generator. */
export abstract class Canvas extends Displayable {
  /** The game action for up. Compare it with `getGameAction(keyCode)`, not with the key code. */
  static readonly UP = UP;
  /** The game action for left. Compare it with `getGameAction(keyCode)`, not with the key code. */
  static readonly LEFT = LEFT;
  /** The game action for right. Compare it with `getGameAction(keyCode)`, not with the key code. */
  static readonly RIGHT = RIGHT;
  /** The game action for down. Compare it with `getGameAction(keyCode)`, not with the key code. */
  static readonly DOWN = DOWN;
  /** The game action for fire. Compare it with `getGameAction(keyCode)`, not with the key code. */
  static readonly FIRE = FIRE;
  /** The first spare game action. */
  static readonly GAME_A = GAME_A;
  /** The second spare game action. */
  static readonly GAME_B = GAME_B;
  /** The third spare game action. */
  static readonly GAME_C = GAME_C;
  /** The fourth spare game action. */
  static readonly GAME_D = GAME_D;
  /** The code of the 0 key. */
  static readonly KEY_NUM0 = 48;
  /** The code of the 1 key. */
  static readonly KEY_NUM1 = 49;
  /** The code of the 2 key. */
  static readonly KEY_NUM2 = 50;
  /** The code of the 3 key. */
  static readonly KEY_NUM3 = 51;
  /** The code of the 4 key. */
  static readonly KEY_NUM4 = 52;
  /** The code of the 5 key. */
  static readonly KEY_NUM5 = 53;
  /** The code of the 6 key. */
  static readonly KEY_NUM6 = 54;
  /** The code of the 7 key. */
  static readonly KEY_NUM7 = 55;
  /** The code of the 8 key. */
  static readonly KEY_NUM8 = 56;
  /** The code of the 9 key. */
  static readonly KEY_NUM9 = 57;
  /** The code of the star key. */
  static readonly KEY_STAR = KEYS.star;
  /** The code of the pound key. */
  static readonly KEY_POUND = KEYS.pound;

  private readonly $graphics = newGraphics(Phone.current.screen);
  /** @internal */
  _fullScreen = false;
  /** @internal MIDP has a canvas hear of its size before it is first shown. */
  override _toldHeight = Phone.current.setup.revision > 1 ? 0 : Phone.current.screen.height;
  /** What `getHeight` last said. */
  private $knownHeight = 0;

  /** The game action of a key, such as UP for the arrow and for 2, or 0 if it has none. */
  getGameAction(keyCode: number): number {
    checkArgument(keyCode !== 0, "No key has the code 0");
    return actionOf(keyWithCode(keyCode));
  }

  /** The code of a key for a game action: for a direction, the arrow's. */
  getKeyCode(gameAction: number): number {
    const code = ACTION_KEYS.get(gameAction)?.[0] ?? 0;
    checkArgument(code !== 0, "Unknown game action");
    return handsetCode(code);
  }

  /** A key's name, to show to the player. */
  getKeyName(keyCode: number): string {
    const key = keyWithCode(keyCode);
    const name = key > 0 ? String.fromCharCode(key) : KEY_NAMES[-1 - key];
    checkArgument(Boolean(name), `No key has the code ${keyCode}`);
    return name;
  }

  /** Always true. */
  hasPointerEvents(): boolean {
    return true;
  }

  /** Always true. */
  hasPointerMotionEvents(): boolean {
    return true;
  }

  /** Always true. */
  hasRepeatEvents(): boolean {
    return true;
  }

  /** Always true: the player never sees a half-painted frame. */
  isDoubleBuffered(): boolean {
    return true;
  }

  /** Takes the whole screen even with commands. The soft keys then still work them, without labels. */
  setFullScreenMode(fullScreen: boolean): void {
    if (fullScreen === this._fullScreen) return;
    this._fullScreen = fullScreen;
    // On a phone this always changed the size, and some games lay themselves out nowhere but in `sizeChanged`.
    this._toldHeight = 0;
    this._changed();
  }

  /** The height that is left to the game, in pixels. On the default phone, it is 18 less while there is a soft-key bar. */
  override getHeight(): number {
    this.$knownHeight = this._height();
    return this.$knownHeight;
  }

  /** Asks for the canvas, or a part of it, to be painted soon. It does nothing on a hidden canvas. */
  repaint(): void;
  repaint(x: number, y: number, width: number, height: number): void;
  repaint(x = 0, y = 0, width = Infinity, height = Infinity): void {
    stage().countAsk();
    stage().invalidate(this, x, y, x + width, y + height);
  }

  /** Paints now if a repaint is pending, and waits for the frame: `yield* this.serviceRepaints()`. */
  serviceRepaints(): Task {
    return Phone.current.blocking("serviceRepaints", call(stage(), stage().service, this));
  }

  /** Draws the canvas. The clip is what must be painted; the other pixels stay as they were. */
  protected abstract paint(g: Graphics): Callback;

  /** A key went down. The soft keys come here only while the canvas has no commands. */
  protected keyPressed(_keyCode: number): Callback {}

  /** A key is being held: after 400 ms, then every 80 ms. */
  protected keyRepeated(_keyCode: number): Callback {}

  /** A key that went down on this canvas came up. */
  protected keyReleased(_keyCode: number): Callback {}

  /** A finger or the mouse button went down. */
  protected pointerPressed(_x: number, _y: number): Callback {}

  /** The pointer moved while down. */
  protected pointerDragged(_x: number, _y: number): Callback {}

  /** The pointer came up. */
  protected pointerReleased(_x: number, _y: number): Callback {}

  /** Not in MIDP: the mouse moved with no button down. */
  protected pointerMoved(_x: number, _y: number): Callback {}

  /** Not in MIDP: a right click, or a press held for 450 ms. After a long press, `pointerReleased` still follows. */
  protected pointerSecondary(_x: number, _y: number): Callback {}

  /** Not in MIDP: the browser took a press away, so it should choose nothing. By default it is a `pointerReleased`. */
  protected pointerCancelled(x: number, y: number): Callback {
    return this.pointerReleased(x, y);
  }

  /** Not in MIDP: the mouse's wheel turned by whole notches, to the right and downwards. */
  protected pointerWheel(_right: number, _down: number): Callback {}

  /** Not in MIDP: `Device.speed()` has changed. */
  protected speedChanged(): Callback {}

  /** The canvas is about to appear, or the player has come back to the game. */
  protected showNotify(): Callback {}

  /** The canvas has left the display, or the player has left the game. */
  protected hideNotify(): Callback {}

  /** @internal */
  override _hasSoftBar(): boolean {
    return !this._fullScreen && this._added.length > 0;
  }

  /** @internal */
  _height(): number {
    const { handset, width, height } = Phone.current.setup;
    const isOwnScreen = width === handset.width && height === handset.height;
    const hasBars = this._hasSoftBar() || (isOwnScreen && handset.keepsBars && !this._fullScreen);
    if (!hasBars) return isOwnScreen ? handset.fullHeight : height;
    return (isOwnScreen && handset.plainHeight) || height - softBarHeight();
  }

  /**
   * @internal Adding a command never shrank a phone's canvas, so games measure it first and then never again. Such a
   * game keeps all the rows that it was promised, under a bar that they show through.
   */
  override _paintedHeight(): number {
    const hearsOfChanges = this.sizeChanged !== Canvas.prototype.sizeChanged;
    return Math.max(this._height(), hearsOfChanges ? 0 : this.$knownHeight);
  }

  /** @internal */
  override _speedChanged(): Callback {
    return this.speedChanged();
  }

  /** @internal */
  override _show(): Callback {
    return this.showNotify();
  }

  /** @internal */
  override _hide(): Callback {
    return this.hideNotify();
  }

  /** @internal */
  _render([left, top, right, bottom]: Area): Callback {
    const g = this.$graphics;
    const height = this._paintedHeight();
    g._reset(0, 0, Phone.current.screen.width, height);
    g.setClip(left, top, right - left, Math.min(bottom, height) - top);
    return this.paint(g);
  }

  /** @internal */
  _key(phase: KeyPhase, key: number): Callback {
    const code = handsetCode(key);
    if (code === 0) return;
    if (phase === "press") return this.keyPressed(code);
    return phase === "repeat" ? this.keyRepeated(code) : this.keyReleased(code);
  }

  /** @internal */
  _pointer(action: PointerAction, x: number, y: number): Callback {
    if (action === "press") return this.pointerPressed(x, y);
    if (action === "drag") return this.pointerDragged(x, y);
    if (action === "release") return this.pointerReleased(x, y);
    if (action === "cancel") return this.pointerCancelled(x, y);
    if (action === "wheel") return this.pointerWheel(x, y);
    return action === "move" ? this.pointerMoved(x, y) : this.pointerSecondary(x, y);
  }
}

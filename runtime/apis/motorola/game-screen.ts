/** com.motorola.game.GameScreen. */
import { checkArgument } from "../../java/lang/check.ts";
import { Phone } from "../../kernel/phone.ts";
import type { Callback } from "../../kernel/task.ts";
import type { KeyPhase } from "../../midp/lcdui/displayable.ts";
import { DOWN, FIRE, GAME_A, GAME_B, GAME_C, GAME_D, LEFT, RIGHT, UP } from "../../midp/lcdui/game-keys.ts";
import { Graphics } from "../../midp/lcdui/graphics.ts";
import { stage } from "../../midp/lcdui/stage.ts";
import { BufferedCanvas } from "../common/buffered-canvas.ts";
import { type BackgroundMusic, EFFECT_CHANNELS, mixer, type SoundEffect } from "./sounds.ts";

/** The game action of each bit of `getKeyStates`, from the lowest. */
const ACTIONS = [UP, DOWN, LEFT, RIGHT, FIRE, GAME_A, GAME_B, GAME_C, GAME_D];

/** Motorola's canvas for a game loop: draw on `getGraphics()`, poll `getKeyStates()`, and `yield* flushGraphics()`. */
export abstract class GameScreen extends BufferedCanvas {
  /** The bit of `getKeyStates` for `Canvas.UP`. */
  static readonly UP_KEY = 1;
  /** The bit of `getKeyStates` for `Canvas.DOWN`. */
  static readonly DOWN_KEY = 2;
  /** The bit of `getKeyStates` for `Canvas.LEFT`. */
  static readonly LEFT_KEY = 4;
  /** The bit of `getKeyStates` for `Canvas.RIGHT`. */
  static readonly RIGHT_KEY = 8;
  /** The bit of `getKeyStates` for `Canvas.FIRE`. */
  static readonly FIRE_KEY = 16;
  /** The bit of `getKeyStates` for `Canvas.GAME_A`. */
  static readonly GAME_A_KEY = 32;
  /** The bit of `getKeyStates` for `Canvas.GAME_B`. */
  static readonly GAME_B_KEY = 64;
  /** The bit of `getKeyStates` for `Canvas.GAME_C`. */
  static readonly GAME_C_KEY = 128;
  /** The bit of `getKeyStates` for `Canvas.GAME_D`. */
  static readonly GAME_D_KEY = 256;
  /** The lowest volume of `playSoundEffect`. */
  static readonly VOLUME_MIN = 0;
  /** The highest volume of `playSoundEffect`. */
  static readonly VOLUME_MAX = 100;
  /** The lowest priority of `playSoundEffect`. */
  static readonly PRIORITY_MIN = 0;
  /** The highest priority of `playSoundEffect`. */
  static readonly PRIORITY_MAX = 100;
  /** Whether there is background music, as a number. */
  static readonly BACKGROUNDMUSIC_SUPPORTED = 1;
  /** Whether there are sound effects, as a number. */
  static readonly SOUNDEFFECTS_SUPPORTED = 1;
  /** How many sound effects can play at once. */
  static readonly MAX_SOUNDS_SUPPORTED = EFFECT_CHANNELS;

  private readonly $bufferGraphics = this._buffer.getGraphics();
  private $hearsKeys = true;

  /** The colour that the screen shows for 0xRRGGBB. */
  static getDisplayColor(rgb: number): number {
    checkArgument(rgb >> 24 === 0, "A colour is 0 to 0xFFFFFF");
    return new Graphics(Phone.current.screen).getDisplayColor(rgb);
  }

  /** The one Graphics of the off-screen buffer. */
  protected getGraphics(): Graphics {
    return this.$bufferGraphics;
  }

  /** The bits of the keys that are down, or were pressed since the last call. */
  getKeyStates(): number {
    const actions = this._poll();
    return ACTIONS.reduce((states, action, bit) => states | (((actions >> action) & 1) << bit), 0);
  }

  /** Whether keys reach `keyPressed` and its like, as they do at first. */
  enableKeyEvents(enabled: boolean): void {
    this.$hearsKeys = enabled;
  }

  /** Draws nothing. Override it to show something before the first flush. */
  paint(_g: Graphics): Callback {}

  /** The phone's own way in for events, which never handles one here. */
  protected processGameEvent(_kind: number, _first: number, _second: number): boolean {
    return false;
  }

  /** True. */
  backgroundMusicSupported(): boolean {
    return true;
  }

  /** True. */
  soundEffectsSupported(): boolean {
    return true;
  }

  /** How many effects play at once. */
  getMaxSoundsSupported(): number {
    return EFFECT_CHANNELS;
  }

  /** Plays music from its beginning in place of any other, or with null stops it. */
  playBackgroundMusic(music: BackgroundMusic | null, loop: boolean): void {
    if (music) music.play(loop);
    else mixer().music.stop();
  }

  /** Plays an effect, if this screen is shown. */
  playSoundEffect(effect: SoundEffect | null, volume: number, priority: number): void {
    if (stage().visible === this) effect?.play(volume, priority);
  }

  /** Stops the effects, and leaves the music. */
  stopAllSoundEffects(): void {
    for (const { solo } of mixer().effects) solo.stop();
  }

  /** @internal */
  override _key(phase: KeyPhase, code: number): Callback {
    if (this.$hearsKeys) return super._key(phase, code);
  }
}

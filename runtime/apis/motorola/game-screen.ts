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
  /** The bits of `getKeyStates`. */
  static readonly UP_KEY = 1;
  static readonly DOWN_KEY = 2;
  static readonly LEFT_KEY = 4;
  static readonly RIGHT_KEY = 8;
  static readonly FIRE_KEY = 16;
  static readonly GAME_A_KEY = 32;
  static readonly GAME_B_KEY = 64;
  static readonly GAME_C_KEY = 128;
  static readonly GAME_D_KEY = 256;
  /** The ranges of `playSoundEffect`. */
  static readonly VOLUME_MIN = 0;
  static readonly VOLUME_MAX = 100;
  static readonly PRIORITY_MIN = 0;
  static readonly PRIORITY_MAX = 100;
  /** What the methods of the same names give, as numbers. */
  static readonly BACKGROUNDMUSIC_SUPPORTED = 1;
  static readonly SOUNDEFFECTS_SUPPORTED = 1;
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

/** com.motorola.funlight: the coloured lamps of the E390 and its kin. They keep their state, and the page shows none. */
import { JavaObject } from "../../java/lang/object.ts";
import { RuntimeException } from "../../java/lang/throwable.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";

const SUCCESS = 0;
const QUEUED = 1;
const IGNORED = 2;
const BLANK = 0;
const WHITE = 0xffffff;
const NAMES = ["Blank", "Display", "Keypad", "Left Sideband", "Right Sideband"];
/** The regions before this one are white or dark. The others have four bits of each primary. */
const FIRST_COLOURED = 3;
/** A lamp may not change more often than this. */
const LEAST_GAP_MS = 200;

/** A region has no colour yet. */
export class FunLightException extends RuntimeException {
  /** @internal */
  static override _className = "com.motorola.funlight.FunLightException";
}

/** A part of the phone that lights up. The blank region stands for one that is absent, and ignores every call. */
export class Region extends JavaObject {
  private readonly $id: number;
  private $colour: number | null = null;
  private $controlled = false;
  private $busyUntil = 0;

  /** @internal */
  constructor(id: number) {
    super();
    this.$id = id;
  }

  /** From 1 to 4, or 0 for the blank region. */
  getID(): number {
    return this.$id;
  }

  /** Takes control of the lamp. It is IGNORED within 200 ms of the lamp's last change. */
  getControl(): number {
    if (this.$id === BLANK) return QUEUED;
    if (!this.$takeTurn()) return IGNORED;
    this.$controlled = true;
    return SUCCESS;
  }

  /** Gives up control. */
  releaseControl(): void {
    this.$controlled = false;
  }

  /** Sets the nearest colour to 0xRRGGBB, or to three levels. It is QUEUED without control, and IGNORED if too soon. */
  setColor(first: number, green?: number, blue = 0): number {
    if (this.$id === BLANK) return QUEUED;
    if (this.$controlled ? !this.$takeTurn() : Phone.current.now < this.$busyUntil) return IGNORED;
    const rgb = (green === undefined ? first : (first << 16) | ((green & 255) << 8) | (blue & 255)) & WHITE;
    this.$colour = this.$id < FIRST_COLOURED ? rgb && WHITE : ((rgb & 0xf0f0f0) >> 4) * 0x11;
    return this.$controlled ? SUCCESS : QUEUED;
  }

  /** The colour, as 0xRRGGBB. Throws FunLightException if none has been set. */
  getColor(): number {
    if (this.$id !== BLANK && this.$colour === null) throw new FunLightException("No colour has been set");
    return this.$colour ?? 0;
  }

  /** The region's name. */
  override toString(): string {
    return NAMES[this.$id];
  }

  private $takeTurn(): boolean {
    const { now } = Phone.current;
    if (now < this.$busyUntil) return false;
    this.$busyUntil = now + LEAST_GAP_MS;
    return true;
  }
}

export const regions = perPhone(() => NAMES.map((_, id) => new Region(id)));

/** Finds the regions, and works all of them at once. */
export class FunLight extends JavaObject {
  /** The colour black. */
  static readonly BLACK = 0;
  /** The colour blue. */
  static readonly BLUE = 0xff;
  /** The colour green. */
  static readonly GREEN = 0xff00;
  /** The colour cyan. */
  static readonly CYAN = 0xffff;
  /** The colour red. */
  static readonly RED = 0xff0000;
  /** The colour magenta. */
  static readonly MAGENTA = 0xff00ff;
  /** The colour yellow. */
  static readonly YELLOW = 0xffff00;
  /** The colour white. */
  static readonly WHITE = WHITE;
  /** The colour of a light that is off. */
  static readonly OFF = 0;
  /** The colour of a light that is on. */
  static readonly ON = WHITE;
  /** The id of the blank region. */
  static readonly BLANK = BLANK;
  /** How a request came out. For all the regions at once, it is the worst of theirs. */
  static readonly SUCCESS = SUCCESS;
  /** The request is kept until the game has control of the region. */
  static readonly QUEUED = QUEUED;
  /** The request had no effect. */
  static readonly IGNORED = IGNORED;

  /** A region, or the blank one if there is no such id. */
  static getRegion(id: number): Region {
    return regions()[id] ?? regions()[BLANK];
  }

  /** Every region but the blank one. */
  static getRegions(): Region[] {
    return regions().slice(1);
  }

  /** Their ids. */
  static getRegionsIDs(): Int32Array {
    return Int32Array.from(FunLight.getRegions(), (region) => region.getID());
  }

  /** Takes control of every region. */
  static getControl(): number {
    return Math.max(...FunLight.getRegions().map((region) => region.getControl()));
  }

  /** Gives up control of every region. */
  static releaseControl(): void {
    for (const region of regions()) region.releaseControl();
  }

  /** Sets the colour of every region. */
  static setColor(first: number, green?: number, blue?: number): number {
    return Math.max(...FunLight.getRegions().map((region) => region.setColor(first, green, blue)));
  }
}

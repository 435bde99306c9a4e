/** mmpp.phone: the handset's own services, on a phone with no network and nowhere to keep ring tones. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Phone } from "../../kernel/phone.ts";
import { NO_NETWORK } from "../common/network.ts";

/** The phone and its network. */
export class LgPhone extends JavaObject {
  /** One of LG's own properties, such as "phone.LCD.width", or null. */
  static getProperty(key: string): string | null {
    const { width, height, handset } = Phone.current.setup;
    const properties = new Map<string, unknown>([
      ["cdma.callStatus", false],
      ["phone.RSSILevel", 0],
      ["phone.batteryLevel", 4],
      ["phone.LCD.colorDepth", handset.bitsPerPixel],
      ["phone.LCD.width", width],
      ["phone.LCD.height", height],
    ]);
    return properties.has(key) ? `${properties.get(key)}` : null;
  }

  /** Calls nobody, and leaves a note in the log. */
  static placeCall(number: string): void {
    Phone.current.logOnce("note", `A call to ${number} was not made. ${NO_NETWORK}`);
  }

  /** Asks the page to open a web address. */
  static invokeWAPBrowser(url: string): void {
    if (/^https?:/i.test(notNull(url, "url"))) Phone.current.host.device({ type: "open", url });
  }

  /** The network's id. This and the four below are 0, since there is no network. */
  static getNID(): number {
    return 0;
  }

  /** The system's id. */
  static getSID(): number {
    return 0;
  }

  /** The base station's id. */
  static getBASEID(): number {
    return 0;
  }

  /** The base station's latitude. */
  static getBASELAT(): number {
    return 0;
  }

  /** The base station's longitude. */
  static getBASELONG(): number {
    return 0;
  }
}

/** Installs ring tones and wallpapers, of which this phone keeps none. */
export class ContentsManager extends JavaObject {
  /** How installing came out. LG's manual gives no values, so games compare with the names. */
  static readonly SUCCESS = 0;
  /** There is no room to install it. */
  static readonly CONTENTS_FULL = 1;
  /** It was not installed. */
  static readonly FAILURE = 2;

  /** Gives FAILURE. */
  static setCurrentMelody(name: string, data: Int8Array, offset: number, length: number): number {
    return refuse(name, data, offset, length);
  }

  /** Gives FAILURE. */
  static setCurrentDesktop(name: string, data: Int8Array, offset: number, length: number): number {
    return refuse(name, data, offset, length);
  }

  /** The names of the ring tones. */
  static getListOfMelody(): string[] {
    return [];
  }

  /** The names of the wallpapers. */
  static getListOfDesktop(): string[] {
    return [];
  }

  /** The number of ring tones. */
  static getNumberOfMelody(): number {
    return 0;
  }

  /** The number of wallpapers. */
  static getNumberOfDesktop(): number {
    return 0;
  }
}

function refuse(name: string, data: Int8Array, offset: number, length: number): number {
  const valid = name != null && data != null && offset >= 0 && length >= 0 && offset + length <= data.length;
  checkArgument(valid, "The name or the data is not valid");
  return ContentsManager.FAILURE;
}

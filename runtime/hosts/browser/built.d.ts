/** What the build tells the page about the files that it made. Addresses are relative to the page. */

declare module "virtual:candybar/parts" {
  /** Every part. The worker's entry is in `core`. */
  export const names: readonly string[];
  /** Of all their scripts together. */
  export const hash: string;
}

declare module "virtual:candybar/icons" {
  /** The bundled games' icons by id, as PNGs in base64. Only the phone's menu needs them. */
  export const icons: Readonly<Record<string, string>>;
}

declare module "virtual:candybar/catalogue" {
  export interface BundledGame {
    readonly id: string;
    readonly name: string;
    readonly vendor: string;
    readonly version: string;
    readonly url: string;
    readonly parts: readonly string[];
  }
  export const games: readonly BundledGame[];
  /** The phone's own menu. */
  export const home: BundledGame;
}

declare module "virtual:candybar/apis" {
  /** Every optional API. Only a .jar's launch needs them. */
  export const apis: readonly import("../../formats/facts.ts").ApiSummary[];
}

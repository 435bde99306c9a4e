/** What the build tells the page about the files that it made. Addresses are relative to the page. */

declare module "virtual:candybar/parts" {
  /** The scripts of each part, with those that it depends on. The worker's entry is the first script of `core`. */
  export const parts: Readonly<Record<string, readonly string[]>>;
}

declare module "virtual:candybar/catalogue" {
  export interface BundledGame {
    readonly id: string;
    readonly name: string;
    readonly vendor: string;
    readonly version: string;
    /** A `data:` address, or empty. */
    readonly icon: string;
    readonly url: string;
    readonly parts: readonly string[];
  }
  export const games: readonly BundledGame[];
  /** The phone's own menu. */
  export const home: BundledGame;
}

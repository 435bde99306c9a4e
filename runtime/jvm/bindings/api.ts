/**
 * The descriptor of an API: all that the rest of the runtime knows of it. A folder's `descriptor.ts` calls `defineApi`,
 * and is the part `jvm-<folder>`. The build and Node find it by listing the folders, so no other file names it.
 */
import type { Setup } from "../../kernel/setup.ts";
import type { Opener } from "../../midp/io/schemes.ts";
import type { ThrowableType } from "../machine/errors.ts";
import type { Packages } from "./spec.ts";

export interface Api {
  /** The name of its folder. */
  readonly name: string;
  /** What it is, in a player's words: "Nokia's graphics and sound". */
  readonly title: string;
  /** Its classes exist only on handsets of this maker, since games probe for them to learn where they are. */
  readonly maker?: string;
  /** The `Setup.revision` that brought it. In an older replay, a game that probes for it still finds nothing. */
  readonly since?: number;
  /** The other optional APIs whose classes its own extend, implement or name without a package. They load with it. */
  readonly needs?: readonly string[];
  /** Its classes. */
  readonly packages: Packages;
  /** Its exceptions that have only the two usual constructors. Each states its full name in `_className`. */
  readonly exceptions?: readonly ThrowableType[];
  /** What it adds to `System.getProperty`. */
  readonly properties?: Readonly<Record<string, string>>;
  /** What it adds to `Connector.open`, by scheme in lower case. */
  readonly schemes?: Readonly<Record<string, Opener>>;
  /** Whether it hands out an `Inflow`, a stream whose reader may have to wait. */
  readonly streamsWait?: boolean;
}

/** The optional APIs whose parts have loaded. */
export const loadedApis: Api[] = [];

export function defineApi(api: Api): Api {
  loadedApis.push(api);
  return api;
}

export function existsOn({ handset, revision }: Setup, { maker, since = 0 }: Api): boolean {
  return revision >= since && (maker === undefined || handset.makers.includes(maker));
}

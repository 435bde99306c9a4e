/** Finds the phone that a project was made for, by the rules for a `.jar`. */
import type { Suite } from "../../../formats/suite.ts";
import { chooseHandset } from "../../../handsets/choose.ts";
import { findEvidence } from "../../../handsets/evidence.ts";
import { DEFAULT_HANDSET } from "../../../kernel/handset.ts";
import type { Project } from "./read-project.ts";

export interface Phone {
  readonly handset?: string;
  /** As `128x160`. */
  readonly screen?: string;
}

export interface LikelyPhone extends Phone {
  /** Whether the game cannot run on the default phone. Only then does it get another unasked. */
  readonly isNeeded: boolean;
}

/** `makers` are those whose APIs the source uses. Null if the default phone suits it. */
export function likelyPhone(project: Project, makers: readonly string[], folder: string): LikelyPhone | null {
  // The classes of an earlier build know the areas that the game paints and the keys that it reads.
  const files = new Map([...project.builtClasses, ...project.resources]);
  const entry = (path: string): Uint8Array | null => files.get(path) ?? null;
  const property = (name: string): string | null => project.attributes.get(name) ?? null;
  const icon = property("MIDlet-Icon")?.replace(/^\//, "") ?? null;
  const unnamed = { kind: "jar", fileName: folder, name: "", vendor: "", version: "", midlets: [] } as const;
  const suite: Suite = { ...unnamed, icon, entries: [...files.keys()], entry, resource: entry, property };
  const { model, screen } = chooseHandset({ ...findEvidence(suite), makers }, folder);
  if (model.handset === DEFAULT_HANDSET && !screen) return null;
  return {
    handset: model.handset.id,
    screen: screen && `${screen.width}x${screen.height}`,
    isNeeded: makers.length === 1 && !DEFAULT_HANDSET.makers.includes(makers[0]),
  };
}

/**
 * What a `.jar` says of itself, and the parts that follow from it. The library remembers the facts and never the parts,
 * so a game that was added long ago gains the APIs of a later release.
 */

/** Facts of another version are found again from the file. Raise it when `scanFacts` learns something new. */
export const FACTS_VERSION = 1;

export interface Facts {
  readonly version: number;
  /** The dotted names in its classes (other classes, system properties), and the schemes of its addresses, as `file:`. */
  readonly names: readonly string[];
  /** The parts that its images and its text call for. */
  readonly parts: readonly string[];
}

/** What a descriptor says, without its code. */
export interface ApiSummary {
  readonly name: string;
  readonly title: string;
  readonly maker?: string;
  readonly needs: readonly string[];
  /** Its classes, system properties and schemes, spelt as in `Facts`. */
  readonly names: readonly string[];
}

/** The APIs that a suite names, whether or not its handset has them. */
export function apisNamed({ names }: Pick<Facts, "names">, apis: readonly ApiSummary[]): ApiSummary[] {
  const named = new Set(names);
  return apis.filter((api) => api.names.some((name) => named.has(name)));
}

/** The parts to launch a suite with on a handset that has these makers' APIs. */
export function partsFor(
  facts: Omit<Facts, "version">,
  apis: readonly ApiSummary[],
  makers: readonly string[],
): string[] {
  const present = apis.filter(({ maker }) => !maker || makers.includes(maker));
  const chosen = new Set(apisNamed(facts, present));
  for (const { needs } of chosen) for (const api of apis) if (needs.includes(api.name)) chosen.add(api);
  return ["jvm", ...[...chosen].map(({ name }) => `jvm-${name}`), ...facts.parts];
}

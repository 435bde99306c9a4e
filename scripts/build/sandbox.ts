/** Builds all that runs in the sandbox, and the lists by which the page finds it. */
import { partAddress } from "../../runtime/hosts/browser/part-address.ts";
import { summariseApis } from "../../runtime/hosts/headless/jvm.ts";
import { buildCatalogue } from "./catalogue.ts";
import { buildParts } from "./parts.ts";

export interface Sandbox {
  /** By address, relative to the page. */
  readonly files: Map<string, string | Uint8Array>;
  /** The addresses of each part's scripts, for the command line. */
  readonly parts: Record<string, string[]>;
  /** The exports of each virtual module. */
  readonly modules: Record<string, Record<string, unknown>>;
}

export async function buildSandbox(): Promise<Sandbox> {
  const apis = summariseApis();
  const [{ names, hash, files: scripts }, { games, home, icons, files: cartridges }] = await Promise.all([
    buildParts(),
    buildCatalogue(),
  ]);
  const strayed = apis.find(({ name }) => !names.includes(`jvm-${name}`));
  if (strayed) throw new Error(`The API ${strayed.name} is in a folder of another name`);
  return {
    files: new Map<string, string | Uint8Array>([...scripts, ...cartridges]),
    parts: Object.fromEntries(names.map((name) => [name, [partAddress(name, hash)]])),
    modules: { parts: { names, hash }, apis: { apis }, catalogue: { games, home }, icons: { icons } },
  };
}

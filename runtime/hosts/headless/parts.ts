/** Every optional part, for Node. The package has no source tree to list, so its build writes these two tables out. */
import { pathToFileURL } from "node:url";
import { findPartSources, isForCartridges } from "./part-sources.ts";

/** The parts that a cartridge can ask for, each with the API that it exports. They are always loaded. */
export const OPTIONAL_PARTS: Record<string, object> = {};

/** The others, which load when a `.jar` is opened. */
export const JAR_PARTS: Record<string, () => Promise<object>> = {};

for (const [name, path] of findPartSources()) {
  const load = (): Promise<object> => import(pathToFileURL(path).href);
  if (isForCartridges(name)) OPTIONAL_PARTS[name] = await load();
  else JAR_PARTS[name] = load;
}

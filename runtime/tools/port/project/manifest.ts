/** Makes a port's manifest out of the attributes of the original's. */
import { HANDSET_ATTRIBUTE, SCREEN_ATTRIBUTE } from "../../../formats/cartridge-phone.ts";
import { MODELS } from "../../../handsets/models.ts";
import { modelsNamed } from "../../../handsets/names.ts";
import { DEFAULT_HANDSET } from "../../../kernel/handset.ts";
import type { Project } from "./read-project.ts";

export interface ManifestOptions {
  /** What the game is called if the original does not say. */
  readonly title: string;
  /** The name of the project's folder, which may name the handset that it was for. */
  readonly folder: string;
  /** The makers whose APIs it uses. */
  readonly makers: readonly string[];
  readonly handset?: string;
  readonly screen?: string;
}

/** These describe the .jar and its making. */
const OF_THE_JAR = /^(MIDlet-Jar-.*|MIDlet-Certificate.*|Manifest-Version|Created-By|Ant-Version|Name|.*-Digest)$|\s/i;

/** The `count`th MIDlet that the attributes list. */
export function listedMidlet(
  { attributes }: Project,
  count: number,
): { name?: string; icon?: string; className?: string } {
  const [name, icon, className] =
    attributes
      .get(`MIDlet-${count}`)
      ?.split(",")
      .map((each) => each.trim()) ?? [];
  return { name, icon, className };
}

export function portManifest(project: Project, count: number, options: ManifestOptions): string {
  const attributes = new Map([...project.attributes].filter(([name, value]) => value && !OF_THE_JAR.test(name)));
  const midlet = listedMidlet(project, count);
  const defaults = { "MIDlet-Name": midlet.name || options.title, "MIDlet-Vendor": "Unknown" };
  for (const [name, value] of Object.entries(defaults)) if (!attributes.has(name)) attributes.set(name, value);
  attributes.set("MIDlet-Version", /\d+(\.\d+){0,2}/.exec(attributes.get("MIDlet-Version") ?? "")?.[0] ?? "1.0");
  const icon = [attributes.get("MIDlet-Icon"), midlet.icon].find(
    (it) => it && project.resources.has(it.replace(/^\//, "")),
  );
  if (icon) attributes.set("MIDlet-Icon", icon);
  else attributes.delete("MIDlet-Icon");

  const handset = options.handset ?? handsetFor(options);
  if (handset) attributes.set(HANDSET_ATTRIBUTE, handset);
  if (options.screen) attributes.set(SCREEN_ATTRIBUTE, options.screen);
  return [...attributes].map(([name, value]) => `${name}: ${value}\n`).join("");
}

/** As with a .jar, only a game that needs another maker's API leaves the default phone unasked. */
function handsetFor({ makers, folder }: ManifestOptions): string | undefined {
  if (makers.length !== 1 || DEFAULT_HANDSET.makers.includes(makers[0])) return undefined;
  return [...modelsNamed(folder), ...MODELS].find(({ handset }) => handset.makers.includes(makers[0]))?.handset.id;
}

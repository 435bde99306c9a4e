/** Makes a port's manifest out of the attributes of the original's. */
import { HANDSET_ATTRIBUTE, SCREEN_ATTRIBUTE } from "../../../formats/cartridge-phone.ts";
import type { Phone } from "./handset.ts";
import type { Project } from "./read-project.ts";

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

/** `title` is what the game is called if the original does not say. */
export function portManifest(project: Project, count: number, title: string, { handset, screen }: Phone): string {
  const attributes = new Map([...project.attributes].filter(([name]) => !OF_THE_JAR.test(name)));
  const midlet = listedMidlet(project, count);
  const defaults = { "MIDlet-Name": midlet.name || title, "MIDlet-Vendor": "Unknown" };
  for (const [name, value] of Object.entries(defaults)) if (!attributes.get(name)) attributes.set(name, value);
  attributes.set("MIDlet-Version", /\d+(\.\d+){0,2}/.exec(attributes.get("MIDlet-Version") ?? "")?.[0] ?? "1.0");
  const icon = [attributes.get("MIDlet-Icon"), midlet.icon].find(
    (it) => it && project.resources.has(it.replace(/^\//, "")),
  );
  if (icon) attributes.set("MIDlet-Icon", icon);
  else attributes.delete("MIDlet-Icon");

  if (handset) attributes.set(HANDSET_ATTRIBUTE, handset);
  if (screen) attributes.set(SCREEN_ATTRIBUTE, screen);
  return [...attributes].map(([name, value]) => `${name}: ${value}\n`).join("");
}

/** What a game's own MANIFEST.MF must say. */

import { HANDSET_ATTRIBUTE, readScreen, SCREEN_ATTRIBUTE, SCREEN_RULE } from "../../formats/cartridge-phone.ts";
import type { Suite } from "../../formats/suite.ts";
import { findHandset, HANDSETS } from "../../handsets/models.ts";
import { OPTIONAL_PARTS } from "../../hosts/headless/parts.ts";

const REQUIRED = { "MIDlet-Name": "My Game", "MIDlet-Vendor": "My Name", "MIDlet-Version": "1.0" };

/** A line for each fault in the manifest of a cartridge that has just been packed. */
export function checkManifest(suite: Suite): string[] {
  const faults = Object.entries(REQUIRED)
    .filter(([name]) => !suite.property(name))
    .map(([name, example]) => `${name} is missing. Add a line such as "${name}: ${example}".`);
  const version = suite.property("MIDlet-Version");
  if (version && !/^\d+(\.\d+){0,2}$/.test(version))
    faults.push(`MIDlet-Version must be like 1.0.2, not "${version}".`);
  const icon = suite.property("MIDlet-Icon");
  if (icon && !suite.resource(icon)) faults.push(`MIDlet-Icon names ${icon}, which is not in res/.`);
  const rate = suite.property("Candybar-Frame-Rate");
  if (rate && rate !== "30" && rate !== "60") faults.push(`Candybar-Frame-Rate must be 30 or 60, not "${rate}".`);
  const screen = suite.property(SCREEN_ATTRIBUTE);
  if (screen && !readScreen(screen)) faults.push(`${SCREEN_ATTRIBUTE} must be ${SCREEN_RULE}, not "${screen}".`);
  const handset = suite.property(HANDSET_ATTRIBUTE);
  if (handset && !findHandset(handset)) {
    faults.push(
      `${HANDSET_ATTRIBUTE} names "${handset}". The handsets are: ${HANDSETS.map(({ id }) => id).join(", ")}.`,
    );
  }
  const known = Object.keys(OPTIONAL_PARTS);
  for (const part of suite.property("Candybar-Parts")?.match(/\S+/g) ?? []) {
    if (!known.includes(part)) faults.push(`Candybar-Parts names "${part}". The parts are: ${known.join(", ")}.`);
  }
  return faults.map((fault) => `MANIFEST.MF: ${fault}`);
}

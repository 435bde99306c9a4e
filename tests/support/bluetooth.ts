/** The MIDlets in tests/fixtures/bluetooth, as suites and on headless phones. */
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";
import { openSuite } from "../../runtime/formats/suite.ts";
import { allowStates } from "../../runtime/hosts/headless/resume.ts";
import { switchOn } from "../../runtime/hosts/headless/switch-on.ts";
import { DEFAULT_SETUP } from "../../runtime/kernel/setup.ts";
import { readClasses } from "./java.ts";

export const BLUETOOTH = fileURLToPath(new URL("../fixtures/bluetooth/", import.meta.url));

/** `more` is further lines of the manifest. */
export function radioJar(name, more = "") {
  const classes = Object.entries(readClasses(`${BLUETOOTH}classes`)).filter(([path]) => path.includes(name));
  const manifest = `MIDlet-Name: ${name}\nMIDlet-Vendor: Test\nMIDlet-1: ${name}, , radio.${name}\n${more}`;
  return zipSync(
    { "META-INF/MANIFEST.MF": strToU8(manifest), ...Object.fromEntries(classes) },
    { mtime: "2005-06-01" },
  );
}

export const gameOf = (file) => ({ bytes: file, suite: openSuite(file) });

/** Talk in a role, invited to the code 123456 unless `properties` say otherwise. */
export async function talker(Role, properties = {}, game = gameOf(radioJar("Talk"))) {
  const phone = await switchOn(game, {
    ...DEFAULT_SETUP,
    properties: { "Candybar-Link": "123456", Role, ...properties },
  });
  allowStates(phone, game);
  return phone._boot();
}

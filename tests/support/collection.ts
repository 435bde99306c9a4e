/** For tests of the library: small .jar files that differ as real builds do, and the ways to look at the page's menus. */
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";
import { readClasses } from "./java.ts";

const classesIn = (folder) => readClasses(fileURLToPath(new URL(`../fixtures/${folder}/`, import.meta.url)));
const CLASSES = { Reporter: classesIn("library"), Asker: classesIn("phones") };

/** The same bytes every time, since the library knows a file by its hash. */
export function zipFile(name, files) {
  const entries = Object.entries(files).map(([path, file]) => [
    path,
    typeof file === "string" ? strToU8(file) : file.buffer && file.name ? file.buffer : file,
  ]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(entries), { mtime: new Date(2005, 5, 1) }));
  return { name, mimeType: "application/zip", buffer };
}

/** A build of the MIDlet `main`. `attributes` go into its manifest, and so does its file's name, to make it distinct. */
export function build(fileName, { name = "Reporter", version = "1.0", main = "Reporter", ...attributes } = {}) {
  const all = {
    "MIDlet-Name": name,
    "MIDlet-Vendor": "Tests",
    "MIDlet-Version": version,
    "MIDlet-1": `${name},,${main}`,
    Built: fileName,
    ...attributes,
  };
  const manifest = Object.entries(all).map(([key, value]) => `${key}: ${value}\n`);
  return zipFile(fileName, { "META-INF/MANIFEST.MF": manifest.join(""), ...CLASSES[main] });
}

/** Clicks rows of the page's menus by the start of their text. */
export async function click(page, ...labels) {
  for (const label of labels)
    await page
      .locator("#panel .row")
      .filter({ hasText: new RegExp(`^${label}`) })
      .first()
      .click();
}

export const rowTexts = (page) => page.locator("#panel .row").allTextContents();

/** Waits for the summary of a bulk add or a restore, and gives its text. */
export async function summary(page) {
  await page.getByRole("button", { name: "Done" }).waitFor({ timeout: 60_000 });
  return page.locator("#panel-text").textContent();
}

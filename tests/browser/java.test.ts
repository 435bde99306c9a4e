/** Java's library as the browser gets it: cut into parts, each of which must work with only those that it asks for. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openSuite } from "../../runtime/formats/suite.ts";
import { pack } from "../../runtime/tools/pack/pack.ts";
import { DIST, waitForText } from "../support/browser.ts";
import { gameSource, MANIFEST, workspace } from "../support/cli.ts";
import { readClasses } from "../support/java.ts";
import { jarFile, pick, usePhone } from "../support/player.ts";

const site = usePhone();
const CLASSES = Object.entries(readClasses());

/** Gives a function that plays a file until it shows `text`, and tells which parts of `java.*` the page fetched for it. */
async function openPage() {
  const page = await site.open();
  const parts = new Set();
  page.on("request", (request) => {
    const part = /parts\/(java-\w+|jvm-(timer|calendar|text|floating|hashtable|math))\./.exec(request.url())?.[1];
    if (part) parts.add(part);
  });
  return async (file, text) => {
    parts.clear();
    await pick(page, file);
    await waitForText(page, text);
    return [...parts].sort();
  };
}

test("a .jar loads only the parts whose classes it names", async () => {
  const partsToShow = await openPage();
  for (const [name, part, text] of [
    ["Timers", "jvm-timer", /rang/],
    ["Dates", "jvm-calendar", /at 120000/],
    ["Readers", "jvm-text", /read 233/],
    ["Tables", "jvm-hashtable", /a in {a=b}/],
    ["Roots", "jvm-math", /root 3\.0/],
    ["Floats", "jvm-floating", /half 1\.5/],
  ]) {
    const own = CLASSES.filter(([path]) => path.match(`^parts/OnePart(\\$1|\\$${name}.*)?\\.class`));
    const jar = jarFile(`${name}.jar`, `MIDlet-1: ${name}, , parts.OnePart$${name}\n`, Object.fromEntries(own));
    expect(await partsToShow(jar, text)).toEqual([part]);
  }
});

test("a cartridge loads the parts that it names, and they work together", async () => {
  const paint = `paint(g) {
    const table = new Hashtable();
    for (const key of ["a", "b"]) table.put(key, Float.valueOf("2"));
    Monitors.atOnce(Monitors.enter(table));
    Monitors.notify(table);
    g.drawString(new StringBuffer().append(table).append(Calendar.getInstance().get(Calendar.AM_PM) < 2).toString(), 0, 0, 0);
  }`;
  const source = gameSource(paint, "Calendar, Float, Hashtable, Monitors, StringBuffer");
  const buffer = Buffer.from(await pack(workspace({ "MANIFEST.MF": MANIFEST, "main.ts": source }).path()));
  const partsToShow = await openPage();
  const parts = await partsToShow({ name: "probe.cart", mimeType: "application/zip", buffer }, /{b=2.0, a=2.0}true/);
  expect(parts).toEqual(["java-calendar", "java-collections", "java-floating", "java-lang", "java-monitors"]);
});

test("no bundled game loads any of them", () => {
  const cartridges = readdirSync(DIST, { recursive: true }).filter((path) => path.endsWith(".cart"));
  const parts = cartridges.map((path) => openSuite(readFileSync(new URL(path, DIST))).property("Candybar-Parts"));
  expect(cartridges.length).toBeGreaterThanOrEqual(5);
  expect(parts.join()).not.toMatch(/java-/);
});

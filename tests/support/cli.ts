/** The built command line, and folders to run it in. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CLI = join(ROOT, "lib/cli.js");

export const MANIFEST = "MIDlet-Name: Probe\nMIDlet-Vendor: Tests\nMIDlet-Version: 1.0\n";

/** The source of a game whose canvas has these members. */
export function gameSource(members = "", imports = "") {
  return `import { Canvas, Display, MIDlet, ${imports} } from "candybar";
class Screen extends Canvas {
${members}
${members.includes("paint(") ? "" : "paint() {}"}
}
export default class extends MIDlet {
  startApp() { Display.getDisplay(this).setCurrent(new Screen()); }
}`;
}

/** A folder with these files, which lasts for the test. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "candybar-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name = "") => join(folder, name);
  const write = (name, contents) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), contents);
  };
  for (const [name, contents] of Object.entries(files)) write(name, contents);
  return {
    path,
    write,
    bytes: (name) => readFileSync(path(name)),
    json: (name) => JSON.parse(readFileSync(path(name), "utf8")),
    candybar: (...args) => spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: "utf8" }),
    /** Starts a command that serves, and resolves to the address that it prints. */
    async serve(...args) {
      const server = spawn(process.execPath, [CLI, ...args, "--port", "0"], { cwd: folder });
      onTestFinished(() => void server.kill());
      return /http:\S+/.exec(String(await once(server.stdout, "data")))[0];
    },
  };
}

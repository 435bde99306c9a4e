/** Ports Java that a test supplies, and runs or type-checks what comes out. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { openGame } from "../../runtime/hosts/headless/testing.ts";
import { loadPlatform, port } from "../../runtime/tools/port/port.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const platform = loadPlatform(ROOT, "runtime/index.ts");

/** A MIDlet that runs some statements and ends. */
export const midlet = (statements, members = "") => `public class Main extends javax.microedition.midlet.MIDlet {
  ${members}
  protected void startApp() { ${statements} notifyDestroyed(); }
  protected void pauseApp() {}
  protected void destroyApp(boolean unconditional) {}
}`;

/** A project of one file in tests/fixtures. */
export const fixtureSource = (path) => ({ [basename(path)]: readFileSync(join(ROOT, "tests/fixtures", path)) });

/** Call it at the top of a test file. Its folders go when the file's tests have run. */
export function porter() {
  const home = mkdtempSync(join(tmpdir(), "candybar-port-"));
  afterAll(() => rmSync(home, { recursive: true, force: true }));
  let count = 0;
  const write = (kind, files) => {
    const folder = join(home, kind, `${++count}`);
    for (const [path, contents] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), contents);
    }
    return folder;
  };
  const translate = (files, options = {}) => port(write("java", Object.entries(files)), platform, options);
  return {
    translate,

    /** The folder of the port. */
    async write(files, options = {}) {
      return write("games", (await translate(files, options)).files);
    },

    async run(files, options = {}) {
      const result = await translate(files, options);
      const phone = await openGame(write("games", result.files));
      return { ...result, phone: phone.advance(600_000) };
    },

    /** What `tsc` says of all that `run` and `write` have written, with the settings of a game's own folder. */
    typeErrors() {
      const paths = { candybar: [join(ROOT, "runtime/index.ts")] };
      const compilerOptions = { target: "ES2022", lib: ["ES2020"], types: [], module: "ESNext", strict: true, paths };
      const config = {
        compilerOptions: {
          ...compilerOptions,
          moduleResolution: "bundler",
          allowImportingTsExtensions: true,
          noEmit: true,
        },
        include: ["games/*/main.ts", "games/*/src"],
      };
      writeFileSync(join(home, "tsconfig.json"), JSON.stringify(config));
      const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
      return spawnSync(process.execPath, [tsc, "-p", "."], { cwd: home, encoding: "utf8" }).stdout;
    },
  };
}

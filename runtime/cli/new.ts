/** `candybar new`: writes a small, complete game to start from. */
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { FormatError } from "../formats/format-error.ts";
import type { Command } from "./command.ts";
import { builtPage, PACKAGE_ROOT } from "./installed.ts";
import { packageTarball } from "./tarball.ts";

/** The package is on no registry, so each game keeps the copy that made it. */
const VENDORED = "vendor/candybar.tgz";

const TSCONFIG = {
  compilerOptions: {
    target: "ES2022",
    lib: ["ES2020"],
    types: [],
    module: "ESNext",
    moduleResolution: "bundler",
    allowImportingTsExtensions: true,
    noEmit: true,
    strict: true,
  },
  exclude: ["test", "node_modules"],
};

export const command: Command = {
  summary: "Write a small, complete game with a test",
  operands: ["<dir>"],
  flags: {},
  details: "The folder must be new or empty. Its name becomes the game's, which MANIFEST.MF holds.",

  async run([folder]) {
    builtPage();
    const stats = statSync(folder, { throwIfNoEntry: false });
    if (stats && (!stats.isDirectory() || readdirSync(folder).some((name) => name !== ".git"))) {
      throw new FormatError(`${folder} already exists and is not empty. Choose another name.`);
    }
    try {
      writeProject(folder);
    } catch (error) {
      throw new FormatError(`${folder} cannot be written: ${(error as Error).message}.`);
    }
    console.log(
      `Wrote a game in ${folder}. In that folder:\n\n  npm install\n  npm start\n  npm test\n\nTo port a game, read node_modules/candybar/docs/porting.md there.`,
    );
    return 0;
  },
};

function writeProject(folder: string): void {
  const words = basename(resolve(folder)).match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  const title = words.map((word) => word[0].toUpperCase() + word.slice(1)).join(" ");
  const id =
    words
      .join("-")
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "game";
  const root = fileURLToPath(PACKAGE_ROOT);
  const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const project = {
    name: id,
    private: true,
    type: "module",
    scripts: {
      start: "candybar dev",
      test: "tsc && vitest run",
      build: `candybar pack -o ${id}.cart && candybar export ${id}.cart -o ${id}.html`,
    },
    devDependencies: {
      candybar: `file:${VENDORED}`,
      typescript: devDependencies.typescript,
      vitest: devDependencies.vitest,
    },
  };

  mkdirSync(join(folder, "vendor"), { recursive: true });
  cpSync(join(root, "assets/starter"), folder, { recursive: true });
  const manifest = readFileSync(join(folder, "MANIFEST.MF"), "utf8");
  const files = {
    "MANIFEST.MF": manifest.replace(/^MIDlet-Name: .*/m, `MIDlet-Name: ${title}`),
    "package.json": `${JSON.stringify(project, null, 2)}\n`,
    "tsconfig.json": `${JSON.stringify(TSCONFIG, null, 2)}\n`,
    ".gitignore": "node_modules/\n*.cart\n*.html\n",
    [VENDORED]: packageTarball(root),
  };
  for (const [path, contents] of Object.entries(files)) writeFileSync(join(folder, path), contents);
}

/** What every game's folder has besides the game: its package, its compiler's settings and a copy of Candybar. */
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { FormatError } from "../formats/format-error.ts";
import { builtPage, PACKAGE_ROOT } from "./installed.ts";
import { packageTarball } from "./tarball.ts";

/** The package is on no registry, so each game keeps the copy that made it. */
const VENDORED = "vendor/candybar.tgz";

export const TSCONFIG = {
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

/** Refuses a folder that holds anything but `.git`. One that does not exist will do. */
export function checkEmpty(folder: string): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats && (!stats.isDirectory() || readdirSync(folder).some((name) => name !== ".git"))) {
    throw new FormatError(`${folder} already exists and is not empty. Choose another name.`);
  }
}

/** The words of a folder's name, which name the game in it. */
export function wordsOf(folder: string): string[] {
  return basename(resolve(folder)).match(/[\p{L}\p{N}]+/gu) ?? ["game"];
}

/** Makes the folder, and writes `package.json`, `tsconfig.json`, `.gitignore` and `vendor/` in it. */
export function writeScaffold(folder: string): void {
  builtPage();
  const plainWords = wordsOf(folder).flatMap((word) => word.toLowerCase().match(/[a-z\d]+/g) ?? []);
  const id = plainWords.join("-") || "game";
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
  const files = {
    "package.json": `${JSON.stringify(project, null, 2)}\n`,
    "tsconfig.json": `${JSON.stringify(TSCONFIG, null, 2)}\n`,
    ".gitignore": "node_modules/\n*.cart\n*.html\n",
    [VENDORED]: packageTarball(root),
  };
  try {
    mkdirSync(join(folder, "vendor"), { recursive: true });
    for (const [path, contents] of Object.entries(files)) writeFileSync(join(folder, path), contents);
  } catch (error) {
    throw new FormatError(`${folder} cannot be written: ${(error as Error).message}.`);
  }
}

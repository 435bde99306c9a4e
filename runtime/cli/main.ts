#!/usr/bin/env node
/** `candybar`: finds the command, and turns its outcome into an exit status. */
import { readFileSync } from "node:fs";
import { FormatError } from "../formats/format-error.ts";
import { type Command, execute, suggest } from "./command.ts";
import { PACKAGE_ROOT } from "./installed.ts";

/** Each loads only when it is used. */
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ["run", () => import("./run.ts")],
  ["check", () => import("./check.ts")],
  ["serve", () => import("./serve.ts")],
  ["new", () => import("./new.ts")],
  ["dev", () => import("./dev.ts")],
  ["port", () => import("./port.ts")],
  ["compare", () => import("./compare.ts")],
  ["pack", () => import("./pack.ts")],
  ["export", () => import("./export.ts")],
]);

/** The exit status for input that cannot be used. */
const BAD_INPUT = 2;

async function overview(): Promise<string> {
  const rows = [...COMMANDS].map(async ([name, load]) => `  ${name.padEnd(9)}${(await load()).command.summary}`);
  const list = (await Promise.all(rows)).join("\n");
  return `Usage: candybar <command> [options]\n\n${list}\n\nRun candybar <command> --help for its options.`;
}

async function main([name, ...args]: string[]): Promise<number> {
  if (name === "help" && args.length > 0) return main([args[0], "--help"]);
  if (name === "--version" || name === "-v") {
    console.log(JSON.parse(readFileSync(new URL("package.json", PACKAGE_ROOT), "utf8")).version);
    return 0;
  }
  if (name === "--help" || name === "-h" || name === "help") {
    console.log(await overview());
    return 0;
  }
  if (name === undefined) throw new FormatError(await overview());
  const load = COMMANDS.get(name);
  if (!load) throw new FormatError(`There is no command "${name}". ${suggest(name, [...COMMANDS.keys()])}`);
  return execute(`candybar ${name}`, (await load()).command, args);
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof FormatError)) throw error;
  console.error(error.message);
  process.exitCode = BAD_INPUT;
}

/** `candybar port`: translates a Java project into a game in TypeScript. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { readScreen, SCREEN_RULE } from "../formats/cartridge-phone.ts";
import { FormatError } from "../formats/format-error.ts";
import { requireHandset } from "../handsets/setup.ts";
import type { Port } from "../tools/port/port.ts";
import { type Command, wholeNumber } from "./command.ts";
import { builtPage, PACKAGE_ROOT } from "./installed.ts";
import { checkEmpty, writeScaffold } from "./project.ts";

const DECLARATIONS = import.meta.url.endsWith(".ts") ? "runtime/index.ts" : "lib/types/runtime/index.d.ts";

export const command: Command = {
  summary: "Translate a Java project into a game in TypeScript",
  operands: ["<folder>"],
  flags: {
    output: { short: "o", value: "DIR", help: "The folder to write, which must be new or empty" },
    handset: { value: "ID", help: "The handset that the game was made for" },
    screen: { value: "WxH", help: "The screen that it was made for (default: the handset's)" },
    midlet: { value: "N", help: "Which of a suite's MIDlets to start (default: 1)" },
    encoding: { value: "NAME", help: "The encoding of the sources (default: the project's setting, or a guess)" },
    define: { value: "A,B=1", help: "Switch //#if comments by these symbols (default: leave them as they stand)" },
    "wrap-counters": { help: "Wrap even counters round at 32 bits, at the price of plainer code" },
  },
  details:
    "The folder may be laid out for NetBeans, Eclipse or the Wireless Toolkit, or hold src/, res/ and MANIFEST.MF.",

  async run([folder], flags) {
    const { output, screen, encoding, define } = flags;
    if (!output) throw new FormatError(`candybar port needs a folder to write: candybar port ${folder} -o DIR.`);
    checkEmpty(output);
    builtPage();
    if (screen !== undefined && !readScreen(screen))
      throw new FormatError(`--screen must be ${SCREEN_RULE}, not "${screen}".`);
    const options = {
      handset: flags.handset === undefined ? undefined : requireHandset(flags.handset).id,
      screen,
      encoding,
      midlet: wholeNumber(flags, "midlet", 1, 999),
      symbols: define === undefined ? undefined : readSymbols(define),
      wrapsCounters: "wrap-counters" in flags,
    };
    // The parser and the formatter load only now, so that they slow no other command.
    const { loadPlatform, port } = await import("../tools/port/port.ts");
    const result = await port(folder, loadPlatform(fileURLToPath(PACKAGE_ROOT), DECLARATIONS), options);
    writeScaffold(output);
    for (const [path, contents] of result.files) {
      mkdirSync(dirname(join(output, path)), { recursive: true });
      writeFileSync(join(output, path), contents);
    }
    console.log(summarize(result, output, options.wrapsCounters));
    return 0;
  },
};

function readSymbols(list: string): Map<string, string> {
  const pairs = list.split(",").filter((each) => each.trim());
  return new Map(pairs.map((pair) => pair.split("=")).map(([name, value = "true"]) => [name.trim(), value.trim()]));
}

function summarize(result: Port, output: string, wrapsCounters: boolean): string {
  const count = (number: number, noun: string): string =>
    `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
  const list = (heading: string, lines: readonly string[]): string =>
    lines.length > 0 ? [heading, ...lines].join("\n  ") : "";
  const { handset, screen, isNeeded } = result.likelyPhone ?? {};
  const remarks = [
    handset &&
      isNeeded &&
      `It needs its maker's API, so MANIFEST.MF names the handset ${handset}. For another, give --handset.`,
    handset &&
      !isNeeded &&
      `It may have been made for another phone. For that, give --handset ${handset}${screen ? ` --screen ${screen}` : ""}.`,
    result.guessedEncoding &&
      `The sources were read as ${result.guessedEncoding}. If their text looks wrong, give --encoding.`,
    result.borrowedFrom && `Some resources are not beside the sources, and were taken from ${result.borrowedFrom}.`,
    result.hasBranches && "The //#if comments were left as they stood. To switch them, give --define.",
    result.others.length > 0 && `It starts ${result.midlet}. For ${result.others.join(" or ")}, give --midlet.`,
    !wrapsCounters &&
      "A counter is taken to step at most 16 million times one way. If one may step more, give --wrap-counters.",
  ];
  const paragraphs = [
    `Wrote a game in ${output}: ${count(result.classCount, "class")} from ${count(result.lineCount, "line")} of Java, and ${count(result.resourceCount, "resource")}.`,
    remarks.filter(Boolean).join("\n"),
    list("The game does not use these files, and they were left out:", result.omissions),
    list(
      `It may differ from Java in ${count(result.notes.length, "place")}, each marked "// Port:" in the code:`,
      result.notes,
    ),
    "In that folder:\n\n  npm install\n  npm test\n  npm start\n  npx candybar compare ORIGINAL.jar .",
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

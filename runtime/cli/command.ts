/** What a command declares, and from that its parsing, its help and its messages about mistakes. */
import { parseArgs } from "node:util";
import { FormatError } from "../formats/format-error.ts";

export interface Flag {
  /** What its value is called in the help. A flag without one is a switch. */
  readonly value?: string;
  readonly short?: string;
  readonly help: string;
}

/** The flags that were given. A switch has an empty value. */
export type Flags = Readonly<Record<string, string | undefined>>;

export interface Command {
  readonly summary: string;
  /** Such as `<game>`, or `[dir]` for one that may be left out. */
  readonly operands: readonly string[];
  readonly flags: Readonly<Record<string, Flag>>;
  /** More for the help. */
  readonly details?: string;
  /** Resolves to the exit status. A FormatError means that the input cannot be used. */
  run(operands: string[], flags: Flags): Promise<number>;
}

/** `name` is how the command is called, such as `candybar run`. */
export async function execute(name: string, command: Command, args: string[]): Promise<number> {
  const declared: Command["flags"] = { ...command.flags, help: { short: "h", help: "Show this help" } };
  const options = Object.fromEntries(
    Object.entries(declared).map(([flag, { value, short }]) => [
      flag,
      { type: value ? ("string" as const) : ("boolean" as const), ...(short && { short }) },
    ]),
  );
  const usage = `Usage: ${[name, ...command.operands, "[options]"].join(" ")}`;
  const { tokens, positionals, values } = parseArgs({ args, options, strict: false, tokens: true });
  if (values.help) {
    console.log([usage, `${command.summary}.`, listFlags(declared), command.details].filter(Boolean).join("\n\n"));
    return 0;
  }

  const flags: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(declared, token.name)) {
      const known = Object.keys(declared).map((flag) => `--${flag}`);
      throw new FormatError(`${name} has no option ${token.rawName}. ${suggest(token.rawName, known)}`);
    }
    const { value } = declared[token.name];
    if (value && (token.value === undefined || (!token.inlineValue && token.value.startsWith("--")))) {
      throw new FormatError(`${token.rawName} needs a value: ${token.rawName} ${value}.`);
    }
    if (!value && token.value !== undefined) throw new FormatError(`${token.rawName} takes no value.`);
    flags[token.name] = token.value ?? "";
  }
  const lacking = command.operands[positionals.length];
  const extra = positionals[command.operands.length];
  if (lacking?.startsWith("<")) throw new FormatError(`${name} needs ${lacking}. ${usage}`);
  if (extra !== undefined) throw new FormatError(`${name} did not expect "${extra}". ${usage}`);
  return command.run(positionals, flags);
}

/** A flag's value as a whole number within limits, or undefined if it was not given. */
export function wholeNumber(flags: Flags, name: string, least: number, most: number): number | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  if (/^[-+]?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new FormatError(`--${name} must be a whole number from ${least} to ${most}, not "${text}".`);
}

/** A sentence that offers the word that was probably meant, or else all of them. */
export function suggest(typed: string, known: readonly string[]): string {
  const [nearest] = known.toSorted((a, b) => distance(typed, a) - distance(typed, b));
  return nearest && distance(typed, nearest) <= 2 ? `Did you mean ${nearest}?` : `Choose from: ${known.join(", ")}.`;
}

function listFlags(flags: Command["flags"]): string {
  const rows = Object.entries(flags).map(([name, { value, short, help }]) => ({
    form: `${short ? `-${short}, ` : ""}--${name} ${value ?? ""}`,
    help,
  }));
  const width = Math.max(...rows.map(({ form }) => form.length));
  return rows.map(({ form, help }) => `  ${form.padEnd(width)}  ${help}`).join("\n");
}

/** How many letters must be added, removed or changed to turn one word into the other. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const above = row;
    row = [above[0] + 1];
    for (let i = 0; i < to.length; i++) {
      row.push(Math.min(above[i] + (letter === to[i] ? 0 : 1), above[i + 1] + 1, row[i] + 1));
    }
  }
  return row[to.length];
}

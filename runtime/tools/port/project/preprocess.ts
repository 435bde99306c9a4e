/**
 * Switches the branches of `//#if` comments, as NetBeans, Antenna and J2ME Polish do: the lines of a branch that does not
 * apply start with `//#`, or with `//$` for the Java Comment Preprocessor. Every line keeps its number.
 */
import { Refusal, type Source } from "../syntax/source.ts";

export type Symbols = ReadonlyMap<string, string>;
type Value = string | number | boolean;

const DIRECTIVE =
  /^\s*\/\/\s?#(if|ifdef|ifdefined|ifndef|elif|elifdef|elifndef|else|endif|define|undefine|local|global|condition|debug|mdebug|enddebug)\b(.*)$/;
const SWITCHED_OFF = /^(\s*)\/\/(?:#(?: |$)|\$|@)/;
const TOKEN = /"[^"]*"|[\w./]+(?::defined)?|&&|\|\||[=!<>]=|\S/g;

/** Whether the text has branches to switch. */
export function hasBranches({ text }: Source): boolean {
  return /^\s*\/\/\s?#if/m.test(text);
}

/** Null for a file whose `//#condition` does not hold. */
export function preprocess(source: Source, given: Symbols): Source | null {
  const symbols = new Map(given);
  const open: { isOn: boolean; wasOn: boolean; from: number }[] = [];
  const lines: string[] = [];
  let from = 0;
  let isDebugLine = false;
  for (const line of source.text.split("\n")) {
    const at = { source, from };
    from += line.length + 1;
    const [, word, rest = ""] = DIRECTIVE.exec(line) ?? [];
    const isOn = open.every((branch) => branch.isOn);
    if (!word) {
      const isKept = isOn && (!isDebugLine || symbols.has("debug"));
      const isSwitched = open.length > 0 || isDebugLine;
      const isOff = SWITCHED_OFF.test(line) || !line.trim();
      lines.push(!isSwitched ? line : isKept ? line.replace(SWITCHED_OFF, "$1") : isOff ? line : `//# ${line}`);
      isDebugLine = false;
      continue;
    }
    lines.push(line);
    const holds = (): boolean => {
      if (/ndef$/.test(word)) return !symbols.has(rest.trim());
      if (/def(ined)?$/.test(word)) return symbols.has(rest.trim());
      const value = word === "mdebug" ? symbols.has("debug") : word === "else" || evaluate(rest, symbols);
      if (value === null) throw new Refusal(at, `the condition "${rest.trim()}" cannot be read.`);
      return !!value;
    };
    const [, name, value = "true"] = /([\w.]+)\s*(?:=\s*(.*\S))?/.exec(rest) ?? [];
    const branch = open.at(-1);
    if (/^(if|mdebug)/.test(word)) {
      const applies = isOn && holds();
      open.push({ isOn: applies, wasOn: applies || !isOn, from: at.from });
    } else if (/^e[ln]/.test(word)) {
      if (!branch) throw new Refusal(at, `//#${word} has no //#if.`);
      branch.isOn = !word.startsWith("end") && !branch.wasOn && holds();
      branch.wasOn ||= branch.isOn;
      if (word.startsWith("end")) open.pop();
    } else if (word === "condition") {
      if (!holds()) return null;
    } else if (isOn) {
      if (word === "debug") isDebugLine = true;
      else if (word === "undefine") symbols.delete(name);
      else if (!given.has(name)) symbols.set(name, `${evaluate(value, symbols) ?? value}`);
    }
  }
  if (open.length > 0) throw new Refusal({ source, from: open[0].from }, "this //#if has no //#endif.");
  return { path: source.path, text: lines.join("\n") };
}

/** Null if it cannot be read. A symbol that is not defined is false. */
function evaluate(condition: string, symbols: Symbols): Value | null {
  const tokens = [...(condition.replace(/\/\/.*/, "").match(TOKEN) ?? [])];
  let isFaulty = false;
  const take = (...wanted: string[]): string | undefined => (wanted.includes(tokens[0]) ? tokens.shift() : undefined);
  const typed = (text: string): Value =>
    /^(true|false)$/.test(text) ? text === "true" : /^\d+$/.test(text) ? +text : text;
  const primary = (): Value => {
    if (take("!", "not")) return !primary();
    const token = tokens.shift() ?? "";
    if (token === "(") {
      const value = level(0);
      isFaulty ||= !take(")");
      return value;
    }
    if (token === "defined" && take("(")) return symbols.has(tokens.splice(0, 2)[0]);
    if (token.endsWith(":defined")) return symbols.has(token.slice(0, -":defined".length));
    isFaulty ||= !/^["\w]/.test(token);
    if (/^"/.test(token)) return typed(token.slice(1, -1));
    return /^(\d+|true|false)$/.test(token) ? typed(token) : typed(symbols.get(token) ?? "false");
  };
  const level = (depth: number): Value => {
    if (depth === OPERATORS.length) return primary();
    let value = level(depth + 1);
    const operators = OPERATORS[depth];
    for (let name = take(...Object.keys(operators)); name; name = take(...Object.keys(operators))) {
      value = operators[name](value, level(depth + 1));
    }
    return value;
  };
  const value = level(0);
  return isFaulty || tokens.length > 0 ? null : value;
}

/** From the loosest to the tightest. */
const OPERATORS: readonly Readonly<Record<string, (a: Value, b: Value) => Value>>[] = [
  { "||": (a, b) => !!(a || b), "|": (a, b) => !!(a || b), or: (a, b) => !!(a || b), "^": (a, b) => !a !== !b },
  { "&&": (a, b) => !!(a && b), "&": (a, b) => !!(a && b), and: (a, b) => !!(a && b) },
  {
    "==": (a, b) => a === b,
    "=": (a, b) => a === b,
    "!=": (a, b) => a !== b,
    "<": (a, b) => a < b,
    ">": (a, b) => a > b,
    "<=": (a, b) => a <= b,
    ">=": (a, b) => a >= b,
  },
];

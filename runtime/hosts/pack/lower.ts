/** Lowers a bundle's syntax for the oldest browsers that we support, with no cost in speed. */
import type { Plugin } from "rolldown";
import { type ESTree, parseSync, transformSync, Visitor } from "rolldown/utils";

export const BROWSERS = ["chrome80", "firefox84", "safari14.1"];

/** Options for rolldown's minifier, which would otherwise bring newer syntax back. */
export const MINIFY = { compress: { target: BROWSERS }, mangle: true, codegen: { removeWhitespace: true } };

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * A plugin that lowers each finished chunk. `sigil` starts the names that replace `#private` ones, and differs between
 * bundles whose classes extend each other.
 */
export function lowerSyntax(sigil: string): Plugin {
  return {
    name: "candybar:lower-syntax",
    renderChunk(code, chunk, _options, { chunks }) {
      const ordinal = Object.keys(chunks).sort().indexOf(chunk.fileName);
      const lowered = transformSync("chunk.js", flattenPrivates(code, sigil, `${ordinal}_`), {
        target: BROWSERS,
        tsconfig: false,
        assumptions: { setPublicClassFields: true },
      });
      if (lowered.errors.length > 0) throw lowered.errors[0];
      return { code: lowered.code, map: null };
    },
  };
}

/**
 * Turns `#private` members into short plain properties. The usual lowering puts them in WeakMaps, which is slow.
 * A subclass's names carry `tag` and its number, so that they cannot meet those of the classes above it.
 */
export function flattenPrivates(code: string, sigil: string, tag: string): string {
  const scopes: Map<string, string>[] = [];
  const edits: [start: number, end: number, name: string][] = [];
  let subclasses = 0;
  const enter = (node: ESTree.Class): void => {
    const names = new Map<string, string>();
    const prefix = node.superClass ? `${sigil}${tag}${subclasses++}` : sigil;
    for (const member of node.body.body) {
      if ("key" in member && member.key.type === "PrivateIdentifier" && !names.has(member.key.name)) {
        names.set(member.key.name, prefix + shortName(names.size));
      }
    }
    scopes.unshift(names);
  };
  const leave = (): void => void scopes.shift();
  const rename = ({ name }: ESTree.PrivateIdentifier): string =>
    scopes.find((scope) => scope.has(name))?.get(name) ?? name;
  const tested = new Set<ESTree.Node>();
  new Visitor({
    ClassDeclaration: enter,
    ClassExpression: enter,
    "ClassDeclaration:exit": leave,
    "ClassExpression:exit": leave,
    BinaryExpression: ({ left }) => void tested.add(left),
    // `#name in object` becomes `"name" in object`.
    PrivateIdentifier: (node) =>
      void edits.push([node.start, node.end, tested.has(node) ? `"${rename(node)}"` : rename(node)]),
  }).visit(parseSync("chunk.js", code).program);

  let done = 0;
  let result = "";
  for (const [start, end, name] of edits.sort((a, b) => a[0] - b[0])) {
    result += code.slice(done, start) + name;
    done = end;
  }
  return result + code.slice(done);
}

function shortName(index: number): string {
  const more = Math.floor(index / LETTERS.length);
  return LETTERS[index % LETTERS.length] + (more > 0 ? shortName(more - 1) : "");
}

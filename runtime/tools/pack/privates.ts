/** Turns `#private` members into short plain properties. The usual lowering puts them in WeakMaps, which is slow. */
import { type ESTree, parseSync, Visitor } from "rolldown/utils";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** The names that a class and those above it have taken: `prefix`, and the first `count` short names. */
interface Taken {
  readonly prefix: string;
  readonly count: number;
}

/**
 * Every name starts with `sigil`. A class takes the names after those of its superclass, so that the two cannot meet
 * and most names are the same few letters. Where the superclass is not known, `tag` and a number keep them apart.
 */
export function flattenPrivates(code: string, sigil: string, tag: string): string {
  const { program } = parseSync("chunk.js", code);
  const topLevel = topLevelClasses(program);
  const takenBy = new Map<string, Taken>();
  const scopes: Map<string, string>[] = [];
  const edits: [start: number, end: number, text: string][] = [];
  const operands = new Set<ESTree.Node>();
  let strangers = 0;

  const enter = (node: ESTree.Class): void => {
    const { superClass } = node;
    // Below the top level, a local name could stand for another class.
    const known = topLevel.has(node) && superClass?.type === "Identifier" ? takenBy.get(superClass.name) : undefined;
    const { prefix, count } = known ?? { prefix: superClass ? `${sigil}${tag}${strangers++}` : sigil, count: 0 };
    const names = new Map<string, string>();
    for (const member of node.body.body) {
      if ("key" in member && member.key.type === "PrivateIdentifier" && !names.has(member.key.name)) {
        names.set(member.key.name, prefix + shortName(count + names.size));
      }
    }
    const name = topLevel.get(node);
    if (name) takenBy.set(name, { prefix, count: count + names.size });
    scopes.unshift(names);
  };
  const leave = (): void => {
    scopes.shift();
  };
  new Visitor({
    ClassDeclaration: enter,
    ClassExpression: enter,
    "ClassDeclaration:exit": leave,
    "ClassExpression:exit": leave,
    BinaryExpression({ left }) {
      operands.add(left);
    },
    PrivateIdentifier(node) {
      const name = scopes.find((scope) => scope.has(node.name))?.get(node.name) as string;
      // `#name in object` becomes `"name" in object`.
      edits.push([node.start, node.end, operands.has(node) ? `"${name}"` : name]);
    },
  }).visit(program);

  let done = 0;
  let result = "";
  for (const [start, end, text] of edits.sort((a, b) => a[0] - b[0])) {
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done);
}

/** The classes that a chunk declares, with their names. The bundler writes most as `var Name = class`. */
function topLevelClasses(program: ESTree.Program): Map<ESTree.Node, string> {
  const classes = new Map<ESTree.Node, string>();
  for (const statement of program.body) {
    if (statement.type === "ClassDeclaration" && statement.id) classes.set(statement, statement.id.name);
    for (const { id, init } of statement.type === "VariableDeclaration" ? statement.declarations : []) {
      if (id.type === "Identifier" && init?.type === "ClassExpression") classes.set(init, id.name);
    }
  }
  return classes;
}

function shortName(index: number): string {
  const more = Math.floor(index / LETTERS.length);
  return LETTERS[index % LETTERS.length] + (more > 0 ? shortName(more - 1) : "");
}

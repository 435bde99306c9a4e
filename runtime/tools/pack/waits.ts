/** Finds calls that lack their `yield*`. They pass the type checker, and the method that they name never runs. */
import { type ESTree, Visitor } from "rolldown/utils";
import * as api from "../../index.ts";
import type { SourceFile } from "./source-file.ts";

/** The API's waits that no other object is likely to have a method for. The phone reports the rest as they happen. */
const API_WAITS =
  /^(Thread\.(sleep|yield)|SiemensSMS\.send|.*\.(flushGraphics|serviceRepaints|acceptAndOpen|selectService))$/;

/** A method of one of these may be meant by a call on anything but `this`, whatever the game's own are named. */
const FOREIGN = [...Object.values(api), Array, Map, Set, String, Int8Array];

/** A call whose result is thrown away. */
interface Dropped {
  readonly file: SourceFile;
  readonly call: ESTree.CallExpression;
  readonly within: ESTree.ClassBody | undefined;
}

/** There are no types here, so a call is reported only if everything that its name could mean is a generator. */
export function findDroppedWaits(files: readonly SourceFile[]): string[] {
  const alwaysWaits = new Map<string, boolean>();
  const dropped: Dropped[] = [];
  const define = (key: ESTree.Node | null, value: ESTree.Node | null): void => {
    if (key) alwaysWaits.set(nameOf(key), isGenerator(value) && alwaysWaits.get(nameOf(key)) !== false);
  };
  for (const file of files) {
    const classes: ESTree.ClassBody[] = [];
    const drop = (call: ESTree.Node | null): void => {
      if (call?.type === "ChainExpression") drop(call.expression);
      else if (call?.type === "CallExpression") dropped.push({ file, call, within: classes.at(-1) });
    };
    new Visitor({
      ClassBody: (body) => classes.push(body),
      "ClassBody:exit": () => classes.pop(),
      FunctionDeclaration: (node) => define(node.id, node),
      VariableDeclarator: ({ id, init }) => define(id, init),
      MethodDefinition: ({ key, value }) => value.body && define(key, value),
      PropertyDefinition: ({ key, value }) => define(key, value),
      Property: ({ key, value }) => define(key, value),
      ExpressionStatement: ({ expression }) => drop(expression),
      YieldExpression: ({ delegate, argument }) => delegate || drop(argument),
    }).visit(file.program);
  }

  const waits = ({ call: { callee }, within }: Dropped): boolean => {
    if (callee.type !== "MemberExpression") return alwaysWaits.get(nameOf(callee)) === true;
    if (callee.computed) return false;
    const name = nameOf(callee.property);
    const own = within?.body.findLast((it) => it.type === "MethodDefinition" && nameOf(it.key) === name);
    if (callee.object.type === "ThisExpression" && own?.type === "MethodDefinition") return own.value.generator;
    return alwaysWaits.get(name) ? !isForeign(name) : API_WAITS.test(`${nameOf(callee.object)}.${name}`);
  };
  return dropped.filter(waits).map(({ file, call }) => {
    const callee = file.code.slice(call.callee.start, call.callee.end);
    return `${file.placeOf(call)}: ${callee} does nothing without yield*. Write: yield* ${callee}(...)`;
  });
}

function nameOf(node: ESTree.Node): string {
  if (node.type === "PrivateIdentifier") return `#${node.name}`;
  return node.type === "Identifier" ? node.name : "";
}

function isGenerator(node: ESTree.Node | null): boolean {
  return node !== null && "generator" in node && node.generator;
}

function isForeign(name: string): boolean {
  return FOREIGN.some((type) => typeof type === "function" && (name in type || name in (type.prototype ?? {})));
}

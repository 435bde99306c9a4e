/** Reads one of a game's source files for what a cartridge cannot have, and for the resources that it names. */
import { type ESTree, Visitor } from "rolldown/utils";
import * as api from "../../index.ts";
import type { SourceFile } from "./source-file.ts";

/** Each is a line that starts with its place, as in `main.ts:12: ...`. */
export interface Findings {
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
  readonly resources: readonly { readonly place: string; readonly path: string }[];
}

/** What breaks replays, or is absent from the sandbox, and what to use in its place. */
const REPLACEMENTS = new Map([
  ["Math.random", "Random"],
  ["Date.now", "System.currentTimeMillis"],
  ["performance.now", "System.currentTimeMillis"],
  ["setTimeout", "Timer or Thread.sleep"],
  ["setInterval", "Timer"],
  ["requestAnimationFrame", "a Thread"],
  ["fetch", "getResourceAsStream"],
]);

/** The calls whose first argument names a resource. */
const READS_RESOURCE = /^(\w+\.)*(Image\.createImage|getResourceAsStream)$/;
const RESOURCE_LOCATOR = "resource:";
const JAVA_PACKAGE = /^(javax?|com\.nokia)[./]/;

export function inspect(file: SourceFile): Findings {
  const faults: string[] = [];
  const warnings: string[] = [];
  const resources: Findings["resources"][number][] = [];
  const { program, code } = file;
  const placeOf = (node: ESTree.Span): string => file.placeOf(node);
  const used = new Set<string>();
  const use = (node: ESTree.Node | null): void => {
    if (node?.type === "Identifier") used.add(node.name);
  };
  const checkSource = (node: ESTree.Span & { source: ESTree.StringLiteral | null }): void => {
    const source = node.source?.value ?? ".";
    if (source === "candybar" || /^\.\.?(\/|$)/.test(source)) return;
    const advice = JAVA_PACKAGE.test(source)
      ? 'The whole API comes from "candybar".'
      : 'A game imports "candybar" and its own files.';
    faults.push(`${placeOf(node)}: "${source}" cannot be imported. ${advice}`);
  };

  new Visitor({
    ImportDeclaration: (node) => (node.importKind === "type" ? undefined : checkSource(node)),
    ExportNamedDeclaration: checkSource,
    ExportAllDeclaration: checkSource,
    ImportExpression(node) {
      const source = code.slice(node.source.start, node.source.end);
      faults.push(`${placeOf(node)}: import(${source}) cannot be used. A cartridge is one script, loaded at once.`);
    },
    AwaitExpression: (node) => warnings.push(`${placeOf(node)}: a phone has no await. Use a generator, and yield*.`),
    ClassDeclaration: ({ superClass }) => use(superClass),
    ClassExpression: ({ superClass }) => use(superClass),
    NewExpression: ({ callee }) => use(callee),
    MemberExpression: ({ object }) => use(object),
    CallExpression(node) {
      use(node.callee);
      // No name of interest is long, and a long callee may be a whole chain of calls.
      const callee = code.slice(Math.max(node.callee.start, node.callee.end - 80), node.callee.end);
      const text = literal(node.arguments[0]);
      const replacement = REPLACEMENTS.get(callee);
      if (replacement) warnings.push(`${placeOf(node)}: a phone has no ${callee}. Use ${replacement}.`);
      if (text === null) return;
      if (callee === "require") checkSource({ ...node, source: { value: text } as ESTree.StringLiteral });
      else if (READS_RESOURCE.test(callee)) resources.push({ place: placeOf(node), path: text });
      else if (callee.endsWith("createPlayer") && text.startsWith(RESOURCE_LOCATOR)) {
        resources.push({ place: placeOf(node), path: text.slice(RESOURCE_LOCATOR.length) });
      }
    },
  }).visit(program);

  // A name that is only a type is absent from the API's values too, so only those used as values are checked.
  for (const node of program.body) {
    if (node.type !== "ImportDeclaration" || node.source.value !== "candybar") continue;
    for (const specifier of node.specifiers) {
      const name =
        specifier.type === "ImportSpecifier" && "name" in specifier.imported ? specifier.imported.name : null;
      if (name && used.has(specifier.local.name) && !(name in api)) {
        faults.push(
          `${placeOf(specifier)}: "candybar" has no ${name}. See node_modules/candybar/docs/porting.md for what replaces it.`,
        );
      }
    }
  }
  return { faults, warnings, resources };
}

/** The text of a string that is written out whole. */
function literal(node: ESTree.Argument | undefined): string | null {
  if (node?.type === "TemplateLiteral") return node.expressions.length === 0 ? node.quasis[0].value.cooked : null;
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : null;
}

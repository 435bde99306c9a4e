/** Prints a program as files: one for each class, and `main.ts`. */
import { posix } from "node:path";
import type { Knowledge } from "../analysis/knowledge.ts";
import { type ClassType, constructorsOf, type GameClass, isGame, isLocal } from "../model/types.ts";
import { attempt, type Remark } from "../syntax/source.ts";
import { ClassPrinter } from "./classes.ts";
import { printComments, withComments } from "./comments.ts";
import { Context, type Job } from "./context.ts";
import { printExpression } from "./expressions.ts";
import { type Import, Module } from "./module.ts";
import { quote } from "./text.ts";
import { printToken } from "./types.ts";

export interface Printed {
  /** Unformatted text, by path. */
  readonly files: Map<string, string>;
  readonly notes: readonly Remark[];
  readonly refusals: readonly Remark[];
}

const MAIN = "main.ts";
const INDEX = "src/load-order.ts";
const INDEX_REASON = `// Every file imports the game's classes from here, where each comes after its superclass and the constants that it
// reads. They refer to each other in circles, so if they imported each other, one would load too early.
`;

export function printProgram(known: Knowledge, midlet: GameClass): Printed {
  const hosts = known.program.classes.filter((type) => !isLocal(type));
  const job: Job = {
    known,
    modules: new Map(hosts.map((type) => [type, new Module(known, type)])),
    notes: [],
    refusals: [],
    expression: printExpression,
    localClass(type, around, made) {
      const printer = new ClassPrinter(type, job, around.module, around);
      return made ? printer.expression(made) : printer.declaration("");
    },
  };
  for (const [{ superclass }, module] of job.modules)
    if (superclass && isGame(superclass)) module.needs.add(superclass);
  const bodies = new Map<Module, string>();
  for (const [type, module] of job.modules) {
    const code = attempt(job.refusals, () => new ClassPrinter(type, job, module, null).declaration("export ")) ?? "";
    bodies.set(module, withComments(code, type.at.comments) + printComments(type.footing));
  }
  const main = new Module(known, null);
  bodies.set(
    main,
    `${printRegistry(new Context(job, main, midlet.staticInit, null))}export default ${main.game(midlet)};\n`,
  );

  const paths = pathsOf(hosts, known);
  const needsIndex = !loadsInOrder(main, job, paths);
  const files = new Map<string, string>();
  for (const [module, body] of bodies) {
    const path = module.host ? (paths.get(module.host) as string) : MAIN;
    const imports = printImports(module, path, (type) => (needsIndex ? INDEX : (paths.get(type) as string)));
    const directive = module.checksArrays ? '"use checked arrays";\n\n' : "";
    files.set(path, `${printComments(module.host?.heading)}\n${directive}${imports}\n${body}`);
  }
  if (needsIndex) {
    const order = new Set<GameClass>();
    const add = (type: GameClass): void => {
      for (const needed of job.modules.get(type)?.needs ?? []) if (!order.has(needed)) add(needed);
      order.add(type);
    };
    hosts.forEach(add);
    const lines = [...order].map((type) => `export * from ${specifier(INDEX, paths.get(type) as string)};\n`);
    files.set(INDEX, INDEX_REASON + lines.join(""));
  }
  return { files, notes: job.notes, refusals: job.refusals };
}

/** A folder for each package, less the start that they all share. */
function pathsOf(types: readonly GameClass[], { names }: Knowledge): Map<GameClass, string> {
  const folders = types.map(({ packageName }) => (packageName ? packageName.split(".") : []));
  const packaged = folders.filter(({ length }) => length > 0);
  let shared = 0;
  while (packaged.length > 0 && packaged.every((each) => each.length > shared && each[shared] === packaged[0][shared]))
    shared++;
  return new Map(
    types.map((type, i) => [type, ["src", ...folders[i].slice(shared), `${names.of(type)}.ts`].join("/")]),
  );
}

function specifier(from: string, to: string): string {
  return quote(posix.relative(posix.dirname(from), to).replace(/^(?!\.\.\/)/, "./"));
}

const byPath =
  <Item>(pathOf: (item: Item) => string) =>
  (a: Item, b: Item): number =>
    pathOf(a).localeCompare(pathOf(b), "en");

function printImports(module: Module, path: string, sourceOf: (type: GameClass) => string): string {
  const groups = new Map<string, [string, Import][]>([['"candybar"', [...module.fromApi]]]);
  for (const [type, used] of [...module.fromGame].sort(byPath(([type]) => sourceOf(type)))) {
    const from = specifier(path, sourceOf(type));
    groups.set(from, [...(groups.get(from) ?? []), [used.local, used]]);
  }
  const lines = [...groups].map(([from, list]) => {
    const hasValue = list.some(([, { isValue }]) => isValue);
    const names = list
      .sort(byPath(([name]) => name))
      .map(
        ([name, { local, isValue }]) =>
          `${hasValue && !isValue ? "type " : ""}${name}${local === name ? "" : ` as ${local}`}`,
      );
    return list.length > 0 ? `import ${hasValue ? "" : "type "}{ ${names.join(", ")} } from ${from};\n` : "";
  });
  return lines.join("");
}

/** Whether each file would find what it needs as it loads, if the files imported each other directly. */
function loadsInOrder(main: Module, { modules }: Job, paths: ReadonlyMap<GameClass, string>): boolean {
  const [begun, loaded] = [new Set<Module>(), new Set<GameClass | null>()];
  const load = (module: Module): boolean => {
    if (begun.has(module)) return true;
    begun.add(module);
    const imported = [...module.fromGame].filter(([, { isValue }]) => isValue).map(([type]) => type);
    const isSound = imported
      .sort(byPath((type) => paths.get(type) as string))
      .every((type) => load(modules.get(type) as Module));
    const hasNeeds = [...module.needs].every((type) => loaded.has(type));
    loaded.add(module.host);
    return isSound && hasNeeds;
  };
  return load(main);
}

/** Tells `Class.forName` of the classes that it may be asked for. */
function printRegistry(cx: Context): string {
  const { reflection, program, api, library } = cx.known;
  const own = reflection.findsByName ? program.classes.filter((type) => !isLocal(type)) : [];
  const named = [
    ...new Set([...reflection.strings].flatMap((name) => api.find(name) ?? []).concat(reflection.shownOfApi)),
  ];
  const types = [...own, ...named.filter((type) => library.exportOf(type) || type.packageName === "java.lang")];
  if (types.length === 0) return "";
  const canMake = (type: ClassType): boolean =>
    !type.isInterface &&
    !type.modifiers.has("abstract") &&
    constructorsOf(type).some(({ parameters }) => parameters.length === 0);
  const table = (list: ClassType[]): string =>
    `{\n${list.map((type) => `${quote(type.fullName)}: ${printToken(type, cx.owner.at, cx)[0]},`).join("\n")}\n}`;
  const tables = [types.filter(canMake), types.filter((type) => !canMake(type))].map(table);
  return `// The classes that Class knows by name: those that newInstance can make, and the others.\n${cx.api("Class")}.register(${tables.join(", ")});\n\n`;
}

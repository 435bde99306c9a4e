/** Resolves a project's files together, into the program that the analyses read. */
import type { Api } from "../model/api.ts";
import type { Program } from "../model/tree.ts";
import type { ClassType, GameClass } from "../model/types.ts";
import { childOf, childrenOf, nameOf, parse, type Syntax, tooNew } from "../syntax/parse.ts";
import { attempt, Refusal, type Remark, type Source } from "../syntax/source.ts";
import { declareMembers, type Entered, enterClass, isClassDeclaration } from "./declare.ts";
import { deferInitializers, resolveMembers } from "./members.ts";
import { complete, Scope, type World } from "./scope.ts";

export interface Resolved {
  readonly classes: readonly GameClass[];
  readonly refusals: readonly Remark[];
  /** For each file's path, the classes that it names. */
  readonly uses: ReadonlyMap<string, ReadonlySet<GameClass>>;
}

export function resolveSources(sources: readonly Source[], api: Api): Resolved {
  const world: World = {
    api,
    topLevel: new Map(),
    classes: [],
    refusals: [],
    lost: new Set(),
    pending: new Map(),
    uses: new Map(sources.map(({ path }) => [path, new Set()])),
    declareLocal,
  };
  const entered = sources.flatMap((source) => attempt(world.refusals, () => enterFile(parse(source), world)) ?? []);
  for (const { type } of entered) complete(world, type);
  resolveAll(entered);
  return world;
}

/** The program that these classes make. */
export function programOf(classes: readonly GameClass[]): Program {
  const routines = classes.flatMap((type) => [type.staticInit, type.instanceInit, ...type.methods]);
  return { classes, routines: routines.filter(({ body }) => body) };
}

function resolveAll(entered: readonly Entered[]): void {
  entered.forEach(declareMembers);
  entered.forEach(deferInitializers);
  entered.forEach(resolveMembers);
}

function enterFile(tree: Syntax, world: World): Entered[] {
  const declaration = childOf(tree, "PackageDeclaration");
  const packageName = declaration ? nameOf(declaration.children.at(-2) as Syntax) : "";
  const scope = new Scope({ world, packageName, imports: new Map(), wildcards: [] }, null);
  for (const node of childrenOf(tree, "ImportDeclaration")) {
    if (childOf(node, "static")) throw new Refusal(node, "a static import is not supported: CLDC has Java 1.3.");
    const name = nameOf(node.children[1]);
    if (childOf(node, "Asterisk")) scope.unit.wildcards.push(name);
    else scope.unit.imports.set(name.slice(name.lastIndexOf(".") + 1), name);
  }

  let heading: string[] = [];
  const entered = tree.children.flatMap((node) => {
    const { leading = [], trailing = [] } = node.comments ?? {};
    if (/^(;|PackageDeclaration|ImportDeclaration)$/.test(node.kind)) {
      heading.push(...leading, ...trailing);
      return [];
    }
    if (!isClassDeclaration(node)) throw tooNew(node);
    const classes = enterClass(node, scope, "top");
    const { type } = classes[0];
    const twin = world.topLevel.get(type.fullName);
    if (twin) world.refusals.push({ at: node, message: `${type.fullName} is also in ${twin.at.source.path}.` });
    else world.topLevel.set(type.fullName, type);
    type.heading = heading;
    heading = [];
    return classes;
  });
  const last = entered.findLast(({ type }) => !type.outer);
  if (last) last.type.footing = tree.closing;
  return entered;
}

function declareLocal(at: Syntax, scope: Scope, parent?: ClassType): GameClass {
  const entered = enterClass(at, scope, parent ? "anonymous" : "local");
  const { type } = entered[0];
  if (!parent) scope.classes.set(type.name, type);
  else if (parent.isInterface) type.interfaces = [parent];
  else type.superclass = parent;
  resolveAll(entered);
  return type;
}

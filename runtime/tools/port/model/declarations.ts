/**
 * The API as TypeScript sees it, read from the declarations of `candybar` itself. They say which classes are exported,
 * which calls wait and where null may be, so the translator keeps no list that could fall behind.
 */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type ESTree, parseSync } from "rolldown/utils";

/** One overload of a method, or a property. Types are given as their text. */
export interface Signature {
  readonly parameters: readonly string[];
  readonly required: number;
  /** Whether the last parameter takes any number of arguments. */
  readonly isOpen: boolean;
  readonly result: string;
  readonly access: string;
  readonly isAbstract: boolean;
  readonly isOptional: boolean;
}

/** All that one exported name stands for, with what it inherits. */
export interface Declared {
  readonly isClass: boolean;
  /** A constructor is named "constructor". */
  readonly members: ReadonlyMap<string, readonly Signature[]>;
  readonly statics: ReadonlyMap<string, readonly Signature[]>;
}

interface Module {
  readonly path: string;
  readonly code: string;
  readonly locals: Map<string, ESTree.Node[]>;
  /** What it imports or passes on, by the name that it has here. */
  readonly links: Map<string, { from: string; name: string }>;
  readonly exported: Set<string>;
  readonly stars: string[];
}

type Table = Map<string, readonly Signature[]>;

export class Declarations {
  readonly #entry: string;
  readonly #modules = new Map<string, Module>();
  readonly #found = new Map<string, Declared | undefined>();

  /** `entry` is the package's index, as source or as a `.d.ts`. */
  constructor(entry: string) {
    this.#entry = entry;
  }

  find(name: string): Declared | undefined {
    if (!this.#found.has(name)) this.#found.set(name, this.#exported(this.#module(this.#entry), name));
    return this.#found.get(name);
  }

  #exported(module: Module, name: string): Declared | undefined {
    if (module.exported.has(name)) return this.#named(module, name);
    for (const from of module.stars) {
      const found = this.#exported(this.#beside(module, from), name);
      if (found) return found;
    }
    return undefined;
  }

  #named(module: Module, name: string): Declared | undefined {
    const link = module.links.get(name);
    if (link) return link.from[0] === "." ? this.#exported(this.#beside(module, link.from), link.name) : undefined;
    const nodes = module.locals.get(name);
    if (!nodes) return undefined;
    const members: Table = new Map();
    const statics: Table = new Map();
    const inherit = (parent: ESTree.Node | null | undefined, withStatics: boolean): void => {
      const above = parent ? this.#referred(module, parent) : undefined;
      for (const [key, value] of above?.members ?? []) if (!members.has(key)) members.set(key, value);
      if (withStatics) for (const [key, value] of above?.statics ?? []) if (!statics.has(key)) statics.set(key, value);
    };
    for (const node of nodes) {
      if (node.type === "ClassDeclaration" || node.type === "TSInterfaceDeclaration") {
        const body: readonly ESTree.Node[] = node.body.body;
        const isStatic = (member: ESTree.Node): boolean => "static" in member && member.static === true;
        readMembers(module.code, body.filter(isStatic), statics);
        readMembers(
          module.code,
          body.filter((member) => !isStatic(member)),
          members,
        );
      } else if (node.type === "VariableDeclarator") {
        readMembers(module.code, propertiesOf(node), statics);
      }
    }
    for (const node of nodes) {
      if (node.type === "ClassDeclaration") inherit(node.superClass, true);
      else if (node.type === "TSInterfaceDeclaration") for (const each of node.extends) inherit(each, false);
    }
    return { isClass: nodes.some(({ type }) => type === "ClassDeclaration"), members, statics };
  }

  /** What `extends` names. `Omit<Type, ...>` counts as the whole type, since Java knows which members there are. */
  #referred(module: Module, node: ESTree.Node): Declared | undefined {
    if (node.type === "TSInterfaceHeritage") {
      const isPart = /^(Omit|Pick)$/.test(keyOf(node.expression));
      return this.#referred(module, (isPart && node.typeArguments?.params[0]) || node.expression);
    }
    if (node.type === "TSTypeReference") return this.#referred(module, node.typeName);
    if (node.type !== "MemberExpression") return this.#named(module, keyOf(node));
    const namespace = module.links.get(keyOf(node.object));
    return namespace && this.#exported(this.#beside(module, namespace.from), keyOf(node.property));
  }

  #beside(module: Module, specifier: string): Module {
    const path = join(dirname(module.path), specifier);
    return this.#module(this.#entry.endsWith(".d.ts") ? path.replace(/\.ts$/, ".d.ts") : path);
  }

  #module(path: string): Module {
    const module = this.#modules.get(path) ?? readModule(path);
    this.#modules.set(path, module);
    return module;
  }
}

function readModule(path: string): Module {
  const code = readFileSync(path, "utf8");
  const module: Module = { path, code, locals: new Map(), links: new Map(), exported: new Set(), stars: [] };
  for (const node of parseSync(path, code).program.body) {
    if (node.type === "ExportAllDeclaration") module.stars.push(node.source.value);
    if (node.type === "ImportDeclaration") {
      for (const each of node.specifiers) {
        const name = each.type === "ImportSpecifier" ? keyOf(each.imported) : "*";
        module.links.set(each.local.name, { from: node.source.value, name });
      }
    }
    const isExport = node.type === "ExportNamedDeclaration";
    for (const each of isExport ? node.specifiers : []) {
      module.exported.add(keyOf(each.exported));
      const from = isExport && node.source?.value;
      if (from) module.links.set(keyOf(each.exported), { from, name: keyOf(each.local) });
    }
    const declaration = isExport ? node.declaration : node;
    for (const each of declaration?.type === "VariableDeclaration" ? declaration.declarations : [declaration]) {
      if (!each || !("id" in each) || !each.id) continue;
      const name = keyOf(each.id);
      module.locals.set(name, [...(module.locals.get(name) ?? []), each]);
      if (isExport) module.exported.add(name);
    }
  }
  return module;
}

/** The members of a constant object, whether it is given by its value or by its type. */
function propertiesOf({ id, init }: ESTree.VariableDeclarator): readonly ESTree.Node[] {
  const type = (id as { typeAnnotation?: ESTree.TSTypeAnnotation | null }).typeAnnotation?.typeAnnotation;
  if (type?.type === "TSTypeLiteral") return type.members;
  const value = init?.type === "TSAsExpression" ? init.expression : init;
  return value?.type === "ObjectExpression" ? value.properties : [];
}

/** What the parser's nodes for members, functions and parameters have in common. */
interface Parts {
  readonly type: string;
  readonly key?: ESTree.Node;
  readonly value?: Parts | null;
  readonly left?: Parts;
  readonly body?: unknown;
  readonly params?: readonly Parts[];
  readonly optional?: boolean;
  readonly accessibility?: string | null;
  readonly returnType?: ESTree.TSTypeAnnotation | null;
  readonly typeAnnotation?: ESTree.TSTypeAnnotation | null;
}

function readMembers(code: string, nodes: readonly ESTree.Node[], table: Table): void {
  const text = (type: ESTree.TSTypeAnnotation | null | undefined): string =>
    type ? code.slice(type.typeAnnotation.start, type.typeAnnotation.end) : "";
  for (const node of nodes as readonly Parts[]) {
    if (!node.key) continue;
    const name = keyOf(node.key);
    const { params = [], returnType, body } = node.value?.params ? node.value : node;
    const earlier = table.get(name) ?? [];
    // The signature of the body that follows overloads cannot be called.
    if (body && earlier.length > 0) continue;
    const signature = {
      parameters: params.map((each) => text((each.left ?? each).typeAnnotation)),
      required: params.filter((each) => each.type === "Identifier" && !each.optional).length,
      isOpen: params.at(-1)?.type === "RestElement",
      result: text(returnType ?? node.typeAnnotation),
      access: node.accessibility ?? "public",
      isAbstract: node.type.startsWith("TSAbstract"),
      isOptional: node.optional === true,
    };
    table.set(name, [...earlier, signature]);
  }
}

function keyOf(node: ESTree.Node): string {
  if (node.type === "Identifier") return node.name;
  return node.type === "Literal" ? String(node.value) : "";
}

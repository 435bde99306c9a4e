/** Turns the declarations of classes into symbols: first their names, then their supertypes and members. */
import {
  arrayOf,
  type ClassType,
  CONSTRUCTOR,
  constructorsOf,
  type Field,
  type GameClass,
  isLocal,
  isStatic,
  isSubtype,
  type Method,
  type Type,
  type Variable,
} from "../model/types.ts";
import { childOf, childrenOf, type Syntax, textOf, tooNew } from "../syntax/parse.ts";
import { attempt, Refusal } from "../syntax/source.ts";
import { complete, lose, type Scope } from "./scope.ts";

/** A class whose members are yet to be read, and the scope that they are in. */
export interface Entered {
  readonly type: GameClass;
  readonly body: Syntax;
  readonly scope: Scope;
}

export const isClassDeclaration = ({ kind }: Syntax): boolean => /^(Class|Interface)Declaration$/.test(kind);

/** Makes the symbol of a class, and after it those of its member classes. `at` may be a `new` with a body. */
export function enterClass(at: Syntax, around: Scope, nesting: GameClass["nesting"]): Entered[] {
  const { world, unit } = around;
  const outer = nesting === "top" ? null : around.owner;
  if (nesting === "member" && outer && isLocal(outer)) {
    throw new Refusal(at, "a class that is a member of a local or anonymous class is not supported. Move it out.");
  }
  const name = nesting === "anonymous" ? "" : textOf(childOf(at, "Definition") as Syntax);
  const isInterface = at.kind === "InterfaceDeclaration";
  const modifiers = modifiersOf(at, outer?.isInterface && nesting === "member" ? ["public", "static"] : []);
  const body = at.children.at(-1) as Syntax;
  const isInner =
    nesting === "member" ? !isInterface && !modifiers.has("static") : !!outer && !isStatic(around.routine);
  const initializer = (name: string, ...modifiers: string[]): Method => ({
    kind: "method",
    name,
    get owner() {
      return type;
    },
    modifiers: new Set(modifiers),
    parameters: [],
    result: "void",
    at,
    body: [],
  });
  const type: GameClass = {
    kind: "class",
    name,
    fullName: outer
      ? nestedName(outer, name, nesting, world.classes)
      : [unit.packageName, name].filter(Boolean).join("."),
    packageName: unit.packageName,
    isInterface,
    modifiers,
    superclass: world.api.get("java.lang.Object"),
    interfaces: [],
    fields: new Map(),
    methods: [],
    classes: new Map(),
    at,
    outer,
    nesting,
    isInner,
    usesOuter: false,
    members: [],
    staticInit: initializer("<clinit>", "static"),
    instanceInit: initializer("<fields>"),
    closing: body.closing ?? [],
  };
  world.classes.push(type);
  if (nesting !== "anonymous") world.pending.set(type, () => attempt(world.refusals, () => readHeader(type, around)));

  const scope = around.nested({ membersOf: type });
  const members = body.children.filter(isClassDeclaration).flatMap((member) => {
    const entered = attempt(world.refusals, () => enterClass(member, scope, "member")) ?? [];
    if (entered.length > 0) type.classes.set(entered[0].type.name, entered[0].type);
    return entered;
  });
  return [{ type, body, scope }, ...members];
}

function nestedName(outer: GameClass, name: string, nesting: string, classes: readonly GameClass[]): string {
  if (nesting === "member") return `${outer.fullName}$${name}`;
  const earlier = classes.filter((each) => each.outer === outer && isLocal(each) && each.name === name);
  return `${outer.fullName}$${earlier.length + 1}${name && `$${name}`}`;
}

function readHeader(type: GameClass, scope: Scope): void {
  const read = (node: Syntax): ClassType => {
    const parent = scope.classOf(node);
    complete(scope.world, parent);
    if (isSubtype(parent, type)) throw new Refusal(node, `${type.name} inherits from itself.`);
    return parent;
  };
  for (const part of type.at.children) {
    if (part.kind === "TypeParameters") throw tooNew(part);
    if (part.kind === "Superclass") type.superclass = read(part.children[1]);
    if (/^(Super|Extends)Interfaces$/.test(part.kind)) type.interfaces = part.children[1].children.map(read);
  }
}

/** Reads the fields and the signatures of a class's methods. Their code is resolved later. */
export function declareMembers({ type, body, scope }: Entered): void {
  complete(scope.world, type);
  for (const node of body.children) {
    const isRead = attempt(scope.world.refusals, () => {
      if (/^(Field|Constant)Declaration$/.test(node.kind)) {
        for (const field of readFields(node, type, scope)) {
          type.fields.set(field.name, field);
          type.members.push(field);
        }
      } else if (/^(Method|Constructor)Declaration$/.test(node.kind)) {
        const method = readMethod(node, type, scope);
        type.methods.push(method);
        type.members.push(method);
      } else if (node.kind === "Block" || node.kind === "StaticInitializer") {
        type.members.push({
          kind: "initializer",
          modifiers: new Set(node.kind === "Block" ? [] : ["static"]),
          at: node,
        });
      } else if (node.kind !== ";" && !isClassDeclaration(node)) {
        throw tooNew(node);
      }
      return true;
    });
    if (!isRead) lose(node, scope.world);
  }
  if (!type.isInterface && type.nesting !== "anonymous" && constructorsOf(type).length === 0) {
    type.methods.push(impliedConstructor(type, []));
  }
}

/** The constructor of a class that declares none. */
export function impliedConstructor(owner: GameClass, parameters: readonly Variable[]): Method {
  return { kind: "method", name: CONSTRUCTOR, owner, modifiers: new Set(["public"]), parameters, result: "void" };
}

function readFields(node: Syntax, owner: GameClass, scope: Scope): Field[] {
  const modifiers = modifiersOf(node, owner.isInterface ? ["public", "static", "final"] : []);
  const declarators = childrenOf(node, "VariableDeclarator");
  return declarators.map((at, index) => {
    const { leading = [], trailing = [] } = node.comments ?? {};
    at.comments = { leading: index === 0 ? leading : [], trailing: index === declarators.length - 1 ? trailing : [] };
    return { kind: "field", name: textOf(at.children[0]), type: declaredType(node, at, scope), owner, modifiers, at };
  });
}

function readMethod(at: Syntax, owner: GameClass, scope: Scope): Method {
  const modifiers = modifiersOf(at, owner.isInterface ? ["public", "abstract"] : []);
  if (modifiers.has("native")) throw new Refusal(at, "a native method has no Java to translate.");
  const isConstructor = at.kind === "ConstructorDeclaration";
  return {
    kind: "method",
    name: isConstructor ? CONSTRUCTOR : textOf(childOf(at, "Definition") as Syntax),
    owner,
    modifiers,
    parameters: (childOf(at, "FormalParameters") as Syntax).children.map((node) => {
      if (node.kind !== "FormalParameter") throw tooNew(node);
      return readVariable(node, node, scope);
    }),
    result: isConstructor ? "void" : declaredType(at, at, scope),
    at,
  };
}

/** `declaration` has the modifiers and the type, and `declarator` the name and any brackets after it. */
export function readVariable(declaration: Syntax, declarator: Syntax, scope: Scope): Variable {
  return {
    kind: "variable",
    name: textOf(childOf(declarator, "Definition") as Syntax),
    type: declaredType(declaration, declarator, scope),
    isFinal: modifiersOf(declaration).has("final"),
  };
}

function declaredType(declaration: Syntax, declarator: Syntax, scope: Scope): Type {
  const node = declaration.children.find(({ kind }) => kind !== "Modifiers") as Syntax;
  if (node.kind === "CatchType" && node.children.length > 1) throw tooNew(node);
  const type = scope.typeOf(node.kind === "CatchType" ? node.children[0] : node);
  return arrayOf(type, childrenOf(declarator, "Dimension").length);
}

function modifiersOf(node: Syntax, implied: string[] = []): Set<string> {
  return new Set([...implied, ...(childOf(node, "Modifiers")?.children.map(({ kind }) => kind) ?? [])]);
}

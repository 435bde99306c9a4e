/** Java's types and the members of its classes, whether a game's or the API's. */
import type { Syntax } from "../syntax/parse.ts";
import type { Constant, Expression, Statement } from "./tree.ts";

export type Primitive = "boolean" | "byte" | "short" | "char" | "int" | "long" | "float" | "double";
/** There is one object for each type, so `===` compares them. */
export type Type = Primitive | "void" | "null" | ClassType | ArrayType;
export type Modifiers = ReadonlySet<string>;

export interface ArrayType {
  readonly kind: "array";
  readonly element: Type;
}

export interface ClassType {
  readonly kind: "class";
  /** Empty for an anonymous class. */
  readonly name: string;
  /** As `Class.getName` gives it. */
  readonly fullName: string;
  readonly packageName: string;
  readonly isInterface: boolean;
  readonly modifiers: Modifiers;
  superclass: ClassType | null;
  interfaces: readonly ClassType[];
  readonly fields: Map<string, Field>;
  /** With the constructors, which are named `<init>`. */
  readonly methods: Method[];
  readonly classes: Map<string, ClassType>;
}

export interface GameClass extends ClassType {
  readonly at: Syntax;
  readonly outer: GameClass | null;
  readonly nesting: "top" | "member" | "local" | "anonymous";
  /** Whether its instances have an instance of `outer`. */
  readonly isInner: boolean;
  /** Whether any code reaches that instance. */
  usesOuter: boolean;
  /** In the order of the source. */
  readonly members: (Field | Method | Initializer)[];
  /** The initialisers of its static fields and its static blocks, as one method. */
  readonly staticInit: Method;
  /** The same for each instance. */
  readonly instanceInit: Method;
  /** The comments after its last member. */
  readonly closing: readonly string[];
  /** The comments of its file that stand above the imports, and those below the last class. */
  heading?: readonly string[];
  footing?: readonly string[];
}

/** A local variable or a parameter. */
export interface Variable {
  readonly kind: "variable";
  readonly name: string;
  readonly type: Type;
  readonly isFinal: boolean;
  constant?: Constant;
}

export interface Field {
  readonly kind: "field";
  readonly name: string;
  readonly type: Type;
  readonly owner: ClassType;
  readonly modifiers: Modifiers;
  readonly at?: Syntax;
  initializer?: Expression;
  /** Set if it is a constant in Java's sense, which is never read at run time. */
  constant?: Constant;
}

export interface Method {
  readonly kind: "method";
  readonly name: string;
  readonly owner: ClassType;
  readonly modifiers: Modifiers;
  readonly parameters: readonly Variable[];
  readonly result: Type;
  readonly at?: Syntax;
  /** A constructor's starts with its call of `this` or `super`. */
  body?: Statement[];
  closing?: readonly string[];
}

/** A block among a class's members. */
export interface Initializer {
  readonly kind: "initializer";
  readonly modifiers: Modifiers;
  readonly at: Syntax;
  body?: Statement;
}

export const CONSTRUCTOR = "<init>";

const arrays = new WeakMap<object, ArrayType>();
const primitiveArrays = new Map<string, ArrayType>();

export function arrayOf(element: Type, dimensions = 1): Type {
  if (dimensions === 0) return element;
  const array = (typeof element === "string" ? primitiveArrays.get(element) : arrays.get(element)) ?? {
    kind: "array",
    element,
  };
  if (typeof element === "string") primitiveArrays.set(element, array);
  else arrays.set(element, array);
  return arrayOf(array, dimensions - 1);
}

export const isClass = (type: Type): type is ClassType => typeof type === "object" && type.kind === "class";
export const isArray = (type: Type): type is ArrayType => typeof type === "object" && type.kind === "array";
export const isGame = (type: Type): type is GameClass => isClass(type) && "nesting" in type;
export const isReference = (type: Type): boolean => typeof type === "object" || type === "null";
export const isString = (type: Type): boolean => isClass(type) && type.fullName === "java.lang.String";
export const isObject = (type: Type): boolean => isClass(type) && type.fullName === "java.lang.Object";
export const isFloating = (type: Type): boolean => type === "float" || type === "double";
export const isStatic = ({ modifiers }: { modifiers: Modifiers }): boolean => modifiers.has("static");
/** Whether it is declared inside code, where it can see that code's variables. */
export const isLocal = ({ nesting }: GameClass): boolean => nesting === "local" || nesting === "anonymous";

export function isIntegral(type: Type): boolean {
  return type === "int" || type === "long" || type === "byte" || type === "short" || type === "char";
}

/** What an array holds after all its dimensions, or the type itself. */
export function innermost(type: Type): Type {
  return isArray(type) ? innermost(type.element) : type;
}

/** As Java's source writes it. */
export function typeName(type: Type): string {
  if (typeof type === "string") return type;
  return isArray(type) ? `${typeName(type.element)}[]` : type.name || type.fullName;
}

/** The class, then its superclasses, then the interfaces of them all. */
export function supertypes(type: ClassType): ClassType[] {
  const found = new Set<ClassType>();
  for (let next: ClassType | null = type; next; next = next.superclass) found.add(next);
  for (const each of found) for (const other of each.interfaces) found.add(other);
  return [...found];
}

export function isSubtype(type: Type, of: Type): boolean {
  if (type === of) return true;
  if (!isReference(type) || typeof of === "string") return false;
  if (type === "null" || isObject(of)) return true;
  if (isArray(type)) return isArray(of) && isReference(type.element) && isSubtype(type.element, of.element);
  if (!isClass(type)) return false;
  return (!!type.superclass && isSubtype(type.superclass, of)) || type.interfaces.some((each) => isSubtype(each, of));
}

export function extendsNamed(type: Type, fullName: string): boolean {
  return isClass(type) && supertypes(type).some((each) => each.fullName === fullName);
}

const WIDTHS: readonly Type[] = ["byte", "short", "int", "long", "float", "double"];

/** Whether a value may be passed for a parameter of this type. */
export function isConvertible(type: Type, to: Type): boolean {
  if (typeof to === "object" || type === to) return isSubtype(type, to);
  const width = WIDTHS.indexOf(type === "char" ? "short" : type);
  return width >= 0 && width < WIDTHS.indexOf(to);
}

/** The type in which Java does arithmetic on values of these types. */
export function promote(...types: Type[]): Primitive {
  return (["double", "float", "long"] as const).find((wide) => types.includes(wide)) ?? "int";
}

export function sameParameters(a: Method, b: Method): boolean {
  return (
    a.parameters.length === b.parameters.length && a.parameters.every(({ type }, i) => type === b.parameters[i].type)
  );
}

export function constructorsOf(type: ClassType): Method[] {
  return type.methods.filter(({ name }) => name === CONSTRUCTOR);
}

export function isMidlet(type: ClassType): boolean {
  return extendsNamed(type, "javax.microedition.midlet.MIDlet");
}

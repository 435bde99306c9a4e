/** Prints the declarations of fields, and the code that gives a class its statics. */
import { type Field, type GameClass, isStatic } from "../model/types.ts";
import { nodesOf, ofKind } from "../model/walk.ts";
import type { Place } from "../syntax/source.ts";
import { sharesInitializers } from "./constructors.ts";
import type { Context } from "./context.ts";
import { printFor } from "./passing.ts";
import { printStatements } from "./statements.ts";
import { quote } from "./text.ts";
import { printSlotType, printZero } from "./types.ts";
import { isInferred } from "./variables.ts";

export function printProperty(field: Field, cx: Context): string {
  const { access, initialization, names, waits } = cx.known;
  const type = cx.owner;
  const value = initialization.moved.has(field) ? undefined : field.initializer;
  // TypeScript lets only the constructor itself set a field that is `readonly`.
  const isSetElsewhere = isStatic(field) || waits.inConstruction(type) || sharesInitializers(type);
  const isFixed = field.modifiers.has("final") && (!!value || !isSetElsewhere);
  const isDeclared = !value && initialization.exposed.has(field);
  const modifiers = [
    isDeclared && "declare",
    access.modifierOf(field),
    isStatic(field) && "static",
    isFixed && "readonly",
  ];
  const head = `${modifiers.filter(Boolean).join(" ")} ${names.of(field)}`;
  const annotation = (): string => `: ${printSlotType(field, field.at as Place, cx)}`;
  if (value) {
    cx.initializes = field;
    return `${head}${isInferred(field, value, isFixed, cx) ? "" : annotation()} = ${printFor(field, value, cx)};`;
  }
  if (isDeclared || initialization.assignedFirst.has(field)) return `${head}${annotation()};`;
  return `${head}${typeof field.type === "string" && !isFixed ? "" : annotation()} = ${printZero(field, cx)};`;
}

/** The zeroes of the fields that a superclass's constructor may reach. */
export function printEarlyZeroes(type: GameClass, cx: Context): string {
  const fields = [...type.fields.values()].filter((field) => cx.known.initialization.exposed.has(field));
  if (fields.length === 0) return "";
  const zeroes = fields.map((field) => {
    const constant = field.constant === undefined ? undefined : field.initializer;
    return `${cx.known.names.of(field)}: ${constant ? printFor(field, constant, cx) : printZero(field, cx).replace("!", "")}`;
  });
  const reason = "// A superclass's constructor may use these before this class has set them up.";
  return `\nstatic {\n${reason}\nObject.assign(this.prototype, { ${zeroes.join(", ")} });\n}\n`;
}

/** The static initialisers that run at the class's first use. */
export function printFirstUse(type: GameClass, cx: Context): string {
  const { initialization, access, names } = cx.known;
  if (!initialization.isLazy(type)) return "";
  const statements = initialization.laterCode(type, true);
  const set = new Set(
    ofKind(nodesOf(type.staticInit), "assign").flatMap(({ target, value }) =>
      target.kind === "field" && (value !== target.field.initializer || initialization.moved.has(target.field))
        ? target.field
        : [],
    ),
  );
  const fields = [...type.fields.values()].filter(
    (it) => isStatic(it) && it.constant === undefined && (access.isShared(it) || set.has(it)),
  );
  if (statements.length + fields.length === 0 && !type.methods.some(isStatic)) return "";
  const code = printStatements(statements, cx);
  const body = [...cx.takeDeclarations(), code].join("\n");
  const watched = `[${fields.map((field) => quote(names.of(field))).join(", ")}]`;
  return `\nstatic {\n${cx.helper("onFirstUse", "this", watched, `() => {\n${body}}`)};\n}\n`;
}

/** What lets `Class` and `instanceof` know a class or an interface as Java did. */
export function printIdentity(type: GameClass, cx: Context): string {
  const { reflection } = cx.known;
  const interfaces = reflection.interfacesOf(type).map(({ fullName }) => quote(fullName));
  const name = reflection.needsName(type) ? `static readonly javaName: string = ${quote(type.fullName)};\n` : "";
  return (
    name + (interfaces.length > 0 ? `static readonly javaInterfaces: string[] = [${interfaces.join(", ")}];\n` : "")
  );
}

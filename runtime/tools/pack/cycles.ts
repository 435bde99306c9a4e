/** Finds what a file reads too early from one that imports it in turn. Java would set that static at its first use. */
import { type ESTree, Visitor } from "rolldown/utils";
import type { SourceFile } from "./source-file.ts";

/** `files` are in the order in which they load. */
export function findEarlyReads(files: readonly SourceFile[]): string[] {
  return files.flatMap((file, index) => {
    const unset = new Map<string, SourceFile>();
    for (const node of file.program.body) {
      if (node.type !== "ImportDeclaration") continue;
      const from = file.imports.get(node.source.value);
      if (!from || files.indexOf(from) <= index) continue;
      for (const specifier of node.specifiers) {
        if (valuesOf(from).includes(importedName(specifier))) unset.set(specifier.local.name, from);
      }
    }
    if (unset.size === 0) return [];
    return readsAtLoad(file).flatMap((read) => {
      const from = unset.get(read.name);
      if (!from) return [];
      unset.delete(read.name);
      const cause = `${read.name} is read before ${from.path} has loaded, because imports lead from there back here`;
      return `${file.placeOf(read)}: ${cause}. Move what they share to a file of its own, or read it in a method.`;
    });
  });
}

function importedName(specifier: ESTree.ImportDeclarationSpecifier): string {
  if (specifier.type === "ImportDefaultSpecifier") return "default";
  return specifier.type === "ImportSpecifier" && "name" in specifier.imported ? specifier.imported.name : "*";
}

/** The classes and variables that a file exports. Its functions are there before it loads. */
function valuesOf({ program }: SourceFile): string[] {
  return program.body.flatMap((node) => {
    if (node.type === "ExportDefaultDeclaration") return node.declaration.type === "ClassDeclaration" ? "default" : [];
    const declaration = node.type === "ExportNamedDeclaration" ? node.declaration : null;
    if (declaration?.type === "ClassDeclaration") return declaration.id?.name ?? [];
    if (declaration?.type !== "VariableDeclaration") return [];
    return declaration.declarations.flatMap(({ id }) => (id.type === "Identifier" ? id.name : []));
  });
}

/** The names that are outside every function, instance field and type. */
function readsAtLoad({ program }: SourceFile): (ESTree.Span & { name: string })[] {
  const names: (ESTree.Span & { name: string })[] = [];
  const skipped: ESTree.Span[] = [];
  const skip = (span: ESTree.Span): unknown => skipped.push(span);
  new Visitor({
    Identifier: (node) => names.push(node),
    FunctionDeclaration: skip,
    FunctionExpression: skip,
    ArrowFunctionExpression: skip,
    ImportDeclaration: skip,
    ExportSpecifier: skip,
    TSClassImplements: skip,
    TSInterfaceDeclaration: skip,
    TSTypeAliasDeclaration: skip,
    TSTypeQuery: skip,
    TSTypeReference: skip,
    TSEnumMember: ({ id }) => skip(id),
    MemberExpression: ({ computed, property }) => computed || skip(property),
    Property: ({ computed, shorthand, key }) => computed || shorthand || skip(key),
    MethodDefinition: skip,
    TSAbstractMethodDefinition: skip,
    TSAbstractPropertyDefinition: skip,
    PropertyDefinition: (node) => skip(node.static ? node.key : node),
  }).visit(program);
  return names.filter(({ start }) => !skipped.some((span) => span.start <= start && start < span.end));
}

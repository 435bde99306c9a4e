/** Reads the source of every class that a .jar can reach, and holds it to its record. */
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseSync, Visitor } from "rolldown/utils";
import { expect, test } from "vitest";
import "../../runtime/hosts/headless/states.ts";
import { installApi } from "../../runtime/jvm/bindings/install.ts";
import { allApiClasses } from "../../runtime/jvm/bindings/registry.ts";
import { slotGetters } from "../../runtime/kernel/phone.ts";
import { functions, lineageOf, records, slots } from "../../runtime/state/record.ts";

const RUNTIME = fileURLToPath(new URL("../../runtime/", import.meta.url));
const paths = readdirSync(RUNTIME, { recursive: true }).filter((path) =>
  /^(kernel|java|midp|apis|jvm.bindings.java)\b.*\.ts$/.test(path),
);
/** A class, or a whole file, says that no state ever holds it with `@unsaved` and the reason in its doc comment. */
const UNSAVED = /@unsaved +\w/;

installApi();
const files = [];
for (const path of paths) {
  const code = readFileSync(RUNTIME + path, "utf8");
  if (UNSAVED.test(code.slice(0, code.indexOf("*/")))) continue;
  const file = { path, code, classes: [], steps: [], exports: await import(RUNTIME + path) };
  new Visitor({
    ClassDeclaration(node) {
      const before = code.slice(0, node.start);
      if (UNSAVED.test(before.slice(Math.max(before.lastIndexOf("/**"), before.lastIndexOf("\n}"))))) return;
      const own = node.body.body.filter(
        (member) => member.type === "PropertyDefinition" && !member.static && !member.declare,
      );
      const secret = node.body.body.filter(({ key }) => key?.type === "PrivateIdentifier");
      file.classes.push({
        name: node.id.name,
        fields: own.map(({ key }) => key.name),
        secret: secret.map(({ key }) => key.name),
      });
    },
    CallExpression({ callee, arguments: [, method] }) {
      if (callee.name !== "call") return;
      const choices = method.type === "ConditionalExpression" ? [method.consequent, method.alternate] : [method];
      file.steps.push(...choices);
    },
  }).visit(parseSync(path, code).program);
  files.push(file);
}

test("every field of every class is in its record", () => {
  const lacking = files.flatMap(({ path, classes, exports }) =>
    classes.flatMap(({ name, fields, secret }) => {
      const lineage = lineageOf(exports[name]?.prototype ?? null);
      const known = lineage.flatMap((record) => Object.keys(record.fields ?? {}));
      const left = lineage.some(({ opaque }) => opaque) ? [] : fields.filter((field) => !known.includes(field));
      return [...left, ...secret.map((field) => `#${field}`)].map((field) => `${path}: ${name}.${field}`);
    }),
  );
  expect(lacking).toEqual([]);
});

test("every method that is put in a Call is a step of a record, or a game's callback", () => {
  const hooks = [...allApiClasses.values()].flatMap((type) => [...type.hooks.keys()].map(({ name }) => name));
  const prototypes = files.flatMap(({ exports }) => Object.values(exports).map((value) => value?.prototype));
  const recorded = prototypes.flatMap((prototype) =>
    Object.keys(records.named(records.nameOf(prototype))?.steps ?? {}),
  );
  const known = new Set([...hooks, ...recorded]);
  const named = (name) => files.some(({ exports }) => functions.nameOf(exports[name]));
  const lacking = files.flatMap(({ path, code, steps }) =>
    steps
      .filter((step) => (step.type === "Identifier" ? !named(step.name) : !known.has(step.property?.name)))
      .map((step) => `${path}: ${code.slice(step.start, step.end)}`),
  );
  expect(lacking).toEqual([]);
});

test("every perPhone value has a record", () => {
  const lacking = files.flatMap(({ path, code, exports }) =>
    [...code.matchAll(/^(?:export )?const (\w+)\b.* = perPhone\b/gm)]
      .filter(([, name]) => !slotGetters.includes(exports[name]) || !slots.has(exports[name]))
      .map(([, name]) => `${path}: ${name}`),
  );
  expect(lacking).toEqual([]);
});

test("no class that a .jar reaches waits in a generator", () => {
  expect(
    files
      .filter(({ code }) => /^[^/*]*\byield[* ]/m.test(code.replace(/\/\*[\s\S]*?\*\/|\/\/.*|`[^`]*`|".*"/g, "")))
      .map(({ path }) => path),
  ).toEqual([]);
});

/** A game that calls and overrides every member of the exported API translates, and passes `tsc`. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { midlet, platform, porter } from "../../support/port.ts";

const { run, typeErrors } = porter();
const { api, library } = platform;
const tables = ["members", "optional-members"].map((name) =>
  readFileSync(new URL(`../../../assets/api/${name}.tsv`, import.meta.url), "utf8"),
);
const names = new Set(tables.flatMap((table) => table.match(/^\w+\/\S+/gm)));
const isUsable = (type) =>
  typeof type === "string" ||
  (type.kind === "array" ? isUsable(type.element) : type.packageName === "java.lang" || !!library.exportOf(type));
const classes = [...names].map((name) => api.get(name.replaceAll("/", "."))).filter(isUsable);

const nameOf = (type) => (typeof type === "string" ? type : (type.fullName ?? `${nameOf(type.element)}[]`));
const declared = ({ parameters }) => parameters.map(({ type }, i) => `${nameOf(type)} p${i}`);
const passed = ({ parameters }) => parameters.map((_, i) => `p${i}`);
const membersOf = ({ methods }) =>
  methods.filter((it) => [it.result, ...it.parameters.map(({ type }) => type)].every(isUsable));
const returning = ({ result }, call) => `{ ${result === "void" ? "" : "return"} ${call}; }`;

function callsOf(type) {
  const owner = type.fullName;
  const methods = membersOf(type).flatMap((method) => {
    const { name, modifiers, result } = method;
    if (!modifiers.has("public") || (name === "<init>" && type.modifiers.has("abstract"))) return [];
    const callee = name === "<init>" ? `new ${owner}` : `${modifiers.has("static") ? owner : "self"}.${name}`;
    return `${nameOf(result)} m(${[`${owner} self`, ...declared(method)]}) ${returning(method, `${callee}(${passed(method)})`)}`;
  });
  const fields = [...type.fields.values()].filter(({ modifiers }) => modifiers.has("public"));
  const reads = fields.map((field) => `${nameOf(field.type)} m(${owner} self) { return self.${field.name}; }`);
  return [...methods, ...reads];
}

/** A class that implements an interface, or that overrides what its superclass leaves open. */
function subclassOf(type, index) {
  const members = membersOf(type);
  const constructors = members.filter(({ name }) => name === "<init>");
  const isOpen = type.isInterface
    ? !library.exportOf(type)?.isClass
    : constructors.length > 0 && !type.modifiers.has("final");
  if (!isOpen || members.length < type.methods.length) return "";
  const methods = members.filter(
    ({ name, modifiers }) => name !== "<init>" && !modifiers.has("static") && !modifiers.has("final"),
  );
  const overrides = methods.map((method) => {
    const body = method.modifiers.has("abstract")
      ? "{ throw new Error(); }"
      : returning(method, `super.${method.name}(${passed(method)})`);
    return `public ${nameOf(method.result)} ${method.name}(${declared(method)}) ${body}`;
  });
  const makers = constructors.map((method) => `Sub${index}(${declared(method)}) { super(${passed(method)}); }`);
  return `abstract class Sub${index} ${type.isInterface ? "implements" : "extends"} ${type.fullName} {\n${[...makers, ...overrides].join("\n")}\n}`;
}

test("every class of the screens, records, media, streams and collections is exported", () => {
  const core = [...names].filter((name) =>
    /^(java\/(io|util)|javax\/microedition\/(lcdui|rms|media|midlet)|com\/nokia)/.test(name),
  );
  expect(core.filter((name) => !isUsable(api.get(name.replaceAll("/", "."))))).toEqual([]);
});

test("every member can be called, and every open one overridden", async () => {
  const calls = classes.flatMap(callsOf).map((method, i) => method.replace(" m(", ` m${i}(`));
  expect(calls.length).toBeGreaterThan(1500);
  const files = { "Main.java": midlet("", calls.join("\n")), "Subclasses.java": classes.map(subclassOf).join("\n") };
  expect((await run(files)).omissions).toEqual([]);
  expect(typeErrors()).toBe("");
});

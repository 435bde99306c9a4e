/** Holds the binding tables to the list of the API's members, and to the TypeScript classes behind them. */

import { describe, expect, test } from "vitest";
import { numberOf, readMembers } from "../../../scripts/stubs/members.ts";
import "../../../runtime/hosts/headless/jvm.ts";
import { hasClass, hasMember } from "../../../runtime/hosts/headless/jvm.ts";
import { installApi } from "../../../runtime/jvm/bindings/install.ts";
import { apiInstanceClasses, methodKey } from "../../../runtime/jvm/bindings/registry.ts";
import { words } from "../../../runtime/jvm/bindings/spec.ts";
import { longToBigInt } from "../../../runtime/jvm/machine/numbers.ts";
import { apiClasses } from "../../../runtime/jvm/machine/types.ts";
import { onPhone } from "../../support/phone.ts";

installApi();

const packageOf = (name) => name.replace(/[^/]*$/, "");
const packages = new Set([...apiClasses.keys()].map(packageOf));
/** All of the standard API, and of the optional ones, every package that has been begun. */
const rows = [
  ...readMembers("members"),
  ...readMembers("optional-members").filter(({ owner }) => packages.has(packageOf(owner))),
];
const label = ({ owner, name, descriptor }) => `${owner} ${name}${descriptor}`;
describe("against the list of members", () => {
  const classes = rows.filter(({ name }) => !name);
  const members = rows.filter(({ name }) => name);

  test("every class and member is there", () => {
    expect(classes.filter(({ owner }) => !hasClass(owner)).map(label)).toEqual([]);
    expect(members.filter((member) => !hasMember(member)).map(label)).toEqual([]);
  });

  test("every class has its kind and its supertypes", () => {
    for (const { owner, kind, flags, detail } of classes) {
      const type = apiClasses.get(owner);
      const supertypes = [...(type.isInterface || !type.parent ? [] : [type.parent]), ...type.interfaces];
      expect([owner, type.isInterface, type.isConcrete, supertypes.map(({ name }) => name).join(" ")]).toEqual([
        owner,
        kind === "interface",
        !flags.includes("abstract"),
        detail,
      ]);
    }
  });

  test("every member is static if and only if the list says so", () => {
    const wrong = members.filter(({ owner, kind, name, descriptor, flags }) => {
      const type = apiClasses.get(owner);
      const member = kind === "field" ? type.findField(name, descriptor) : type.findMethod(methodKey(name, descriptor));
      return member?.isStatic !== flags.includes("static");
    });
    expect(wrong.map(label)).toEqual([]);
  });

  test("every constant has its value", () => {
    const constants = members.filter(({ kind, detail }) => kind === "field" && detail);
    onPhone(() => {
      for (const row of constants) {
        const { value, valueHigh } = apiClasses.get(row.owner).findField(row.name, row.descriptor).holder();
        const actual = row.descriptor === "J" ? `${longToBigInt(value, valueHigh)}` : (value.text ?? value);
        expect([label(row), actual]).toEqual([
          label(row),
          typeof actual === "string" ? row.detail : numberOf(row.detail),
        ]);
      }
    });
  });

  test("the tables add no method that the list lacks, but for the constructors of exceptions", () => {
    const listed = new Set(members.map(({ name, descriptor }) => methodKey(name, descriptor)));
    const keys = [...apiClasses.values()].flatMap((type) => [...type.methods.keys()]);
    expect(keys.filter((key) => !listed.has(key))).toEqual([]);
  });
});

test("every bound method is a method of the TypeScript class", () => {
  const absent = apiInstanceClasses.flatMap((type) => {
    const has = (holder) => (key) => key[0] === "<" || typeof holder[key.split("(")[0]] === "function";
    const methods = [...type.supertypes].flatMap(({ spec }) => (spec.bind ? [] : words(spec.methods)));
    const lacking = [
      ...(type.isConcrete ? methods.filter((key) => !has(type.spec.type.prototype)(key)) : []),
      ...words(type.spec.statics).filter((key) => !has(type.spec.type)(key)),
    ];
    return lacking.map((key) => `${type.name}.${key}`);
  });
  expect(absent).toEqual([]);
});

test("every method of the API links", () => {
  for (const type of apiClasses.values()) {
    for (const method of type.methods.values()) expect(method.code, method.label).toBeTypeOf("function");
  }
});

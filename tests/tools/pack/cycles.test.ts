import { openGame } from "candybar/testing";
import { expect, test } from "vitest";
import { gameSource, MANIFEST, workspace } from "../../support/cli.ts";

const FIELD = `import { Hero } from "./hero.ts";
export class Field { static SIZE = 16; hero = new Hero(); }
export const GRAVITY = [2];
export function two() { return 2; }`;

/** main.ts imports field.ts, which imports hero.ts, so hero.ts loads first. */
function open(hero, field = FIELD) {
  const files = {
    "main.ts": `import { Field } from "./field.ts";${gameSource("x = new Field();")}`,
    "field.ts": field,
    "hero.ts": `import { Field, GRAVITY, two } from "./field.ts";\n${hero}`,
  };
  return openGame(workspace({ "MANIFEST.MF": MANIFEST, ...files }).path());
}

test.each([
  ["export class Hero { static SIZE = Field.SIZE; }", "Field"],
  ["export class Hero extends Field {}", "Field"],
  ["export const Hero = Object.assign(class {}, { GRAVITY });", "GRAVITY"],
])("`%s` cannot load, and the cause is named", async (hero, name) => {
  const phone = await open(hero);
  expect(phone.status).toBe("crashed");
  expect(phone.notes).toEqual([expect.stringContaining(`hero.ts:2: ${name} is read before field.ts has loaded`)]);
});

test.each([
  "export class Hero { size = Field.SIZE; constructor() { GRAVITY[0]++; } }",
  "export class Hero { static field: Field | null = null; static size = () => Field.SIZE; }",
  "export class Hero { static GRAVITY = two(); static all = { Field: Hero.GRAVITY }; f() { return [Field, GRAVITY]; } }",
])("`%s` loads, and gets no warning", async (hero) => {
  expect(await open(hero)).toMatchObject({ status: "running", errors: [], notes: [] });
});

test("an import that is only for a type makes no circle", async () => {
  const field = 'import { Hero } from "./hero.ts"; export class Field { static SIZE = 16; hero?: Hero; }';
  expect(await open("export class Hero extends Field {}", field)).toMatchObject({ status: "running", notes: [] });
});

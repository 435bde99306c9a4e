import fc from "fast-check";
import { expect, test } from "vitest";
import { orderTitles } from "../../../runtime/player/library/order.ts";
import { findTitles, groupTitles } from "../../../runtime/player/library/titles.ts";

const added = (name, more = {}) => ({ id: name, name, vendor: "Acme", ...more });
const builtIn = (name) => added(name, { url: `${name}.cart` });
const names = (titles) => titles.map(([game]) => game.title ?? game.name);

test.each([
  ["Star Harbor", "StarHarbor"],
  ["Star Harbor", "STAR HARBOR(TM)"],
  ["Star Harbor", "Star_Harbor 128x160"],
  ["Star Harbor", "Star Harbor 96x65"],
  ["Pokémon", "Pokemon"],
])("%s and %s are builds of one title", (a, b) => {
  expect(groupTitles([added(a), added(b)])).toHaveLength(1);
});

test.each([
  [added("Snake"), added("Snake 2")],
  [added("Snake"), added("Snake", { vendor: "Other" })],
  [added("4x4 Rally"), added("Rally")],
  [added("蛇"), added("龙")],
  [added("!"), added("?")],
  [builtIn("Gobang"), added("Gobang")],
  [added("MobileApplication2"), added("MobileApplication2", { title: "Chess" })],
])("%j and %j are not", (a, b) => {
  expect(groupTitles([a, b])).toHaveLength(2);
});

test("the four titles played last come first, then the built-in games, then the rest by name", () => {
  const games = [
    builtIn("Mine"),
    builtIn("Gobang"),
    ...["b", "Level 10", "Level 9", "A", "x", "y", "z"].map((name) => added(name)),
  ];
  const { rows, recent } = orderTitles([...games, added("Z")], ["z", "gone", "Gobang", "Z", "x", "y", "b"]);
  expect([names(rows), recent]).toEqual([["z", "Gobang", "x", "y", "Mine", "A", "b", "Level 9", "Level 10"], 4]);
});

test("every game is in exactly one row, whatever its name", () => {
  const property = fc.property(
    fc.array(fc.string({ unit: "grapheme", maxLength: 3 })),
    fc.array(fc.nat(9)),
    (all, played) => {
      const games = all.map((name, id) => added(name, { id: `${id}` }));
      const listed = orderTitles(games, played.map(String)).rows.flat();
      expect(listed.map(({ id }) => Number(id)).sort((a, b) => a - b)).toEqual(all.map((_, id) => id));
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each([
  ["ra", ["Rally", "Air Race", "Tétris"]],
  ["race air", ["Air Race"]],
  ["airr", ["Air Race"]],
  ["TETR", ["Tétris"]],
  ["mobileapp", ["Chess"]],
  ["acme che", ["Chess"]],
  [".*", ["Air Race", "Chess", "Rally", "Tétris"]],
  ["zz", []],
])("typing %j finds %j", (query, wanted) => {
  const games = [
    added("Air Race"),
    added("MobileApplication2", { title: "Chess" }),
    added("Rally"),
    added("Tétris", { fileName: "extra.jar" }),
  ];
  expect(names(findTitles(groupTitles(games), query))).toEqual(wanted);
});

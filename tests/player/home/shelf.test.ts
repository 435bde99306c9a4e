/** The menu of games over a library: builds, the row that finds, its place, and the mouse. */
import { startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import Home from "../../../runtime/player/home/main.ts";

const NAMES = Array.from({ length: 20 }, (_, i) => `Game ${i}`);

function openMenu(shelf, selected = 0) {
  const properties = {
    "Candybar-Games": JSON.stringify(NAMES),
    "Candybar-Selected": `${selected}`,
    "Candybar-Shelf": JSON.stringify(shelf),
  };
  return startMidlet(Home, { properties }).advance(100);
}

const requests = (phone) => phone.requests.map(({ url }) => url.replace("candybar:", ""));
const games = (phone) => phone.text().filter((text) => text.startsWith("Game "));

test("a long list starts with a row that finds, above the selected first game", () => {
  const phone = openMenu({ find: true, builds: [12, 1] });
  expect(phone.text().slice(0, 6)).toEqual(
    ["Games", "1/20", "Find a game", "Game 0", " ×12", "Game 1"].map((text) => expect.stringContaining(text.trim())),
  );
  expect(requests(phone.keys("fire up fire"))).toEqual(["play/0", "find/-1"]);
});

test("it opens where it is told to, and says where it is with each request", () => {
  const phone = openMenu({ top: 8 }, 10);
  expect(games(phone)).toEqual(NAMES.slice(8, 14));
  expect(requests(phone.keys("soft1"))).toEqual(["top/8", "options/10"]);
});

test("a place that is past the end of a list that has shrunk shows its last screen", () => {
  expect(games(openMenu({ top: 19 }, 19))).toEqual(NAMES.slice(15));
});

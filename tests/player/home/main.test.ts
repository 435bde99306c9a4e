import { startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import { encodePng } from "../../../runtime/formats/image/png-writer.ts";
import Home from "../../../runtime/player/home/main.ts";

const FEW = ["Double Mine", "Gobang", "Snake"];
const MANY = Array.from({ length: 200 }, (_, i) => `${String.fromCharCode(65 + Math.floor(i / 8))} game ${i}`);

function openMenu(names, { selected = -1, icons = [] } = {}) {
  const records = icons.map((icon, index) => [index + 1, Int8Array.from(icon)]);
  return startMidlet(Home, {
    properties: { "Candybar-Games": JSON.stringify(names), "Candybar-Selected": `${selected}` },
    stores: [{ name: "icons", nextId: records.length + 1, version: 0, modified: 0, records }],
  });
}

const request = (phone) => phone.requests.map(({ url }) => url.replace("candybar:", "")).join();

test.each([
  ["fire", "play/0"],
  ["8 down 5", "play/2"],
  ["up fire", "add/3"],
  ["up down down soft1", "options/1"],
  ["soft2", "settings/0"],
  ["tap:80,70", "play/1"],
  ["tap:80,170 tap:80,5", ""],
  ["tap:160,200", "settings/0"],
  ["touch:80,95 wait:900 lift", "options/2"],
])("%s asks for %j", (keys, wanted) => {
  expect(request(openMenu(FEW).keys(keys))).toBe(wanted);
});

test("the menu lists the games, and then runs nothing", () => {
  const phone = openMenu(FEW).advance(100);
  expect(phone.text()).toEqual(["Games", "1/3", ...FEW, "Add a game", "Options", "Settings"]);
  expect(phone._phone.nextDue).toBe(Infinity);
});

test("a long list opens on the last game played, and pages, drags and finds by letter", () => {
  const phone = openMenu(MANY, { selected: 100 });
  expect(phone.text()).toContain("M game 100");
  expect(phone.keys("right").text()).toContain("107/200");
  expect(phone.keys("3").text()).toContain("25/200");
  expect(phone.keys("touch:80,150 drag:80,40 lift wait:100").text()).toContain("29/200");
  expect(request(phone)).toBe("");
});

test("an icon is drawn, a damaged one does no harm, and a long name is cut short", () => {
  const green = encodePng({ width: 8, height: 8, pixels: new Int32Array(64).fill(0xff00ff00) });
  const phone = openMenu(["W".repeat(5000), "b"], { icons: [green, [1, 2, 3]] });
  expect([phone.pixel(20, 40), phone.errors]).toEqual([0x00ff00, []]);
  expect(phone.text()[2]).toMatch(/^W{5,20}\.\.$/);
});

import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeImage } from "../../runtime/formats/image/decode.ts";
import { gameSource, MANIFEST, workspace } from "../support/cli.ts";

const stepping = (step) =>
  gameSource(`x = 0; keyPressed() { this.x += ${step}; this.repaint(); } paint(g) { g.fillRect(this.x, 0, 1, 1); }`);
const games = () =>
  workspace({
    "a/MANIFEST.MF": MANIFEST,
    "a/main.ts": stepping(1),
    "b/MANIFEST.MF": MANIFEST,
    "b/main.ts": stepping(2),
  });

test("games that show the same frames give status 0, and no picture", () => {
  const here = games();
  const { status, stdout } = here.candybar("compare", "a", "a", "--keys", "wait:100 1 2");
  expect([status, stdout]).toEqual([0, "All 3 frames are the same, on the nokia-6630.\n"]);
  expect(existsSync(here.path("difference.png"))).toBe(false);
});

test("random keys find a difference, which gives status 1, a picture and the keys that lead there", () => {
  const here = games();
  const { status, stdout } = here.candybar("compare", "a", "b");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^Frame 2 differs, 1000 ms in: 2 pixels/)]);
  expect(decodeImage(here.bytes("difference.png"))).toMatchObject({ width: 3 * 176 + 16, height: 208 });
  const [, keys] = /--keys "(.*)"/.exec(stdout);
  expect(here.candybar("compare", "a", "b", "--keys", keys).stdout).toMatch(/^Frame 2 differs/);
});

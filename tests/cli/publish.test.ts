/** What `pack`, `export` and `dev` say to a newcomer, and how `run` treats what they wrote. */
import { expect, test } from "vitest";
import { gameSource, MANIFEST, workspace } from "../support/cli.ts";
import { suiteOf } from "../support/suites.ts";

const game = (members = "") => workspace({ "MANIFEST.MF": MANIFEST, "main.ts": gameSource(members) });

test.each(["run", "pack", "export"])("%s warns of a forgotten yield*", (command) => {
  expect(game("*step() {}\n*run() { this.step(); }").candybar(command, ".")).toMatchObject({
    stderr: expect.stringContaining("main.ts:4: this.step does nothing without yield*"),
    status: 0,
  });
});

test.each([
  ["export", "game.cart", ".html"],
  ["pack", "original.jar", ".cart"],
])("%s does not write over %s", (command, output, extension) => {
  const here = game();
  here.write(output, "precious");
  expect(here.candybar(command, ".", "-o", output)).toMatchObject({
    stderr: expect.stringContaining(`End it in ${extension}`),
    status: 2,
  });
  expect(String(here.bytes(output))).toBe("precious");
});

test("a recording of a cartridge is of the same build as its folder, until that changes", () => {
  const here = game();
  here.candybar("pack", "-o", "game.cart");
  here.candybar("run", "game.cart", "--record", "replay.json");
  expect(here.candybar("run", ".", "--replay", "replay.json")).toMatchObject({ stderr: "", status: 0 });
  here.write("main.ts", gameSource("x = 1;"));
  expect(here.candybar("run", ".", "--replay", "replay.json").stderr).toContain("different build");
});

test("run says when no frame matched --until", () => {
  const here = game('paint(g) { g.drawString("Game over", 0, 0, 0); }');
  expect(here.candybar("run", ".", "--until", "Gme")).toMatchObject({
    stderr: "No frame matched --until Gme in 1000 ms.\n",
    status: 0,
  });
  expect(here.candybar("run", ".", "--until", "Game").stderr).toBe("");
});

test("dev, given a file, names the command that shows one", () => {
  expect(workspace({ "game.jar": "" }).candybar("dev", "game.jar")).toMatchObject({
    stderr: expect.stringContaining("candybar export"),
    status: 2,
  });
});

test("export says which screen it guessed for a .jar", () => {
  const here = workspace({ "counter_240x320.jar": suiteOf(["Counter"]) });
  expect(here.candybar("export", "counter_240x320.jar").stdout).toContain("The screen is 240x320, which is a guess.");
  expect(here.candybar("export", "counter_240x320.jar", "--screen", "128x128").stdout).not.toContain("guess");
});

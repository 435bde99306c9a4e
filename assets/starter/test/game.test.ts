import { fileURLToPath } from "node:url";
import { openGame } from "candybar/testing";
import { expect, test } from "vitest";

const GAME = fileURLToPath(new URL("..", import.meta.url));

test("the game waits for the fire key", async () => {
  const phone = await openGame(GAME);
  expect(phone.advance(5000).text()).toContain("Press fire");
  expect(phone.keys("fire").text()).not.toContain("Press fire");
});

test("a ship that never moves or shoots is hit", async () => {
  const phone = await openGame(GAME);
  phone.keys("fire").until(/Game over/, 120_000);
  // A game goes on after an exception, and a forgotten `yield*` is only a note, so a test has to look.
  expect([...phone.errors, ...phone.notes]).toEqual([]);
});

test("a hit sounds, and the best score is there at the next launch", async () => {
  // A seed fixes where the rocks fall. With this one, some fall into the line of fire.
  const phone = await openGame(GAME, { seed: 2 });
  phone
    .keys("hold:fire")
    .until(/Score 1/, 60_000)
    .advance(10);
  expect(phone.sounds).not.toEqual([]);

  const next = await openGame(GAME, { stores: phone.stores });
  expect(next.text()).toContain("Best 1");
});

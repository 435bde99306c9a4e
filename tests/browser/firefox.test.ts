import { startMidlet } from "candybar/testing";
import { expect, onTestFinished, test } from "vitest";
import DoubleMine from "../../games/double-mine/main.ts";
import { digKeys, survey } from "../games/double-mine/support.ts";
import { serveBuild } from "../support/browser.ts";
import { launchFirefox } from "../support/firefox.ts";
import { saved } from "../support/games.ts";

const SEED = 84;
const KEYS = { fire: "\uE006", left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015" };

test("Firefox starts Double Mine from the menu, keeps it through a reload, and plays it to a win", async () => {
  const [firefox, site] = await Promise.all([launchFirefox(), serveBuild()]);
  onTestFinished(() => Promise.all([firefox.close(), site.close()]));
  const press = (keys) => firefox.press(keys.map((key) => KEYS[key]));
  const see = (pattern) =>
    expect
      .poll(() => firefox.evaluate('document.querySelector("[aria-live]").textContent'), { timeout: 60_000 })
      .toMatch(pattern);
  const enter = async (...screens) => {
    await firefox.goto(`${site.url}?seed=${SEED}`);
    for (const screen of screens) {
      await see(screen);
      await press(["fire"]);
    }
  };
  const { mines } = survey(saved(startMidlet(DoubleMine, { seed: SEED }).keys("fire fire")).setup);
  const firstDigs = digKeys(mines.slice(0, 3));

  await enter(/Five in a Row/, /Press any key/, /2 PLAYERS/);
  await press(firstDigs);
  await see(/\b3\s+49\b/);
  await enter(/Five in a Row/, /Press any key/, /CONTINUE/);
  await press(digKeys(mines.slice(0, 27)).slice(firstDigs.length));
  await see(/Player1 has won!/);
});

/** What the page tells the player when a .jar wants more than the phone has. */
import { expect, test } from "vitest";
import { notice, pick, usePhone } from "../support/player.ts";
import { suiteOf } from "../support/suites.ts";

const site = usePhone();

test.each([
  ["Needy", /Needy needs location \(JSR 179\), which Candybar does not have/],
  ["Caller", /Caller tried to connect, and this phone has no network/],
])("%s brings up a message that names what it lacks", async (name, message) => {
  const page = await site.open();
  await pick(page, { name: "game.jar", mimeType: "application/java-archive", buffer: Buffer.from(suiteOf([name])) });
  await expect.poll(() => notice(page, message).count(), { timeout: 20_000 }).toBe(1);
});

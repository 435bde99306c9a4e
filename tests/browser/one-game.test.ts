/** Exported pages on one site share its storage. */
import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { workspace } from "../support/cli.ts";
import { build, click } from "../support/collection.ts";
import { notice, pick, press, screenText, usePhone } from "../support/player.ts";

const site = usePhone();

test("each has its own options and states, and starts from the first release's options", async () => {
  const here = workspace();
  const page = await site.open({ query: "licences.txt", shows: null });
  await page.evaluate(() => localStorage.setItem("candybar-settings", '{"games":{"game":{"encoding":"GBK"}}}'));
  for (const name of ["One", "Two"]) {
    here.write(`${name}.jar`, build(name, { name }).buffer);
    expect(here.candybar("export", `${name}.jar`, "-o", `${name}.html`).status).toBe(0);
    await page.route(`**/${name}.html*`, (route) =>
      route.fulfill({ contentType: "text/html", body: Buffer.from(here.bytes(`${name}.html`)) }),
    );
  }
  await page.goto(`${site.url}One.html?game=game`);
  await waitForText(page, /GBK/);
  await press(page, "o");
  await click(page, "This game", "Text", "Greek", "Restart");
  await waitForText(page, /1253/);
  await press(page, "s");
  await notice(page, /Saved as/).waitFor();

  await page.goto(`${site.url}Two.html`);
  await waitForText(page, /first/);
  expect(await screenText(page)).toContain("GBK");
  await press(page, "l");
  await notice(page, /no quick save yet/).waitFor();
  await pick(page, build("r.jar"));
  await notice(page, /holds one game/).waitFor();
});

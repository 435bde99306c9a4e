/** An API is one folder: this adds one to a copy of the project, and serves that as the site's next release. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../runtime/cli/static-server.ts";
import { DIST, waitForText } from "../support/browser.ts";
import { ROOT } from "../support/cli.ts";
import { pick, screenText, usePhone } from "../support/player.ts";
import { suiteOf } from "../support/suites.ts";

const SOURCE = "assets games runtime scripts index.html package.json tsconfig.json LICENSE".split(" ");
const site = usePhone();

function copyProject() {
  const copy = mkdtempSync(join(tmpdir(), "candybar-next-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of SOURCE) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  return copy;
}

const addApi = (copy, folder) =>
  cpSync(join(ROOT, "tests/fixtures/made-up-api/acme"), join(copy, "runtime/apis", folder), { recursive: true });

function buildPage(cwd) {
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts", "page"], { cwd, env, stdio: "pipe" });
}

test("a .jar that was added before an API existed gets it with the next release", async () => {
  const copy = copyProject();
  cpSync(DIST, join(copy, "dist"), { recursive: true });
  const server = await serveFolder(pathToFileURL(join(copy, "dist/")), 0, "127.0.0.1");
  onTestFinished(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  const url = `http://127.0.0.1:${server.address().port}/`;
  const page = await site.open({ query: "licences.txt", shows: null });
  // Without its state part the game cannot be resumed, so that its next launch starts it again.
  await page.route(/parts\/state\./, (route) => route.abort());
  await page.goto(url);
  await waitForText(page, /Double Mine/);
  await pick(page, {
    name: "customer.jar",
    mimeType: "application/java-archive",
    buffer: Buffer.from(suiteOf(["Customer"])),
  });
  await waitForText(page, /midp 4\s+no acme/);
  const address = page.url();
  await page.goto("about:blank");

  addApi(copy, "acme");
  buildPage(copy);
  await page.goto(address);
  await waitForText(page, /end -1/);
  // Seven bytes take 140 ms, in which the other thread has counted five sleeps of 25.
  expect(await screenText(page)).toMatch(/midp 4\s+area 12\s+version 2.5\s+hello after 5\s+end -1/);
});

test("a class that two APIs describe fails the build", () => {
  const copy = copyProject();
  addApi(copy, "acme");
  addApi(copy, "twin");
  expect(() => buildPage(copy)).toThrow(/com\/acme\/Image of acme is already described/);
});

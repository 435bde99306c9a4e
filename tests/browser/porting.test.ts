import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { launchChromium, waitForText } from "../support/browser.ts";
import { gameSource, MANIFEST, ROOT, workspace } from "../support/cli.ts";
import { choose } from "../support/player.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

async function newPage() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  onTestFinished(() => page.close());
  return page;
}

async function serveHtml(html) {
  const server = createServer((_request, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

const saying = (text) => `paint(g) { g.drawString("${text}", 0, 0, 0); }`;

test("an exported page plays in another site's iframe, and a game's name stays text", async () => {
  const name = "</script><img src=x id=in> $& <!--";
  const here = workspace({
    "MANIFEST.MF": MANIFEST.replace("Probe", () => name),
    "main.ts": gameSource(saying("Hello")),
  });
  expect(here.candybar("export", ".", "-o", "game.html").status).toBe(0);
  const game = `http://127.0.0.1:${await serveHtml(here.bytes("game.html"))}/`;
  const page = await newPage();
  const asked = [];
  page.on("request", (request) => request.url().startsWith("http") && asked.push(request.url()));
  const site = `http://localhost:${await serveHtml(`<iframe src="${game}" width="900" height="700"></iframe>`)}/`;
  await page.goto(site);
  const frame = page.frameLocator("iframe");
  await waitForText(frame, /Hello/);
  expect(await frame.locator("h1").textContent()).toBe(name);
  expect(await frame.locator("#in").count()).toBe(0);
  expect(asked).toEqual([site, game]);
});

test("dev shows errors at their lines, the log and the stores, and reloads on save", async () => {
  const members = `keyPressed() {
    System.out.println("<b>pressed</b>");
    RecordStore.openRecordStore("scores", true).addRecord(Int8Array.of(1, -1));
    throw new Error("oops");
  }
  ${saying("First")}`;
  const here = workspace({ "MANIFEST.MF": MANIFEST, "main.ts": gameSource(members, "System, RecordStore") });
  const page = await newPage();
  const shows = (id, pattern) => page.locator(id).filter({ hasText: pattern }).waitFor();
  await page.goto(await here.serve("dev"));
  await waitForText(page, /First/);
  await page.keyboard.press("Enter");
  await shows("#log", /<b>pressed<\/b>[\s\S]*oops[\s\S]*main.ts:6/);
  await shows("#stores", /scores: 1 record\s+#1 01 ff/);
  await shows("#timing", /\d ms a frame/);
  await page.locator("#inspector summary").click();
  await page.getByText("Soft keys").waitFor();

  here.write("main.ts", "\n\nlet = = 1;");
  await shows("#log", /main.ts:3/);
  here.write("main.ts", gameSource(saying("Second")));
  await waitForText(page, /Second/);
  await shows("#stores", /scores: 1 record/);
});

test("a recording saved from the browser repeats frame for frame in Node", async () => {
  const here = workspace();
  cpSync(`${ROOT}assets/starter`, here.path("game"), { recursive: true });
  const page = await newPage();
  const fromMenu = async (...labels) => {
    await page.locator("[data-action=menu]").click();
    await choose(page, ...labels);
  };
  await page.goto(await here.serve("dev", "game"));
  await waitForText(page, /Press fire/);
  await fromMenu("This game", "Record a replay");
  await page.waitForTimeout(1500);
  for (const key of ["Enter", "ArrowLeft", "Enter", "ArrowRight", "Enter"])
    await page.keyboard.press(key, { delay: 200 });
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu("Save replay")]);
  await download.saveAs(here.path("run.json"));

  expect(here.candybar("run", "game", "--replay", "run.json", "--report", "r.json")).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(here.json("run.json").frames.length).toBeGreaterThan(10);
  expect(here.json("r.json").frames).toBe(here.json("run.json").frames.length);
});

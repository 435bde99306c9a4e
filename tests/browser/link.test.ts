import { afterAll, afterEach, expect, test } from "vitest";
import { serveFolder } from "../../runtime/cli/static-server.ts";
import { Random } from "../../runtime/java/util/random.ts";
import { digKeys, survey } from "../games/double-mine/support.ts";
import { DIST, launchChromium, serveBuild, waitForText } from "../support/browser.ts";
import { keysBetween } from "../support/games.ts";
import { screenText } from "../support/player.ts";

const KEYBOARD = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", fire: "Enter" };
const MY_TURN = /Your turn|Play as/;
const THEIR_TURN = /Friend (is thinking|chooses)/;

// A name other than localhost makes the page an insecure context, as on a home network.
const browser = await launchChromium(["--host-resolver-rules=MAP phone.test 127.0.0.1", "--no-proxy-server"]);
let site = await serveBuild();
const { port } = site.server.address();
const HOME = `http://phone.test:${port}/`;
const errors = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(errors.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([browser.close(), site.close()]));

async function open(url, context = null) {
  const page = await (context ?? (await browser.newContext({ serviceWorkers: "block" }))).newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  return page;
}

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(KEYBOARD[key] ?? `Digit${key}`);
}

/** Two people who open one invitation, the first to move first. */
async function meet(game, code, home = HOME) {
  const url = `${home}?game=${game}&link=${code}`;
  const first = await open(url);
  await waitForText(first, /Waiting for a player/);
  const second = await open(url);
  await Promise.all([waitForText(first, MY_TURN), waitForText(second, THEIR_TURN)]);
  return [first, second];
}

/** Stops the server with its relay, lets `meanwhile` happen, and starts a new one on the same port. */
async function restartRelay(pages, meanwhile) {
  await site.close();
  await Promise.all(pages.map((page) => waitForText(page, /Reconnecting/)));
  await meanwhile();
  site = await serveBuild(port);
}

/** Goes from the splash to a row of the LINK menu. */
async function linkMenu(page, row) {
  await waitForText(page, /Press any key/);
  await press(page, ["fire"]);
  await waitForText(page, /LINK/);
  await press(page, ["down", "down", "fire"]);
  await waitForText(page, /HOST/);
  await press(page, row === "HOST" ? ["fire"] : ["down", "fire"]);
}

test("Double Mine: a hosted match is joined by its code, and finished through a reload and a relay restart", async () => {
  const [host, guest] = [await open(`${HOME}?game=double-mine`), await open(`${HOME}?game=double-mine`)];
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await linkMenu(host, "HOST");
  await waitForText(host, /CODE \d{6}/);
  await linkMenu(guest, "JOIN");
  await press(guest, /CODE (\d{6})/.exec(await screenText(host))[1]);
  await Promise.all([waitForText(host, MY_TURN), waitForText(guest, THEIR_TURN)]);

  // The test looks at the field as a modified client could.
  const { seed } = await host.evaluate(() =>
    JSON.parse(Object.entries(sessionStorage).find(([key]) => key.includes("link"))[1]),
  );
  const { mines, misses } = survey([new Random(seed).nextInt()]);
  await press(host, digKeys([...mines.slice(0, 5), misses[0]]));
  await waitForText(guest, /Your turn\W+5\W+47\W+0\b/);
  await guest.reload();
  await waitForText(guest, /Your turn\W+5\W+47\W+0\b/);
  await restartRelay([host, guest], () => press(guest, digKeys(mines.slice(5, 15), misses[0])));
  await waitForText(host, /Friend is thinking\W+5\W+37\W+10\b/);
  await press(guest, digKeys(mines.slice(15, 32), mines[14]));
  await waitForText(host, /Friend has won!\W+You: 5\W+Friend: 27/);
  await waitForText(guest, /You have won!\W+Friend: 5\W+You: 27/);
});

test.each([
  ["gobang", 10],
  ["five-in-a-row", 15],
])(
  "%s: an invitation's match is finished through a reload and a relay restart, and seats swap for a rematch",
  async (game, side) => {
    const pages = await meet(game, "200506");
    // The cursor starts in the middle, and follows each move. The first player fills row 2, and the second row 3.
    let cursor = (side >> 1) * (side + 1);
    const move = async (index) => {
      const cell = (2 + (index % 2)) * side + (index >> 1);
      await press(pages[index % 2], [...keysBetween(cursor, cell, side), "fire"]);
      cursor = cell;
    };
    for (let index = 0; index < 9; index++) {
      if (index === 3) await pages[0].reload();
      await waitForText(pages[index % 2], MY_TURN);
      if (index === 5) await restartRelay(pages, () => move(index));
      else await move(index);
      if (index < 8) await waitForText(pages[1 - (index % 2)], MY_TURN);
    }
    await Promise.all([
      waitForText(pages[0], /You have won!.*REMATCH/s),
      waitForText(pages[1], /Friend has won!.*REMATCH/s),
    ]);
    // Fire might come too soon for a result, which takes its soft key at once.
    for (const page of pages) await page.keyboard.press("KeyQ");
    await Promise.all([waitForText(pages[1], MY_TURN), waitForText(pages[0], THEIR_TURN)]);
  },
);

test("a closed tab's seat is refused to a third person, and waits for its owner", async () => {
  const [first, second] = await meet("gobang", "111111");
  const url = second.url();
  await press(first, ["fire"]);
  await waitForText(second, MY_TURN);
  await second.close({ runBeforeUnload: true });
  await waitForText(first, /Other player is away/);
  await waitForText(await open(url), /already\shas\stwo\splayers/);
  await waitForText(await open(url, second.context()), MY_TURN);
  await waitForText(first, THEIR_TURN);
});

test("a killed tab's match is offered by the menu of games, and by the game's own menu", async () => {
  const [first, second] = await meet("gobang", "444444");
  await press(first, ["fire"]);
  await waitForText(second, MY_TURN);
  const crashed = second.waitForEvent("crash");
  (await second.context().newCDPSession(second)).send("Page.crash").catch(() => {});
  await crashed;
  const again = await open(HOME, second.context());
  await again.getByRole("button", { name: "Rejoin" }).click();
  await waitForText(again, MY_TURN);

  await again.keyboard.press("Escape");
  await again.getByRole("dialog").filter({ hasText: "444444" }).getByText("Leave for now").click();
  await waitForText(first, /Other player is away/);
  await waitForText(again, /Five in a Row/);
  await press(again, ["fire"]);
  await waitForText(again, /Press any key/);
  await press(again, ["fire"]);
  await waitForText(again, /REJOIN 444444/);
  await press(again, ["fire"]);
  await waitForText(again, MY_TURN);

  await again.keyboard.press("Escape");
  await again.getByText("End the match").click();
  await waitForText(first, /has\sleft/);
});

test("a match that is ended with no relay is reported at the page's next visit, and its invitation is dead", async () => {
  const [first, second] = await meet("gobang", "555555");
  const invitation = first.url();
  await restartRelay([first, second], async () => {
    await first.keyboard.press("KeyQ");
    await press(first, ["up", "up", "fire", "up", "fire"]);
    await first.waitForFunction(() => Object.values(localStorage).join().includes("leaving"));
    await first.close();
  });
  await open(HOME, first.context());
  await waitForText(second, /has\sleft/);
  await waitForText(await open(invitation), /That match has ended/);
});

test("a code typed on a number pad arrives as it is written", async () => {
  const host = await open(`${HOME}?game=gobang&link=188606`);
  const guest = await open(`${HOME}?game=gobang`);
  await waitForText(host, /Waiting for a player/);
  await linkMenu(guest, "JOIN");
  await waitForText(guest, /Type your friend's code/);
  for (const digit of "188606") await guest.keyboard.press(`Numpad${digit}`);
  await waitForText(guest, THEIR_TURN);
});

test("a lost signal is shown, and a move made without one arrives", async () => {
  const [first, second] = await meet("gobang", "222222");
  await first.context().setOffline(true);
  await waitForText(first, /Reconnecting/);
  await press(first, ["fire"]);
  await first.context().setOffline(false);
  await waitForText(second, MY_TURN);
});

test("a static copy says what is needed, and plays once it names a relay", async () => {
  const server = await serveFolder(DIST, 0, "127.0.0.1");
  const url = `http://phone.test:${server.address().port}/?game=gobang&link=333333`;
  try {
    await waitForText(await open(url), /needs\sa\srelay/);
    const context = await browser.newContext({ serviceWorkers: "block" });
    await context.addInitScript((content) => {
      const meta = Object.assign(document.createElement("meta"), { name: "candybar-relay", content });
      addEventListener("DOMContentLoaded", () => document.head.append(meta));
    }, HOME);
    const first = await open(url, context);
    await waitForText(first, /Waiting for a player/);
    await open(`${HOME}?game=gobang&link=333333`);
    await waitForText(first, MY_TURN);
  } finally {
    server.close().closeAllConnections();
  }
});

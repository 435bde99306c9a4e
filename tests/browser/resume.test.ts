import { test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { choose, downloaded, notice, pick, press, textFile, usePhone } from "../support/player.ts";
import { atStep, expectStored, fillStorage, openWalker, placeKept, walkTo } from "../support/states.ts";

const site = usePhone();

async function leaveAndPlay(page) {
  await press(page, "Escape");
  await waitForText(page, /Games/);
  await press(page, "Enter");
}

test("a .jar is where it was after the red key and a reload, until it is started again", async () => {
  const page = await openWalker(site, 2);
  await leaveAndPlay(page);
  await atStep(page, 2);
  await expectStored(page, "steps").toEqual({ exit: 2 });
  await page.keyboard.down("Enter");
  await waitForText(page, /steps 3; held 1;/);
  await placeKept(page);
  await page.reload();
  await atStep(page, 3);
  await page.keyboard.up("Enter");
  await press(page, "o");
  await choose(page, "Start again");
  await waitForText(page, /steps 0;.*found -1,3;/s);
});

test("a game that exits by itself starts afresh", async () => {
  const page = await openWalker(site, 1);
  await placeKept(page);
  await press(page, "2");
  await waitForText(page, /Games/);
  await press(page, "Enter");
  await atStep(page, 0);
});

test("a place that has been damaged is named, and the game starts afresh", async () => {
  const page = await openWalker(site, 1);
  await press(page, "Escape");
  await expectStored(page, "steps").toEqual({ exit: 1 });
  await page.evaluate(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      const request = get.call(this, key);
      if (key.includes('"resume"')) request.addEventListener("success", () => request.result?.bytes.fill(0, 99, 199));
      return request;
    };
  });
  await waitForText(page, /Games/);
  await press(page, "Enter");
  await notice(page, /Walker has started afresh, because the state is damaged/).waitFor();
  await atStep(page, 0);
});

test("a game that was left dead starts afresh, says why, and can be resumed anyway", async () => {
  const page = await openWalker(site, 1);
  await Promise.all([page.waitForEvent("console", (line) => /stumbled/.test(line.text())), page.keyboard.down("4")]);
  await placeKept(page);
  await page.reload();
  await atStep(page, 0);
  await notice(page, /started afresh, because it ran into trouble/)
    .getByText("Resume anyway")
    .click();
  await atStep(page, 1);
});

test("an export has what the game would write on exit, and a resume never undoes its import", async () => {
  const page = await openWalker(site, 2);
  await press(page, "o");
  const saves = await downloaded(page, () => choose(page, "This game", "Export saves"));
  await press(page, "Escape");
  await expectStored(page, "steps").toEqual({});
  await walkTo(page, 5);
  await press(page, "Escape");
  await expectStored(page, "steps").toEqual({ exit: 5 });
  await pick(page, textFile("saves.json", saves));
  await choose(page, "Replace saves");
  await notice(page, /Imported/).waitFor();
  await press(page, "Enter");
  await waitForText(page, /steps 0;.*found -1,2;/s);
  await notice(page, /its saves have changed/).waitFor();
});

test("a second tab plays on from the place without taking it from the first", async () => {
  const first = await openWalker(site, 1);
  await placeKept(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await atStep(second, 1);
  await walkTo(second, 4);
  await press(second, "Escape");
  await waitForText(second, /Games/);
  await first.reload();
  await atStep(first, 1);
});

test("a write that fails is reported, and leaves the place before it whole", async () => {
  const page = await openWalker(site, 1);
  await placeKept(page);
  await fillStorage(page, (key) => key.startsWith("state"));
  await walkTo(page, 2);
  await notice(page, /Could not keep your place in Walker: storage is full/).waitFor();
  await page.reload();
  await atStep(page, 1);
});

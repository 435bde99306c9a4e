import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { encodePng } from "../../runtime/formats/image/png-writer.ts";
import { waitForText } from "../support/browser.ts";
import { readClasses } from "../support/java.ts";
import {
  choose,
  downloaded,
  drop,
  jarFile,
  notice,
  pick,
  press,
  screenText,
  textFile,
  usePhone,
  waitForSavedCount,
} from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";
import { suiteOf } from "../support/suites.ts";

const site = usePhone();
const CLASSES = readClasses(fileURLToPath(new URL("../fixtures/library/", import.meta.url)));
const MANIFEST = "MIDlet-Name: Reporter\nMIDlet-Vendor: Tests\nMIDlet-1: First,,Reporter\n";
const JAR = jarFile("reporter.jar", MANIFEST, CLASSES);
const JAD = textFile("Reporter.jad", "MIDlet-Jar-URL: reporter.jar\r\nLevel: 9\r\n");

async function backToMenu(page) {
  await press(page, "Escape");
  await waitForText(page, /Options\s+Settings/);
}

test("a dropped .jar plays at once, and stays in the menu with its icon", async () => {
  const icon = encodePng({ width: 64, height: 64, pixels: new Int32Array(64 * 64).fill(0xff00ff00) });
  const page = await site.open();
  await drop(page, jarFile("r.jar", `${MANIFEST}MIDlet-Icon: /i.png\n`, { ...CLASSES, "i.png": icon }));
  await waitForText(page, /first 176x208/);
  await page.goto(site.url);
  await waitForText(page, /Reporter/);
  const pixel = await page.$eval("#screen", (canvas) => [...canvas.getContext("2d").getImageData(20, 40, 1, 1).data]);
  expect(pixel).toEqual([0, 255, 0, 255]);
  await press(page, "Enter");
  await waitForText(page, /first 176x208/);
});

test("a .jad counts whether it comes with its .jar or before it", async () => {
  const together = await site.open();
  await drop(together, JAR, JAD);
  await waitForText(together, /level 9/);
  const apart = await site.open();
  await pick(apart, JAD);
  await notice(apart, "Add reporter.jar too").waitFor();
  await pick(apart, JAR);
  await waitForText(apart, /level 9/);
});

test("a suite with several MIDlets offers a choice", async () => {
  const page = await site.open();
  await pick(page, jarFile("r.jar", `${MANIFEST}MIDlet-2: Other one,,Reporter$Second\n`, CLASSES));
  await page.getByRole("dialog").waitFor();
  await press(page, "w");
  await waitForText(page, /Reporter/);
  await press(page, "Enter");
  await choose(page, "Other one");
  await waitForText(page, /second/);
});

test("the screen size is guessed, and the player can change it and the encoding", async () => {
  const page = await site.open();
  const size = () => page.$eval("#screen", ({ width, height }) => `${width}x${height}`);
  await pick(page, { ...JAR, name: "reporter_240x320.jar" });
  await waitForText(page, /first 240x320/);
  expect(await size()).toBe("240x320");
  await backToMenu(page);
  expect(await size()).toBe("176x208");
  await press(page, "q");
  await choose(page, "Screen size", "128x128", "Text", "Cyrillic", "Play");
  await waitForText(page, /first 128x128.*1251/s);
  expect(await size()).toBe("128x128");
});

test("absent API is named, and the game goes on", async () => {
  const page = await site.open();
  await pick(page, textFile("sensing.jar", suiteOf(["Sensing"])));
  await notice(page, /javax.microedition.sensor.Channel/).waitFor();
  await waitForText(page, /Without sensors/);
});

test("a part that was missed loads at the next launch", async () => {
  const page = await site.open();
  const requests = [];
  page.on("request", (request) => request.url().includes("glyphs-") && requests.push(request.url()));
  await pick(page, JAR);
  await waitForText(page, /first/);
  await press(page, "2");
  await notice(page, /glyphs-extended/).waitFor();
  expect(requests).toEqual([]);
  await page.goto(site.url);
  await waitForText(page, /Reporter/);
  await press(page, "Enter");
  await waitForText(page, /first/);
  expect(requests).toHaveLength(1);
});

test("a file that cannot be used is refused with its cause, and is not kept", async () => {
  const page = await site.open();
  const cutClass = { ...CLASSES, "Reporter.class": CLASSES["Reporter.class"].subarray(0, 200) };
  for (const [file, cause] of [
    [textFile("empty.jar", ""), /empty.jar is empty/],
    [textFile("cut.jar", JAR.buffer.subarray(0, 300)), /cut.jar is cut short/],
    [textFile("page.jar", "<html>"), /page.jar is not a MIDlet suite/],
    [jarFile("bad.jar", MANIFEST, cutClass), /main class Reporter is damaged/],
    [probeCart({ name: "Double Mine", vendor: "Candybar" }), /reserved/],
  ]) {
    await pick(page, file);
    await notice(page, cause).waitFor();
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(33 * 1024 * 1024)], "huge.jar"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await notice(page, /huge.jar .* over 32 MB/).waitFor();
  await page.reload();
  await waitForText(page, /Five in a Row\s+Add a game/);
});

test("a newer version is offered as an update, and keeps the saves", async () => {
  const page = await site.openProbe();
  await press(page, "Enter");
  await waitForSavedCount(page, 1);
  const newer = probeCart({ version: "2.0", body: 'say("version", 2);' });
  await pick(page, newer);
  await choose(page, "Cancel");
  await backToMenu(page);
  await press(page, "Enter");
  await waitForText(page, /count 1/);
  expect(await screenText(page)).not.toContain("version");
  await pick(page, newer);
  await choose(page, "Update");
  await waitForText(page, /count 1;.*version 2/s);
});

test("removing a game asks first, and asks separately about its saves", async () => {
  const cart = probeCart();
  const page = await site.openProbe({}, cart);
  const remove = async (...answers) => {
    await backToMenu(page);
    await press(page, "q");
    await choose(page, "Remove game", ...answers);
    await waitForText(page, /Five in a Row\s+Add a game/);
    await pick(page, cart);
  };
  await press(page, "Enter");
  await remove("Cancel", "Remove game", "Remove$", "Keep saves");
  await waitForText(page, /count 1/);
  await remove("Remove$", "Delete saves");
  await waitForText(page, /count 0/);
});

test("with 200 games, the menu opens without reading an archive", async () => {
  const page = await site.open();
  await pick(page, ...Array.from({ length: 200 }, (_, i) => probeCart({ name: `Game ${i}` })));
  await page.getByText("Added 200 games.").waitFor({ timeout: 60_000 });
  await page.addInitScript(() => {
    window.keysRead = [];
    for (const method of ["get", "getAll", "openCursor"]) {
      const real = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (key) {
        window.keysRead.push(key?.lower ?? key);
        return real.call(this, key);
      };
    }
  });
  await page.reload();
  await waitForText(page, /1\/205/);
  expect(await page.evaluate(() => window.keysRead.filter((key) => key !== ""))).toEqual(["game"]);
});

test("a replay is recorded from the menu, and can be saved", async () => {
  const page = await site.openProbe();
  await press(page, "1 o");
  await choose(page, "This game", "Record a replay");
  await waitForText(page, /keys ;/);
  await press(page, "7 o");
  const replay = await downloaded(page, () => choose(page, "Save replay"));
  const events = JSON.parse(replay.toString()).events.map(([, event]) => event);
  expect(events.filter(({ type }) => type === "key")).toMatchObject([
    { code: 55, down: true },
    { code: 55, down: false },
  ]);
});

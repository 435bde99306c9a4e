/**
 * Bluetooth's delay and memory: `npm run bench -- bluetooth [delay|memory]`. The delay is of a Java game's round trip
 * between two profiles of Chromium, beside a bare WebSocket echo between the same pages through the same relay.
 */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { linkPhones } from "../../runtime/hosts/headless/network.ts";
import { radioJar, talker } from "../support/bluetooth.ts";
import { launchChromium, serveBuild, waitForText } from "../support/browser.ts";

const FRAME_MS = 1000 / 30;
const TRIPS = 200;
const MINUTES = 30;
/** More growth than this after the first five minutes is a leak. */
const FLAT_BYTES = 1 << 20;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Runs in a page. The second phone echoes, and the first gives the time of each trip. */
async function bareEcho({ digit, trips }) {
  const [own, other] = [digit, 3 - digit].map((each) => `${each}`.repeat(12));
  const socket = new WebSocket(`ws://${location.host}/relay`);
  const send = (request) => socket.send(JSON.stringify(request));
  const ping = () => send({ type: "transmit", segments: [[other, 0]] });
  const next = (type) =>
    new Promise((resolve) => {
      socket.onmessage = ({ data }) => JSON.parse(data).type === type && resolve();
    });
  socket.onopen = () =>
    send({ type: "enter", protocol: 1, code: "000001", mode: "meet", token: `${digit}`.repeat(64), address: own });
  await next("here");
  const times = [];
  while (times.length < trips) {
    if (digit === 1) await new Promise((resolve) => setTimeout(resolve, 33));
    const start = performance.now();
    if (digit === 1) ping();
    await next("segment");
    if (digit === 2) ping();
    times.push(performance.now() - start);
  }
  return times;
}

async function delay() {
  const [browser, site] = await Promise.all([launchChromium(), serveBuild()]);
  const trips = [];
  const open = async (role) => {
    const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
    page.on("console", (line) => trips.push(...(/trip (\d+)/.exec(line.text())?.slice(1).map(Number) ?? [])));
    // tsx wraps the functions inside `bareEcho` in calls of this helper.
    await page.addInitScript("globalThis.__name = (named) => named");
    await page.goto(site.url);
    await waitForText(page, /Double Mine/);
    const buffer = Buffer.from(radioJar("Talk", `Role: ${role}\nTask: ping\n`));
    await page.setInputFiles("input[type=file]", { name: "talk.jar", mimeType: "application/java-archive", buffer });
    return page;
  };
  try {
    const [server, client] = [await open("server"), await open("client")];
    await server.getByRole("button", { name: /^Host/ }).click();
    const [code] = (await server.getByText(/code \d{6}/).textContent()).match(/\d{6}/);
    await client.getByRole("button", { name: /^Join/ }).click();
    await client.getByLabel("Code").fill(code);
    await client.keyboard.press("Enter");
    await waitForText(client, /done/, 60_000);
    const [bare] = await Promise.all(
      [client, server].map((page, i) => page.evaluate(bareEcho, { digit: i + 1, trips: TRIPS })),
    );
    console.log("| Round trip, ms | Game | Bare echo | Added | Added, in frames |\n| --- | --: | --: | --: | --: |");
    for (const [name, share] of Object.entries({ Median: 0.5, "95th percentile": 0.95 })) {
      const [ours, theirs] = [trips, bare].map((times) => quantile(times, share));
      const figures = [ours, theirs, ours - theirs].map((ms) => ms.toFixed(1));
      console.log(`| ${name} | ${figures.join(" | ")} | ${((ours - theirs) / FRAME_MS).toFixed(2)} |`);
      if (!(ours - theirs <= 2 * FRAME_MS)) process.exitCode = 1;
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

async function memory() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const phones = [await talker("server", { Task: "stream" }), await talker("client", { Task: "stream" })];
  // The watchdog would take most of the time.
  for (const phone of phones)
    phone._runner = (own, time, enough) => {
      own.runUntil(time, enough);
      return true;
    };
  linkPhones(...phones);
  const sizes = [];
  console.log("\n| Minutes of streaming | Numbers echoed | Heap and buffers, MB |\n| --: | --: | --: |");
  for (let minute = 5; minute <= MINUTES; minute += 5) {
    phones[1].advance(5 * 60_000);
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    sizes.push(heapUsed + arrayBuffers);
    console.log(
      `| ${minute} | ${phones[1].output.at(-1).replace("echoed ", "")} | ${(sizes.at(-1) / 1e6).toFixed(2)} |`,
    );
  }
  const isWhole = phones[1].output.slice(3).every((line) => line.startsWith("echoed"));
  if (!isWhole || sizes.at(-1) - sizes[0] > FLAT_BYTES) process.exitCode = 1;
}

const [only] = process.argv.slice(2);
if (only !== "memory") await delay();
if (only !== "delay") await memory();

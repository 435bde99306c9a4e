import { rolldown } from "rolldown";
import { afterAll, describe, expect, test } from "vitest";
import { readClip, toneClip } from "../../runtime/formats/sound/clip.ts";
import "../../runtime/parts/smaf.ts";
import { classesOf } from "../apis/makers.ts";
import { ORGAN_SCORE } from "../formats/sound/smaf-files.ts";
import { END, fixture, midi, sineWav } from "../formats/sound/support.ts";
import { launchChromium } from "../support/browser.ts";
import { jarFile, pick, press, usePhone } from "../support/player.ts";
import { probeCart } from "../support/probe-cart.ts";

const ORGAN_A = midi([[0, 0xc0, 16, 0, 0x90, 69, 127, 0x83, 0, 69, 0, ...END]]);
const PATIENCE = { timeout: 15_000 };

/** Runs in the page: listens to whatever reaches the loudspeaker, and counts pieces of sound and timers. */
function tap() {
  window.probe = { pieces: 0, timers: 0, hear: () => ({ level: 0, hertz: 0 }) };
  const wrap = (owner, name, before) => {
    const original = owner[name];
    owner[name] = function (...args) {
      before.apply(this, args);
      return original.apply(this, args);
    };
  };
  wrap(AudioBufferSourceNode.prototype, "start", () => probe.pieces++);
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) wrap(window, name, () => probe.timers++);
  wrap(AudioNode.prototype, "connect", function (target) {
    if (!(target instanceof AudioDestinationNode)) return;
    const analyser = new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 });
    this.connect(analyser);
    probe.context = this.context;
    probe.hear = () => {
      const [wave, spectrum] = [new Float32Array(8192), new Float32Array(4096)];
      analyser.getFloatTimeDomainData(wave);
      analyser.getFloatFrequencyData(spectrum);
      const hertz = (spectrum.indexOf(Math.max(...spectrum)) * this.context.sampleRate) / 8192;
      return { level: Math.max(...wave), hertz: Math.round(hertz / 20) * 20 };
    };
  });
}

const hear = (page, what) => expect.poll(() => page.evaluate((key) => probe.hear()[key], what), PATIENCE);

describe("the speaker", async () => {
  const browser = await launchChromium(["--autoplay-policy=document-user-activation-required"]);
  afterAll(() => browser.close());
  // The AMR decoder is a module of its own, and is tested in the page below.
  const bundle = await rolldown({
    input: "runtime/hosts/browser/audio/speaker.ts",
    transform: { define: { "import.meta": "{}" } },
  });
  const [{ code }] = (await bundle.generate({ format: "iife", name: "audio", codeSplitting: false })).output;

  /** Playwright's `evaluate` counts as a gesture, so what must happen before one goes in `script`. */
  async function open(script = "") {
    const page = await browser.newPage();
    const body = `<script>(${tap})();${code};speaker = audio.createSpeaker();${script}</script>`;
    await page.route("http://phone.test/", (route) => route.fulfill({ contentType: "text/html", body }));
    const ready = script && page.waitForEvent("console", (message) => message.text() === "ready");
    await page.goto("http://phone.test/");
    await ready;
    return page;
  }

  const loop = (clip, id = 1) => ({ type: "play", id, clip, from: 0, loops: -1, volume: 100 });
  const play = (page, command) => page.evaluate((sent) => speaker.play(sent), command);
  const A = toneClip([[69, 5000, 100]]);

  test.each([
    ["a tone", { type: "tone", note: 81, ms: 20_000, volume: 100 }, 880],
    ["a tone sequence", loop(A), 440],
    ["PCM", loop(readClip(sineWav(500, 100))), 500],
    ["MP3", loop(readClip(fixture("mpeg1.mp3"))), 440],
    ["MIDI", loop(readClip(ORGAN_A)), 440],
    ["SMAF", loop(readClip(ORGAN_SCORE)), 440],
  ])("%s is heard at its pitch until a reset", async (_, command, hertz) => {
    const page = await open();
    await play(page, command);
    await hear(page, "hertz").toBe(hertz);
    await page.evaluate(() => speaker.reset());
    await hear(page, "level").toBe(0);
    await page.close();
  });

  test("the sound's volume, the page's volume, mute and pause all apply", async () => {
    const page = await open();
    await play(page, loop(readClip(sineWav(500, 100))));
    const peak = 100 / 128;
    await hear(page, "level").toBeCloseTo(peak, 2);
    await play(page, { type: "volume", id: 1, volume: 50 });
    await page.evaluate(() => speaker.setVolume(0.5));
    await hear(page, "level").toBeCloseTo(peak / 4, 2);
    await page.evaluate(() => speaker.setMuted(true));
    await hear(page, "level").toBe(0);
    await page.evaluate(() => [speaker.setPaused(true), speaker.setMuted(false)]);
    await expect.poll(() => page.evaluate(() => probe.context.state), PATIENCE).toBe("suspended");
    await page.evaluate(() => speaker.setPaused(false));
    await hear(page, "level").toBeCloseTo(peak / 4, 2);
    await page.close();
  });

  test("loud sounds together stay within full scale", async () => {
    const page = await open();
    for (const hertz of [500, 700, 900]) await play(page, loop(readClip(sineWav(hertz, 100)), hertz));
    await hear(page, "level").toBeCloseTo(1, 2);
    await page.close();
  });

  test("effects from before the first key press are dropped, and music joins in", async () => {
    const page = await open(`
      for (let i = 0; i < 5; i++) speaker.play({ type: "tone", note: 90, ms: 100, volume: 100 });
      speaker.play(${JSON.stringify({ ...loop(A), volume: 50 })});
      setTimeout(() => {
        probe.before = [probe.context.state, probe.pieces];
        probe.context.addEventListener("statechange", () => (probe.atUnlock ??= probe.pieces));
        console.log("ready");
      }, 400);`);
    await page.keyboard.press("Enter");
    await hear(page, "hertz").toBe(440);
    // A long sound has three pieces queued, and each effect would have added one.
    expect(await page.evaluate(() => [probe.before, probe.atUnlock])).toEqual([["suspended", 0], 3]);
    await page.close();
  });

  test("it sets no timer, lets the device sleep after the last sound, and wakes it for the next", async () => {
    const page = await open();
    await play(page, { type: "tone", note: 69, ms: 1000, volume: 100 });
    await hear(page, "hertz").toBe(440);
    await expect.poll(() => page.evaluate(() => probe.context.state), { timeout: 40_000 }).toBe("suspended");
    await play(page, loop(toneClip([[81, 5000, 100]])));
    await hear(page, "hertz").toBe(880);
    expect(await page.evaluate(() => probe.timers)).toBe(0);
    await page.close();
  });
});

describe("the page", () => {
  const site = usePhone();

  test("a cartridge's MIDI music loads the synthesiser, plays, and ends with the game", async () => {
    const manifest = "MIDlet-Name: Probe\nMIDlet-Vendor: Tests\nCandybar-Format: 1\nCandybar-Parts: media\n";
    const body = `onKey = (code) => {
      const player = api.Manager.createPlayer("resource:/a.mid");
      player.setLoopCount(-1);
      if (code === 49) player.start();
    };`;
    const page = await site.openProbe(
      { before: (blank) => blank.addInitScript(tap) },
      probeCart({ body, files: { "a.mid": ORGAN_A, "META-INF/MANIFEST.MF": Buffer.from(manifest) } }),
    );
    const synthesiser = page.waitForRequest(/midi-source/);
    await press(page, "Digit1");
    await synthesiser;
    await hear(page, "hertz").toBe(440);
    await page.getByRole("button", { name: /^End/i }).click();
    await hear(page, "level").toBe(0);
  });

  test.each([
    ["SMAF", ORGAN_SCORE, "smaf-decoder", "amr-decoder"],
    ["AMR", fixture("narrow.amr"), "amr-decoder", "smaf-decoder"],
  ])("a Samsung game's %s is heard, and the other decoder is not fetched", async (_, sound, needed, other) => {
    const fetched = [];
    const page = await site.open({ before: (blank) => blank.addInitScript(tap) });
    page.on("request", (request) => fetched.push(request.url()));
    const files = { ...classesOf("Samsung"), sound };
    await pick(page, jarFile("game_e700.jar", "MIDlet-1: Sound, , makers.Samsung\n", files));
    await expect.poll(() => fetched.join(), PATIENCE).toContain(needed);
    await press(page, "Digit1");
    await hear(page, "hertz").toBe(440);
    expect(fetched.join()).not.toContain(other);
  });
});

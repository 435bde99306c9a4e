/** Debugging under `candybar dev`. */
import { afterAll, expect, onTestFinished, test } from "vitest";
import { launchChromium, waitForText } from "../support/browser.ts";
import { MANIFEST, workspace } from "../support/cli.ts";
import { notice, screenText } from "../support/player.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

const source = (
  title,
  onZero = "return",
) => `import { Canvas, Display, type Graphics, MIDlet, Random, type Task, Thread } from "candybar";
class Screen extends Canvas {
  ticks = 0;
  keys = "";
  dice = new Random();
  keyPressed(code: number) {
    this.keys += " " + this.ticks + "/" + this.dice.nextInt(1000);
    if (code === Canvas.KEY_NUM0) ${onZero};
  }
  paint(g: Graphics) {
    g.setColor(0xffffff);
    g.fillRect(0, 0, 176, 208);
    g.setColor(0);
    g.drawString("${title}" + this.keys + ".", 0, 0, 0);
  }
  *run(): Task {
    for (;; this.ticks++) {
      this.repaint();
      yield* Thread.sleep(50);
    }
  }
}
export default class extends MIDlet {
  startApp() {
    const screen = new Screen();
    Display.getDisplay(this).setCurrent(screen);
    new Thread(screen).start();
  }
  pauseApp() {}
  destroyApp() {}
}`;

async function develop(main) {
  const here = workspace({ "MANIFEST.MF": MANIFEST, "main.ts": main });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  onTestFinished(() => page.close());
  await page.goto(await here.serve("dev"));
  await waitForText(page, /First/);
  const shows = (id, pattern) => page.locator(id).filter({ hasText: pattern }).waitFor();
  return { here, page, shows };
}

test("a save shows type errors, and the same keys lead back to the same game, even past a broken build", async () => {
  const { here, page, shows } = await develop(source("First"));
  await shows("#types", /^No errors$/);
  await page.keyboard.press("Enter", { delay: 100 });
  await page.keyboard.press("Enter", { delay: 100 });
  await waitForText(page, /First \S+ \S+\./);
  const before = await screenText(page);

  here.write("main.ts", "let = = 1;");
  await shows("#log", /main.ts:1/);
  here.write("main.ts", source("Second", 'this.ticks = "none"'));
  await shows("#moment", /led back/);
  await waitForText(page, /Second \S+ \S+\./);
  expect(await screenText(page)).toBe(before.replace("First", "Second"));
  await shows("#types", /main.ts:8:\d+: Type 'string' is not assignable/);

  await page.getByRole("button", { name: "Start again" }).click();
  await waitForText(page, /Second\./);
});

test("a paused game steps a frame at a time with a key held, and a save returns to that frame", async () => {
  const { here, page, shows } = await develop(source("First"));
  await page.keyboard.press(".");
  await shows("#moment", /Paused at frame/);
  const frame = Number(/\d+/.exec(await page.locator("#moment").textContent()));
  await page.locator("#transport select").selectOption("fire");
  for (const next of [frame + 1, frame + 2]) {
    await page.getByRole("button", { name: "Step" }).click();
    await shows("#moment", `Paused at frame ${next},`);
  }
  await waitForText(page, /First \S+\./);
  const before = await screenText(page);

  here.write("main.ts", source("Second"));
  await waitForText(page, /Second \S+\./);
  await shows("#moment", `Paused at frame ${frame + 2},`);
  expect(await screenText(page)).toBe(before.replace("First", "Second"));
});

test("a hang names its line, and a save that mends it goes on from there", async () => {
  const { here, page } = await develop(source("First", "while (this.keys) this.ticks++"));
  await page.keyboard.press("0");
  await notice(page, "The game has hung at main.ts:8.").waitFor();
  here.write("main.ts", source("Second"));
  await waitForText(page, /Second \S+\./);
});

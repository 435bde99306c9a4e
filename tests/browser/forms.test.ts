import { expect, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { jarFile, pick, press, screenText, usePhone } from "../support/player.ts";

const MANIFEST = "MIDlet-Name: Survey\nMIDlet-Vendor: Tests\nCandybar-Format: 1\nCandybar-Parts: forms\n";
const SCRIPT = `
const { Choice, ChoiceGroup, Command, Display, Form, List, MIDlet, TextField } = require("candybar");
exports.default = class extends MIDlet {
  startApp() {
    const name = new TextField("Name", "", 20, TextField.ANY);
    const level = new ChoiceGroup("Level", Choice.EXCLUSIVE, ["Easy", "Hard"], null);
    const form = new Form("Survey", [name, level]);
    const answer = () => [name.getString() + " on " + level.getString(level.getSelectedIndex())];
    form.addCommand(new Command("Done", Command.OK, 1));
    form.setCommandListener({
      commandAction: () => Display.getDisplay(this).setCurrent(new List("Thanks", List.IMPLICIT, answer(), null)),
    });
    Display.getDisplay(this).setCurrent(form);
  }
  pauseApp() {}
};`;

const site = usePhone();

test("a form is filled in from a real keyboard, which types only while a field has the focus", async () => {
  const page = await site.open();
  await pick(page, jarFile("survey.cart", MANIFEST, { "main.js": new TextEncoder().encode(SCRIPT) }));
  await waitForText(page, /Name/);
  await page.keyboard.type("Zoe 22");
  await press(page, "Backspace ArrowDown ArrowDown Enter");
  await expect.poll(() => screenText(page)).not.toContain("abc");
  await press(page, "x ArrowUp ArrowUp Enter");
  await waitForText(page, /Thanks/);
  expect(await screenText(page)).toContain("Zoe 2 on Hard");
});

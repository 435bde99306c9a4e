/** A cartridge that says on its screen what it hears, and counts and saves the presses of fire. */
import { strToU8, zipSync } from "fflate";

const script = (body) => `
const api = require("candybar");
const { Display, FullCanvas, MIDlet, RecordStore, System, Thread } = api;
const lines = { count: 0, held: "", keys: "", pen: "" };
const held = new Set();
let onKey = () => {};
let canvas;
const say = (name, value) => { lines[name] = value; canvas.repaint(); };
const store = () => RecordStore.openRecordStore("count", true);
class Probe extends FullCanvas {
  paint(g) {
    g.setColor(0x336699);
    g.fillRect(0, 0, 999, 999);
    g.setColor(0xffffff);
    Object.entries(lines).forEach(([name, value], row) => g.drawString(name + " " + value + ";", 0, row * 15, 0));
  }
  keyPressed(code) {
    say("held", [...held.add(code)].sort().join());
    say("keys", (lines.keys + " " + code).trim().slice(-20));
    if (code === -5) {
      const bytes = Int8Array.of(++lines.count);
      store().getNumRecords() ? store().setRecord(1, bytes, 0, 1) : store().addRecord(bytes, 0, 1);
    }
    onKey(code);
  }
  keyReleased(code) { held.delete(code); say("held", [...held].sort().join()); }
  pointerPressed(x, y) { say("pen", "down " + x + "," + y); }
  pointerReleased(x, y) { say("pen", "up " + x + "," + y); }
  pointerSecondary(x, y) { say("pen", "secondary " + x + "," + y); }
}
exports.default = class extends MIDlet {
  startApp() {
    if (canvas) return say("life", "resumed");
    canvas = new Probe();
    if (store().getNumRecords()) lines.count = store().getRecord(1)[0];
    Display.getDisplay(this).setCurrent(canvas);
    ${body}
  }
  pauseApp() { System.out.println("paused"); }
};`;

/** `body` runs in `startApp`. It may call `say(name, value)`, and set `onKey`. The result suits `setInputFiles`. */
export function probeCart({
  name = "Probe",
  vendor = "Tests",
  version = "1.0",
  body = "",
  parts = "",
  files = {},
} = {}) {
  const manifest = `MIDlet-Name: ${name}\nMIDlet-Vendor: ${vendor}\nMIDlet-Version: ${version}\nCandybar-Format: 1\nCandybar-Parts: ${parts}\n`;
  const zip = zipSync({ "META-INF/MANIFEST.MF": strToU8(manifest), "main.js": strToU8(script(body)), ...files });
  return { name: "probe.cart", mimeType: "application/zip", buffer: Buffer.from(zip) };
}

/** The screens that bring two phones together: LINK's menu, typing a code, and waiting with one. */
import { type Graphics, Link } from "candybar";
import type { App } from "../app.ts";
import { CLEAR, digit, direction, isFire } from "../keys.ts";
import type { Page } from "../pages.ts";
import { bevel, fill, LARGE, MIDDLE, write, writeMessage } from "../paint.ts";
import { Scene, type SoftKeys } from "../scene.ts";
import { TICK } from "../sound.ts";
import type { Series } from "./series.ts";

export const LINK_HELP: Page = [
  "LINK",
  "Play a friend on another device. One picks HOST. The other scans the code, or picks JOIN and types " +
    "it.\n\nThe match goes on after a lost signal.",
];

const CODE_DIGITS = 6;
const BOX_WIDTH = 24;

const QR_TOP = 25;
const QR_SIDE = 138;
/** The light border that a camera needs, in modules. */
const QR_MARGIN = 2;

/** Starts a series of rounds over a link. */
type Connect = (link: Link) => Series;

export function showLinkMenu(app: App, connect: Connect): void {
  app.menu({
    title: "LINK",
    text: "Play a friend on another device.",
    items: [
      { label: "HOST", act: () => app.open(new Lobby(app, connect(Link.host()))) },
      { label: "JOIN", act: () => app.open(new CodeEntry(app, connect)) },
    ],
  });
}

/** Shows how a link stands until its first round begins. */
export class Lobby extends Scene<App> {
  readonly #series: Series;

  constructor(app: App, series: Series) {
    super(app);
    this.#series = series;
  }

  override softKeys(): SoftKeys {
    const act = (): void => {
      this.#series.close();
      this.app.close();
    };
    return [null, { label: this.#series.isOpen ? "Cancel" : "Back", act }];
  }

  override key(key: number): void {
    if (isFire(key) && !this.#series.isOpen) this.app.close();
  }

  override paint(g: Graphics): void {
    const { state, text, code, qr } = this.#series.status;
    const isWaiting = state === "waiting";
    const hasPicture = isWaiting && qr.length > 0;
    this.app.paintBackdrop(g, isWaiting ? `CODE ${code}` : "LINK");
    if (hasPicture) paintQr(g, qr);
    writeMessage(g, text || "Connecting...", hasPicture ? QR_TOP + QR_SIDE + 3 : 80, this.app.look);
  }
}

function paintQr(g: Graphics, rows: readonly string[]): void {
  const scale = Math.floor(QR_SIDE / (rows.length + 2 * QR_MARGIN));
  const inset = (QR_SIDE - rows.length * scale) >> 1;
  const left = MIDDLE - QR_SIDE / 2;
  fill(g, 0xffffff, left, QR_TOP, QR_SIDE, QR_SIDE);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === "1") fill(g, 0, left + inset + x * scale, QR_TOP + inset + y * scale, scale, scale);
    }
  });
}

/** Joins as soon as the last digit is typed. */
class CodeEntry extends Scene<App> {
  readonly #connect: Connect;
  #code = "";

  constructor(app: App, connect: Connect) {
    super(app);
    this.#connect = connect;
  }

  override softKeys(): SoftKeys {
    return [null, this.#code ? { label: "Clear", act: () => this.key(CLEAR, false) } : this.app.back];
  }

  override key(key: number, repeated: boolean): void {
    if (repeated) return;
    if (digit(key) >= 0) this.#code += digit(key);
    else if (key === CLEAR || direction(key)?.[0] === -1) this.#code = this.#code.slice(0, -1);
    else return;
    this.app.sound(TICK);
    if (this.#code.length < CODE_DIGITS) return;
    this.app.open(new Lobby(this.app, this.#connect(Link.join(this.#code))));
    this.#code = "";
  }

  override paint(g: Graphics): void {
    const { look } = this.app;
    this.app.paintBackdrop(g, "JOIN");
    writeMessage(g, "Type your friend's code.", 66, look);
    for (let at = 0; at < CODE_DIGITS; at++) {
      const x = MIDDLE + (at - CODE_DIGITS / 2) * BOX_WIDTH + 1;
      bevel(g, look.panel, x, 94, BOX_WIDTH - 2, 28, true);
      if (at < this.#code.length) write(g, this.#code[at], x + BOX_WIDTH / 2 - 1, 99, look.ink, LARGE);
      if (at === this.#code.length) fill(g, look.accent, x + 4, 116, BOX_WIDTH - 10, 2);
    }
  }
}

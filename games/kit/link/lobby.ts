/** The screens that bring two phones together: LINK's menu, typing a code, and waiting with one. */
import { type Graphics, Link } from "candybar";
import type { App } from "../app.ts";
import { DigitEntry, type EntryPlan } from "../digit-entry.ts";
import { isFire } from "../keys.ts";
import type { Page } from "../pages.ts";
import { FOOT, fill, LEFT, MIDDLE, SMALL, write, writeMessage } from "../paint.ts";
import { Scene, type SoftKeys } from "../scene.ts";
import type { Series } from "./series.ts";

export const LINK_HELP: Page = [
  "LINK",
  "Play a friend on another device. One picks HOST. The other scans the code, or picks JOIN and types " +
    "it.\n\nThe match goes on after a lost signal.",
];

const CODE_DIGITS = 6;
const HOW_TO_JOIN = "picks LINK, JOIN and types the code.";

const QR_TOP = 23;
const QR_SIDE = 138;
/** The light border that a camera needs, in modules. */
const QR_MARGIN = 2;

/** `enter` starts a series of rounds over a link, and opens its lobby. */
export function showLinkMenu(app: App, enter: (link: Link) => void): void {
  const code: EntryPlan = {
    title: "JOIN",
    text: "Type your friend's code.",
    least: CODE_DIGITS,
    most: CODE_DIGITS,
    take: (digits) => enter(Link.join(digits)),
  };
  app.menu({
    title: "LINK",
    text: "Play a friend on another device.",
    items: [
      { label: "HOST", act: () => enter(Link.host()) },
      { label: "JOIN", act: () => app.open(new DigitEntry(app, code)) },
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

  speech(): string[] {
    const { state, text, code } = this.#series.status;
    return [text, state === "waiting" ? `The code is ${[...code].join(" ")}. Your friend ${HOW_TO_JOIN}` : ""];
  }

  override paint(g: Graphics): void {
    const { app } = this;
    const { state, text, code, qr } = this.#series.status;
    const isWaiting = state === "waiting";
    app.paintBackdrop(g, isWaiting ? `CODE ${code}` : "LINK");
    if (isWaiting && qr.length > 0) {
      paintQr(g, qr);
      writeMessage(g, `Your friend scans this, or ${HOW_TO_JOIN}`, QR_TOP + QR_SIDE + 3, app.look);
      write(g, text, 4, FOOT + 1, app.look.accent, SMALL, LEFT);
    } else {
      writeMessage(g, isWaiting ? `Your friend ${HOW_TO_JOIN}\n\n${text}` : text || "Connecting...", 64, app.look);
    }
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

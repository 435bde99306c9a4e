/** Draws the menu of games: a dusk sky, a status bar, and a row with an icon for each game. */
import { Font, Graphics, Image, RecordStore } from "candybar";
import { ICON_STORE } from "./protocol.ts";

export const LIST_TOP = 27;
export const ROW_HEIGHT = 27;
export const VISIBLE_ROWS = 6;
export const BAR_TOP = 191;

const WIDTH = 176;
const HEIGHT = 208;
const ICON_ROOM = 28;
const NAME_LEFT = 38;
const NAME_ROOM = 128;
const DIGIT_WIDTH = 6;
const WHITE = 0xffffff;
const NIGHT = 0x0b1530;
const PALE = 0x9cd2ff;
const INK = 0x241302;
const LEFT = Graphics.TOP | Graphics.LEFT;
const RIGHT = Graphics.TOP | Graphics.RIGHT;

function setFont(g: Graphics, style: number, size: number): void {
  g.setFont(Font.getFont(Font.FACE_SYSTEM, style, size));
}

function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    (((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Everything but the rows. `selected` counts games, so it is -1 on the row that finds one. */
export function paintFrame(g: Graphics, selected: number, games: number, top: number, rows: number): void {
  for (let y = 0; y < HEIGHT; y++) {
    g.setColor(y < LIST_TOP - 3 ? mix(0x2f4f8a, NIGHT, y / LIST_TOP) : mix(0x142a5c, 0x2a62b0, y / HEIGHT));
    g.fillRect(0, y, WIDTH, 1);
  }
  // Two swells of light behind the list.
  g.setColor(0x2b60b0);
  g.fillArc(20, 128, 300, 220, 0, 360);
  g.setColor(0x316dc0);
  g.fillArc(-130, 160, 280, 160, 0, 360);

  // Signal and battery, as the phone has them: ladders at either edge.
  g.setColor(PALE);
  for (let step = 0; step < 5; step++) {
    g.fillRect(3, 3 + step * 4, 7 - step, 3);
    g.fillRect(WIDTH - 10 + step, 3 + step * 4, 7 - step, 3);
  }
  g.setColor(WHITE);
  setFont(g, Font.STYLE_BOLD, Font.SIZE_LARGE);
  g.drawString("Games", 16, 3, LEFT);
  g.setColor(PALE);
  setFont(g, Font.STYLE_PLAIN, Font.SIZE_SMALL);
  if (selected >= 0 && selected < games) g.drawString(`${selected + 1}/${games}`, WIDTH - 16, 6, RIGHT);
  if (rows > VISIBLE_ROWS) {
    const track = VISIBLE_ROWS * ROW_HEIGHT;
    const thumb = Math.max(10, (track * VISIBLE_ROWS) / rows);
    g.fillRect(WIDTH - 2, LIST_TOP + ((track - thumb) * top) / (rows - VISIBLE_ROWS), 2, thumb);
  }

  g.setColor(NIGHT);
  g.fillRect(0, BAR_TOP, WIDTH, HEIGHT - BAR_TOP);
  g.setColor(WHITE);
  setFont(g, Font.STYLE_BOLD, Font.SIZE_MEDIUM);
  g.drawString(selected < 0 ? "Find" : selected < games ? "Options" : "Add", 4, BAR_TOP + 1, LEFT);
  g.drawString("Settings", WIDTH - 4, BAR_TOP + 1, RIGHT);
}

/** The line under the games that were played lately. */
export function paintRule(g: Graphics, y: number): void {
  g.setColor(PALE);
  g.fillRect(8, y, WIDTH - 16, 1);
}

/** The row before the first game finds one, and the row after the last adds one. Neither has a name. */
export function paintRow(
  g: Graphics,
  game: number,
  name: string | undefined,
  builds: number,
  y: number,
  selected: boolean,
): void {
  if (selected) {
    g.setColor(0xff9a3c);
    g.fillRoundRect(3, y, WIDTH - 6, ROW_HEIGHT, 8, 8);
    g.setColor(0xffb160);
    g.fillRoundRect(4, y + 1, WIDTH - 8, ROW_HEIGHT >> 1, 6, 6);
  }
  const middle = y + (ROW_HEIGHT >> 1);
  const icon = name === undefined ? null : readIcon(game);
  g.setColor(selected ? INK : WHITE);
  if (icon) {
    g.setClip(6, y, ICON_ROOM, ROW_HEIGHT);
    g.drawImage(icon, 20, middle, Graphics.HCENTER | Graphics.VCENTER);
    g.setClip(0, 0, WIDTH, HEIGHT);
  } else if (game < 0) {
    g.drawArc(11, middle - 9, 12, 12, 0, 360);
    g.drawLine(22, middle + 2, 28, middle + 8);
  } else {
    g.drawRoundRect(10, middle - 10, 20, 20, 8, 8);
    if (name === undefined) {
      g.fillRect(15, middle, 11, 1);
      g.fillRect(20, middle - 5, 1, 11);
    } else {
      g.fillTriangle(17, middle - 5, 17, middle + 5, 25, middle);
    }
  }
  const count = builds > 1 ? ` ×${builds}` : "";
  const room = NAME_ROOM - count.length * DIGIT_WIDTH;
  setFont(g, selected ? Font.STYLE_BOLD : Font.STYLE_PLAIN, Font.SIZE_MEDIUM);
  const label = name ?? (game < 0 ? "Find a game" : "Add a game");
  g.drawString(shorten(label, g.getFont(), room), NAME_LEFT, middle - 7, LEFT);
  setFont(g, Font.STYLE_PLAIN, Font.SIZE_SMALL);
  if (count) g.drawString(count, NAME_LEFT + NAME_ROOM, middle - 6, RIGHT);
}

/** Decoded for each paint, which is quick at this size, so that a long list costs no more than a short one. */
function readIcon(game: number): Image | null {
  try {
    const store = RecordStore.openRecordStore(ICON_STORE, false);
    const png = store.getRecord(game + 1);
    store.closeRecordStore();
    return png && Image.createImage(png, 0, png.length);
  } catch {
    return null;
  }
}

function shorten(name: string, font: Font, room: number): string {
  let text = name.slice(0, NAME_ROOM);
  if (font.stringWidth(text) <= room) return text;
  while (font.stringWidth(`${text}..`) > room) text = text.slice(0, -1);
  return `${text}..`;
}

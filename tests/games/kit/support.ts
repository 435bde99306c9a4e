/** Two tiny games for testing the kit. */
import { Thread } from "candybar";
import { fill, write } from "../../../games/kit/paint.ts";
import { Shell } from "../../../games/kit/shell.ts";
import { TimedPlay } from "../../../games/kit/timed-play.ts";
import { UndoMatch } from "../../../games/kit/undo-match.ts";

export const BAR = 0xf0a020;
const look = {
  ink: 0xffffff,
  accent: 0xffff00,
  bar: BAR,
  barInk: 0x000001,
  panel: 0x202020,
  backdrop: (g) => fill(g, 0, 0, 0, 176, 208),
  logo() {},
  poster() {},
};

const help = () => [
  ["FIRST", "One page."],
  ["SECOND", Array.from({ length: 14 }, (_, line) => `line ${line}`).join("\n")],
];

const options = [
  { key: "size", label: "SIZE", range: () => [3, 5], initial: 4 },
  { key: "pace", label: "PACE", names: ["SLOW", "FAST"] },
];

/** Each of 400 cells can be taken once, and the game ends with the fifth. */
const taking = {
  start: ([, ...rest]) => {
    if (rest.length > 0) throw new RangeError("The game has no options");
    return [];
  },
  play: (taken, cell) => (cell >= 0 && cell < 400 && !taken.includes(cell) ? [...taken, cell] : null),
  isOver: (taken) => taken.length === 5,
  turn: (taken) => taken.length % 2,
  /** The parity of the last cell names the winner, and cell 0 draws. */
  winner: (taken) => (taken[4] ? taken[4] % 2 : null),
};

/** Cells of 10 px from (0,0), in a window of 10x10 that starts at (5,5), with the cursor at (10,10). */
const LAYOUT = { x: 0, y: 0, cell: 10, columns: 20, rows: 20, window: [10, 10] };

function paintFacts(g, play, ...more) {
  fill(g, 0, 0, 0, 176, 208);
  const { cursor, left, top } = play.board;
  [`taken ${play.state}.`, `cursor ${cursor} window ${left},${top}`, ...more].forEach((fact, row) => {
    write(g, fact, 88, 120 + row * 14, 0xffffff);
  });
}

class SoloScreen extends TimedPlay {
  marks = [];
  paint(g) {
    paintFacts(g, this, `${Math.floor(this.elapsed / 1000)} s`, `marks ${this.marks}.`);
  }
  scores = () => [["SCORES", "None"]];
  layout = () => LAYOUT;
  result = () => ({ title: "ALL TAKEN" });
  isTimed = () => true;
  describe = () => "";
  report = () => [];
  mark(cell) {
    this.marks.push(cell);
  }
  moved() {
    super.moved();
    this.animate(500);
  }
}

class DuelScreen extends UndoMatch {
  paint(g) {
    paintFacts(g, this, this.status, `top ${this.board.place(0)[1]}`);
    this.paintNotes(g);
  }
  describe = () => "";
  seatName = (seat) => ["One", "Two"][seat];
  layout = () => LAYOUT;
  twin = () => new DuelScreen(this.app, taking);
  result = () => ({ title: "OVER", text: this.status });
  rightKey = () => (this.canUndo ? { label: "Undo", act: () => this.undo() } : null);
  /** Takes a second at Hard, and picks an odd cell below 100. */
  *think(taken, level, random) {
    for (let slice = 0; slice < level * 100; slice++) yield* Thread.sleep(5);
    for (;;) {
      const cell = random.nextInt(50) * 2 + 1;
      if (!taken.includes(cell)) return cell;
    }
  }
}

const shell = (Screen) =>
  class extends Shell {
    game = () => ({ look, help, options, play: (app) => new Screen(app, taking) });
  };

export const Solo = shell(SoloScreen);
export const Duel = shell(DuelScreen);

/** The line of the screen that starts with `word`, without that word. */
export const fact = (phone, word) =>
  phone
    .text()
    .find((line) => line.startsWith(`${word} `))
    ?.slice(word.length + 1);

/** The playing screen of Bones in Eggs. */
import { type Graphics, Random } from "candybar";
import type { App } from "../kit/app.ts";
import type { Layout } from "../kit/board.ts";
import { COVERED } from "../kit/mines/field.ts";
import { minesLeft, type Sweep, safeCellsOpen } from "../kit/mines/sweep.ts";
import { SweepPlay, type SweepSounds, seconds } from "../kit/mines/sweep-play.ts";
import type { Page } from "../kit/pages.ts";
import { FOOT, MIDDLE, write } from "../kit/paint.ts";
import type { Action } from "../kit/scene.ts";
import { Crate, LAYOUT } from "./crate.ts";
import { SHELLS } from "./sprites.ts";

const EGGS = LAYOUT.columns * LAYOUT.rows;
const BONES = 25;
const CLEAN_EGGS = EGGS - BONES;
const SCORES = "eggs";

const SOUNDS: SweepSounds = {
  open: [96, 12, 67, 25],
  spread: [96, 12, 67, 25, 93, 12, 71, 25, 98, 12, 74, 25, 100, 12, 79, 40],
  flag: [81, 35, 0, 20, 81, 35],
  unflag: [74, 45],
  lost: [40, 70, 0, 50, 71, 45, 65, 45, 70, 45, 64, 45, 69, 45, 63, 45, 51, 300],
};

/** The share of an opening's animation for which the hammer is down. */
const BLOW = 0.45;

export class CrateScreen extends SweepPlay {
  readonly #crate = new Crate();
  /** Each egg's colour. It comes from the round's seed, so it lasts through paints and reloads. */
  #shells: number[] = [];
  /** Whether the player has put the hammer down and taken up signs. */
  #holdsSigns = false;

  constructor(app: App) {
    super(app, SOUNDS, { covered: "egg", flag: "sign", mine: "bone" });
  }

  scores(): Page[] {
    const get = (name: string): number => this.app.scores.get(`${SCORES}.${name}`);
    const rows = [
      `Best time\t${get("won") ? `${seconds(get("ms"))} s` : "-"}`,
      `Most eggs\t${get("most")} of ${CLEAN_EGGS}`,
      "",
      `Crates opened\t${get("played")}`,
      `Crates cleared\t${get("won")}`,
      `Eggs smashed\t${get("smashed")}`,
    ];
    return [["SCORES", rows.join("\n")]];
  }

  override newSetup(): number[] {
    return [...super.newSetup(), LAYOUT.columns, LAYOUT.rows, BONES];
  }

  override begin(setup: readonly number[]): void {
    // A crate from a save of the first release has eggs that no move has counted yet.
    if (this.inProgress) this.#countEggs();
    super.begin(setup);
  }

  paint(g: Graphics): void {
    const { app, board, state, origin, progress } = this;
    const crate = this.#crate;
    crate.paint(g, minesLeft(state), this.clock, this.isButtonDown);
    board.paint(
      g,
      (cell, x, y) => crate.paintNest(g, this.face(cell), this.#shells[cell], x, y),
      () => {
        if (progress < 1 && origin >= 0) crate.paintShards(g, this.#shells[origin], ...board.place(origin), progress);
      },
    );
    app.paintFoot(g);
    const isDown = board.isPressed || (progress < BLOW && origin === board.cursor);
    if (this.inProgress || isDown) crate.paintTool(g, ...board.place(board.cursor), this.#isSigning, isDown);
    write(g, `${CLEAN_EGGS - safeCellsOpen(state)} to go`, MIDDLE, FOOT + 1, app.look.accent);
  }

  protected layout({ view }: Sweep): Layout {
    if (view.width !== LAYOUT.columns || view.height !== LAYOUT.rows)
      throw new RangeError("The crate has another size");
    return LAYOUT;
  }

  protected scoreKey(): string {
    return SCORES;
  }

  protected details(): string[] {
    if (this.state.outcome === "won") return [`All ${CLEAN_EGGS} clean eggs smashed`];
    return [`A bone! ${safeCellsOpen(this.state)} of ${CLEAN_EGGS} eggs`];
  }

  /** The hammer follows a pointer to the label, so for a pointer the label changes the tool. */
  protected override rightKey(): Action {
    const act = (): void => {
      if (this.app.isPointing) this.#holdsSigns = !this.#holdsSigns;
      else this.mark(this.board.cursor);
    };
    return { label: this.#isSigning ? "Hammer" : "Sign", act };
  }

  protected override act(cell: number): void {
    if (this.#isSigning && this.state.view.cells[cell] === COVERED) this.mark(cell);
    else super.act(cell);
  }

  protected override began(): void {
    super.began();
    this.#holdsSigns = false;
    // Not the seed itself, or the colours would follow the numbers that placed the bones.
    const random = new Random(new Random(this.state.seed).nextLong());
    this.#shells = Array.from({ length: EGGS }, () => random.nextInt(SHELLS.length));
  }

  protected override moved(move: number, before: Sweep): void {
    super.moved(move, before);
    this.#countEggs();
  }

  get #isSigning(): boolean {
    return this.#holdsSigns && this.app.isPointing;
  }

  /** Eggs count as they are smashed, so that a crate which is given up counts too. `notes.eggs` have been counted. */
  #countEggs(): void {
    const { scores } = this.app;
    const smashed = safeCellsOpen(this.state);
    const fresh = smashed - (this.notes.eggs ?? 0);
    if (fresh <= 0) return;
    this.notes.eggs = smashed;
    scores.count(`${SCORES}.smashed`, fresh);
    if (smashed > scores.get(`${SCORES}.most`)) scores.set(`${SCORES}.most`, smashed);
  }
}

/** A game for two in which moves can be taken back. */
import { Match } from "./match.ts";

export abstract class UndoMatch<State> extends Match<State> {
  /** Whether `undo` would do anything. A move sent over a link stands. */
  get canUndo(): boolean {
    return !this.series && this.#undoPoint() >= 0;
  }

  /** Takes back the last move made with this phone's keys, and the phone's answers to it. */
  undo(): void {
    if (!this.canUndo) return;
    const count = this.#undoPoint();
    // A result that is taken back leaves the scores too.
    if (!this.inProgress && this.notes.counted) {
      this.tally(-1);
      this.notes.counted = 0;
    }
    this.aim(this.history.moves[count]);
    this.history.rewind(count);
    this.changed();
  }

  /** How many moves stand after an undo, or -1 if there is nothing to take back. */
  #undoPoint(): number {
    const { history, seat } = this;
    let count = history.moves.length - 1;
    while (count >= 0 && seat !== null && this.rules.turn(history.stateAt(count)) !== seat) count--;
    return count;
  }
}

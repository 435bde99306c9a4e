/** A round of a game as its setup and its moves. Saving, undo, review and link play all rest on this. */

/** A game's rules. They know nothing of screens, and never change a state that they are given. */
export interface Rules<State> {
  /** The opening position: the same for the same setup. Throws if a damaged save gives a setup that makes no sense. */
  start(setup: readonly number[]): State;
  /** The position after a move, or null if the move is not allowed. `move` may be any whole number. */
  play(state: State, move: number): State | null;
  isOver(state: State): boolean;
}

export class History<State> {
  readonly setup: readonly number[];
  readonly moves: number[] = [];
  state: State;
  readonly #rules: Rules<State>;

  constructor(rules: Rules<State>, setup: readonly number[]) {
    this.#rules = rules;
    this.setup = setup;
    this.state = rules.start(setup);
  }

  get isOver(): boolean {
    return this.#rules.isOver(this.state);
  }

  /** Makes a move if the rules allow it. */
  play(move: number): boolean {
    const next = this.isOver ? null : this.#rules.play(this.state, move);
    if (next === null) return false;
    this.state = next;
    this.moves.push(move);
    return true;
  }

  /** The position after the first `count` moves. */
  stateAt(count: number): State {
    const past = new History(this.#rules, this.setup);
    for (const move of this.moves.slice(0, count)) past.play(move);
    return past.state;
  }

  /** Takes back every move after the first `count`. */
  rewind(count: number): void {
    this.state = this.stateAt(count);
    this.moves.splice(count);
  }
}

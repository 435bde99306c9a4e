/** The rules of a game for two, and the names for its players. */
import type { Rules } from "./history.ts";

/** Seat 0 moves first. */
export type Seat = 0 | 1;

/** Easy, Normal, Hard. */
export type Level = 0 | 1 | 2;

export interface MatchRules<State> extends Rules<State> {
  turn(state: State): Seat;
  /** Who won a finished round, or null for a draw. */
  winner(state: State): Seat | null;
}

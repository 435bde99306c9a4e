/** Wins that need no search of the opponent's choices: those that are plain to see, and chains of fours. */
import { EMPTY, type Position } from "./position.ts";
import { BUILDING_FOUR, DOUBLE_THREE, FOUR_THREE, WINNING, WINNING_FOUR } from "./rating.ts";

/** The score of a win on the spot. A later win scores one less for each move that it takes. */
export const WIN = 30000;
/** Any score beyond this is a win that has been proved. */
export const PROVED = 29000;
/** Moves that one look for a chain of fours may try. The search proper finds the longer ones. */
const FOURS_WORK = 40;

/** The score for the side to move, if the threats on the board already settle the game, or else 0. */
export function verdict(position: Position, ply: number): number {
  const { side } = position;
  if (position.count(side, WINNING) > 0) return WIN - ply - 1;
  const fives = position.count(side ^ 1, WINNING);
  if (fives > 0) return fives > 1 ? ply + 2 - WIN : 0;
  if (position.count(side, WINNING_FOUR) > 0) return WIN - ply - 3;
  // Only a four could win the time to stop two threats at once.
  const forks = position.count(side, FOUR_THREE) + position.count(side, DOUBLE_THREE);
  return forks > 0 && !position.canMakeFour(side ^ 1) ? WIN - ply - 5 : 0;
}

/**
 * Looks for a victory by continuous fours, each of which leaves the opponent one reply. Returns its score, or 0 if none
 * is found soon. The opponent must have no four on the board.
 */
export function winByFours(position: Position, ply: number): number {
  const limit = position.work + FOURS_WORK;
  const { side, stones } = position;
  let starts = position.count(side, BUILDING_FOUR) + position.count(side, FOUR_THREE);
  for (let y = position.top; starts > 0 && y <= position.bottom; y++) {
    const end = position.spotAt(position.right, y);
    for (let spot = position.spotAt(position.left, y); spot <= end; spot++) {
      if (stones[spot] !== EMPTY || position.threat(spot, side) < BUILDING_FOUR) continue;
      starts--;
      const score = playFour(position, spot, ply, limit);
      if (score) return score;
    }
  }
  return 0;
}

function playFour(position: Position, spot: number, ply: number, limit: number): number {
  if (position.work >= limit) return 0;
  const { side } = position;
  position.play(spot);
  let score = -verdict(position, ply + 1);
  if (score === 0) {
    position.play(position.find(side, WINNING));
    score = verdict(position, ply + 2) || followUp(position, spot, ply + 2, limit);
    position.undo();
  }
  position.undo();
  return Math.max(score, 0);
}

/** Tries the fours in line with the last one. Any other could as well have come first. */
function followUp(position: Position, last: number, ply: number, limit: number): number {
  const { side, stones } = position;
  if (position.count(side ^ 1, WINNING) > 0) {
    const block = position.find(side ^ 1, WINNING);
    return position.threat(block, side) >= BUILDING_FOUR ? playFour(position, block, ply, limit) : 0;
  }
  if (position.count(side, BUILDING_FOUR) + position.count(side, FOUR_THREE) === 0) return 0;
  for (let direction = 0; direction < 4; direction++) {
    const step = position.steps[direction];
    for (let spot = last - 4 * step; spot <= last + 4 * step; spot += step) {
      if (stones[spot] !== EMPTY || position.threat(spot, side) < BUILDING_FOUR) continue;
      const score = playFour(position, spot, ply, limit);
      if (score) return score;
    }
  }
  return 0;
}

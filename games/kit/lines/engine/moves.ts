/** Lists the moves worth searching. A move is a number: how promising it looks in the high bits, its spot in the low. */
import { EMPTY, type Position } from "./position.ts";
import { BARE_FOUR, REMOTE, WINNING, WINNING_FOUR } from "./rating.ts";

const SPOT_BITS = 14;
const SPOT_MASK = (1 << SPOT_BITS) - 1;
const FIRST = 1 << 14;

/** Writes the moves into `moves` and returns how many there are. The spot `favourite` gets the highest rank. */
export function listMoves(position: Position, moves: Int32Array, favourite: number): number {
  const { side, stones, crosses } = position;
  const { threat, attack, defence } = position.ratings;
  const forced = forcedMove(position);
  if (forced) {
    moves[0] = forced;
    return 1;
  }
  // An open three is stopped only where its owner could make a four, and put off only by a four of our own.
  const least = position.count(side ^ 1, WINNING_FOUR) > 0 ? BARE_FOUR : REMOTE + 1;
  const ownShift = side << 4;
  let count = 0;
  for (let y = position.top; y <= position.bottom; y++) {
    const end = position.spotAt(position.right, y);
    for (let spot = position.spotAt(position.left, y); spot <= end; spot++) {
      if (stones[spot] !== EMPTY) continue;
      const own = (crosses[spot] >>> ownShift) & 0xffff;
      const other = (crosses[spot] >>> (16 - ownShift)) & 0xffff;
      if (threat[own] < least && threat[other] < least) continue;
      moves[count++] = ((spot === favourite ? FIRST : attack[own] + defence[other]) << SPOT_BITS) | spot;
    }
  }
  return count;
}

/** Like `listMoves`, for a player who looks only at their own stones. */
export function listBuilders(position: Position, moves: Int32Array): number {
  const { side, size, stones, ratings } = position;
  let count = 0;
  for (let cell = 0; cell < size * size; cell++) {
    const spot = position.spotOf(cell);
    if (stones[spot] !== EMPTY || position.threat(spot, side) === REMOTE) continue;
    moves[count++] = (ratings.attack[position.cross(spot, side)] << SPOT_BITS) | spot;
  }
  return count;
}

/** Swaps the best of the moves from `index` on into that place, and returns its spot. Most lists are cut off early. */
export function takeBest(moves: Int32Array, index: number, count: number): number {
  let best = index;
  for (let i = index + 1; i < count; i++) if (moves[i] > moves[best]) best = i;
  const move = moves[best];
  moves[best] = moves[index];
  moves[index] = move;
  return move & SPOT_MASK;
}

/** The empty spot nearest the centre, for when no move builds or blocks anything. */
export function centremost(position: Position): number {
  const { size, stones } = position;
  let best = 0;
  let least = Infinity;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const distance = Math.abs(x - (size >> 1)) + Math.abs(y - (size >> 1));
      if (distance >= least || stones[position.spotAt(x, y)] !== EMPTY) continue;
      best = position.spotAt(x, y);
      least = distance;
    }
  }
  return best;
}

/** The spot that wins, or stops a five, or makes a four that cannot be stopped. 0 if there is none. */
function forcedMove(position: Position): number {
  const { side } = position;
  if (position.count(side, WINNING) > 0) return position.find(side, WINNING);
  if (position.count(side ^ 1, WINNING) > 0) return position.find(side ^ 1, WINNING);
  return position.count(side, WINNING_FOUR) > 0 ? position.find(side, WINNING_FOUR) : 0;
}

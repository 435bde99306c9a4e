/**
 * Who wants another round of a series. A round begins once both players have said that they are ready for it, and that
 * cannot be unsaid: a page of the first release would not hear it. So beside readiness there are wishes, which lapse, and
 * a player whose friend is ready only by a wish that has lapsed asks again before saying so too.
 */

export class Offers {
  /** The options with which each of the link's seats is ready. */
  readonly ready: (readonly number[] | undefined)[] = [];
  /** Whether each seat wants the round now. */
  wishes = [false, false];
  /** The seat that has just said no, or -1. */
  declinedBy = -1;

  /** A seat wants the round. With `options`, it is ready for it too. */
  wish(seat: number, options?: readonly number[]): void {
    this.ready[seat] ??= options;
    this.wishes[seat] = true;
    this.declinedBy = -1;
  }

  /** A seat has said no, or with -1 a move has been made. */
  lapse(declinedBy: number): void {
    this.wishes = [false, false];
    this.declinedBy = declinedBy;
  }

  /** Whether being ready would start a round that the other seat no longer wants. */
  mustAsk(seat: number): boolean {
    return this.ready[1 - seat] !== undefined && !this.wishes[1 - seat];
  }

  /** Whether a seat has asked, and has had its answer, but has yet to say that it is ready. */
  owesReadiness(seat: number): boolean {
    return this.wishes[0] && this.wishes[1] && !this.ready[seat];
  }
}

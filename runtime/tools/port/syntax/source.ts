/** A Java file's text, places in it, and what is said about those places. */

export interface Source {
  /** Counts from the project's folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

export interface Place {
  readonly source: Source;
  readonly from: number;
}

/** Something that the port's owner must be told about a line of Java. */
export interface Remark {
  readonly at: Place;
  readonly message: string;
}

/**
 * Java that cannot be translated. It ends the statement or member that it is in, so that one run names many. One with
 * no message only follows from another.
 */
export class Refusal extends Error implements Remark {
  readonly at: Place;

  constructor(at: Place, message: string) {
    super(message);
    this.at = at;
  }
}

/** Runs `action`. If it is refused, adds the cause to `refusals` and gives undefined. */
export function attempt<Result>(refusals: Remark[], action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusals.push(error);
    return undefined;
  }
}

export function lineOf({ source, from }: Place): number {
  let line = 1;
  for (let at = source.text.indexOf("\n"); at >= 0 && at < from; at = source.text.indexOf("\n", at + 1)) line++;
  return line;
}

/** As in `src/Game.java:12: message`. */
export function describe({ at, message }: Remark): string {
  return `${at.source.path}:${lineOf(at)}: ${message}`;
}

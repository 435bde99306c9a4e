/**
 * Lays pieces of code out as JavaScript's loops and labelled blocks.
 *
 * A jump back is a `continue`, and a jump forward a `break`. Any other way in (resuming, catching, or jumping into the
 * middle of a loop) sets `pc`, which a switch at the top of the method and of each loop on the way then follows.
 */
import { tuning } from "./tuning.ts";

/** Straight-line code. It ends with a jump, a `return` or a `throw`. */
export interface Piece {
  readonly parts: (string | Jump)[];
  /** Names it in labels and as a value of `pc`. Only the first piece has 0. */
  readonly id: number;
  /** Whether `pc` may name it when the method's body starts. */
  isEntry: boolean;
}

export interface Jump {
  readonly to: Piece;
  /** Statements to run on the way. */
  readonly via?: string;
}

interface Scope {
  start: number;
  /** Exclusive. */
  end: number;
}

interface Loop extends Scope {
  outer: Loop | null;
  /** The pieces inside it, other than its head, that are reached from outside. */
  readonly entries: Set<number>;
}

export function layOut(pieces: readonly Piece[]): string {
  const positions = new Map(pieces.map((piece, position) => [piece, position]));
  const at = (jump: Jump): number => positions.get(jump.to) as number;
  const jumps = pieces.map(({ parts }) => parts.filter((part): part is Jump => typeof part !== "string").map(at));
  const loops = findLoops(jumps);
  /** For each piece that a `break` leads to, the first piece with such a break. */
  const firstBreak = new Map<number, number>();

  /** The outermost loop that must be entered to get from one piece to the inside of another. */
  const gate = (from: number, to: number): Loop | null => {
    let found = null;
    for (let loop = loops[to]; loop && loop.start > from; loop = loop.outer) {
      if (loop.start === to) continue;
      loop.entries.add(to);
      found = loop;
    }
    return found;
  };
  const breakTo = (from: number, to: number): string => {
    firstBreak.set(to, Math.min(from, firstBreak.get(to) ?? from));
    return `break B${pieces[to].id};`;
  };
  const jump = (from: number, to: number, isLast: boolean): string => {
    if (to <= from) return `continue L${pieces[to].id};`;
    const loop = gate(from, to);
    const next = loop?.start ?? to;
    const fallsThere = isLast && next === from + 1 && loops[from]?.end !== next;
    return (loop ? `pc=${pieces[to].id};` : "") + (fallsThere ? "" : breakTo(from, next));
  };
  const dispatch = (from: number, entries: Iterable<number>): string => {
    const cases = [...entries].map((to) => {
      const loop = gate(from, to);
      return `case ${pieces[to].id}:${loop ? "" : "pc=0;"}${breakTo(from, loop?.start ?? to)}`;
    });
    return cases.length > 0 ? `if(pc)switch(pc){${cases.join("")}}` : "";
  };

  // A loop's entries are all known by the time it is reached, because they come from earlier pieces.
  const entries = pieces.flatMap((piece, position) => (piece.isEntry ? position : []));
  const bodies = pieces.map(({ parts }, from) => {
    const own = loops[from]?.start === from ? loops[from]?.entries : null;
    const text = parts.map((part, i) =>
      typeof part === "string" ? part : (part.via ?? "") + jump(from, at(part), i === parts.length - 1),
    );
    return dispatch(from, from === 0 ? entries : (own ?? [])) + text.join("");
  });
  return nest(pieces, bodies, loops, firstBreak) ?? flatten(pieces);
}

/** The innermost loop round each piece. Loops that overlap are stretched until they nest. */
function findLoops(jumps: readonly (readonly number[])[]): (Loop | null)[] {
  const ends = new Map<number, number>();
  jumps.forEach((targets, from) => {
    for (const to of targets) if (to <= from) ends.set(to, from + 1);
  });
  let current: Loop | null = null;
  return jumps.map((_, start) => {
    while (current && current.end <= start) current = current.outer;
    const end = ends.get(start);
    if (end) {
      for (let outer = current; outer && outer.end < end; outer = outer.outer) outer.end = end;
      current = { start, end, outer: current, entries: new Set() };
    }
    return current;
  });
}

/** Opens each block as late as nesting allows. Null if the result would be too deep. */
function nest(
  pieces: readonly Piece[],
  bodies: readonly string[],
  loops: readonly (Loop | null)[],
  firstBreak: ReadonlyMap<number, number>,
): string | null {
  const opens = pieces.map(() => "");
  const closes = pieces.map(() => "");
  const outermost: (Scope & { depth: number })[] = [];
  let deepest = 0;
  const enclose = (start: number, end: number, opening: string): void => {
    let depth = 1;
    while (outermost.length > 0 && outermost[outermost.length - 1].end > start) {
      const inner = outermost.pop() as (typeof outermost)[number];
      start = Math.min(start, inner.start);
      depth = Math.max(depth, inner.depth + 1);
    }
    outermost.push({ start, end, depth });
    deepest = Math.max(deepest, depth);
    opens[start] = opening + opens[start];
    closes[end - 1] += "}";
  };
  for (let end = 1; end <= pieces.length; end++) {
    for (let loop = loops[end - 1]; loop?.end === end; loop = loop.outer) {
      enclose(loop.start, end, `L${pieces[loop.start].id}:for(;;){`);
    }
    const start = firstBreak.get(end);
    if (start !== undefined) enclose(start, end, `B${pieces[end].id}:{`);
  }
  return deepest > tuning.maxNesting ? null : bodies.map((body, i) => opens[i] + body + closes[i]).join("\n");
}

/** One switch in one loop: slower, but never deep. */
function flatten(pieces: readonly Piece[]): string {
  const cases = pieces.map(({ id, parts }, position) => {
    const text = parts.map((part, i) => {
      if (typeof part === "string") return part;
      const fallsThere = i === parts.length - 1 && part.to === pieces[position + 1];
      return (part.via ?? "") + (fallsThere ? "" : `pc=${part.to.id};continue L;`);
    });
    return `case ${id}:${text.join("")}`;
  });
  return `L:for(;;)switch(pc){${cases.join("\n")}}`;
}

/** The places where a method can be paused, in the class file's terms, and how its compiled code stands at each. */
import type { Value } from "./operands.ts";

export interface Place {
  /**
   * `entry`: it has yet to start. `lock`: it is synchronized, and waits for its lock. `before`: the instruction at `offset`
   * is next. `within`: that instruction, a call or a `monitorenter`, has taken its operands and has yet to end.
   */
  readonly at: "entry" | "lock" | "before" | "within";
  readonly offset: number;
}

export interface Site extends Place {
  /** The operand stack there, as expressions of the saved variables. */
  readonly stack: readonly Value[];
  /** Which handlers cover it. */
  readonly region: number;
}

/** How to read and make the frames of one compiled method. */
export interface FrameLayout {
  /** The names of a frame's values. */
  readonly saved: readonly string[];
  /** By a frame's `site`. */
  readonly sites: ReadonlyMap<number, Site>;
  /** What the expressions know by name. */
  readonly constants: ReadonlyMap<unknown, string>;
}

/** The angles that an arc covers. They start at 3 o'clock and run counter-clockwise. */

/** The sine of each whole degree, by Taylor's series, because `Math.sin` differs between engines. */
const SINES = /* @__PURE__ */ Float64Array.from({ length: 360 }, (_, degrees) => {
  const x = ((90 - Math.abs((degrees % 180) - 90)) * Math.PI) / 180;
  let sum = 1;
  for (let n = 22; n > 0; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return degrees < 180 ? x * sum : -x * sum;
});

export class Sector {
  /** The cosine and the sine of its first edge, and of its last. */
  readonly #edges = new Float64Array(4);
  #isWide = false;

  /** `sweep` is under a full turn, and negative for clockwise. */
  set(start: number, sweep: number): this {
    const first = ((((start % 360) + Math.min(sweep, 0)) % 360) + 360) % 360;
    const last = (first + Math.abs(sweep)) % 360;
    const edges = this.#edges;
    edges[0] = SINES[(first + 90) % 360];
    edges[1] = SINES[first];
    edges[2] = SINES[(last + 90) % 360];
    edges[3] = SINES[last];
    this.#isWide = Math.abs(sweep) > 180;
    return this;
  }

  /** A bit for each edge that a direction from the centre lies on, or on the inner side of. */
  sides(east: number, north: number): number {
    const edges = this.#edges;
    return (edges[0] * north >= edges[1] * east ? 1 : 0) | (edges[2] * north <= edges[3] * east ? 2 : 0);
  }

  /** Whether the directions with these `sides` belong to the sector. */
  covers(sides: number): boolean {
    return this.#isWide ? sides !== 0 : sides === 3;
  }
}

/** The angles that an arc covers. They start at 3 o'clock and run counter-clockwise. */

/** The sine of each whole degree, by Taylor's series, because `Math.sin` differs between engines. */
const SINES = /* @__PURE__ */ Float64Array.from({ length: 360 }, (_, degrees) => {
  const x = ((90 - Math.abs((degrees % 180) - 90)) * Math.PI) / 180;
  let sum = 1;
  for (let n = 22; n > 0; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return degrees < 180 ? x * sum : -x * sum;
});

export class Sector {
  #start = 0;
  #sweep = 0;

  /** `sweep` is under a full turn, and negative for clockwise. */
  set(start: number, sweep: number): this {
    this.#start = ((((start % 360) + Math.min(sweep, 0)) % 360) + 360) % 360;
    this.#sweep = Math.abs(sweep);
    return this;
  }

  /** Whether a direction from the centre lies in the sector or on one of its edges. */
  contains(east: number, north: number): boolean {
    const start = this.#start;
    const end = (start + this.#sweep) % 360;
    const afterStart = SINES[(start + 90) % 360] * north >= SINES[start] * east;
    const beforeEnd = SINES[(end + 90) % 360] * north <= SINES[end] * east;
    return this.#sweep > 180 ? afterStart || beforeEnd : afterStart && beforeEnd;
  }
}

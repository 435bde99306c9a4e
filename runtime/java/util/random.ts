/** java.util.Random: the same 48-bit generator, so a seed gives the numbers that it gives in Java. */

import { Phone } from "../../kernel/phone.ts";
import { checkArgument } from "../lang/check.ts";
import { JavaObject } from "../lang/object.ts";

/** The state is kept as two halves of 24 bits, so that every product is exact in a double. */
const HALF = 0x1000000;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;

/** Random numbers that repeat. Use this, never `Math.random`. */
export class Random extends JavaObject {
  private $high = 0;
  private $low = 0;

  /** Without a seed, the phone's own seed decides the numbers. A seed above 2^53 must be a bigint. */
  constructor(seed?: number | bigint) {
    super();
    this.setSeed(seed ?? Phone.current.nextSeed());
  }

  /** Starts the sequence afresh. As in Java, the constructor calls it with its seed. */
  setSeed(seed: number | bigint): void {
    const bits = typeof seed === "bigint" ? Number(BigInt.asIntN(48, seed)) : seed;
    this.$high = (Math.floor(bits / HALF) ^ MULTIPLIER_HIGH) & (HALF - 1);
    this.$low = (bits ^ MULTIPLIER_LOW) & (HALF - 1);
  }

  /** A number from 0 to `bound - 1`, each equally likely; without a bound, any 32-bit integer. */
  nextInt(bound?: number): number {
    if (bound === undefined) return this.next(32);
    checkArgument(bound > 0, "bound must be positive");
    if ((bound & -bound) === bound) return Math.floor((this.next(31) / 0x80000000) * bound);
    for (;;) {
      const bits = this.next(31);
      const value = bits % bound;
      if (bits - value + (bound - 1) <= 0x7fffffff) return value;
    }
  }

  /** Java's next `long`, rounded to the nearest `number`. */
  nextLong(): number {
    return this.next(32) * 0x100000000 + this.next(32);
  }

  /** Java's next `long`, with every bit. */
  nextBigLong(): bigint {
    return BigInt.asIntN(64, (BigInt(this.next(32)) << 32n) + BigInt(this.next(32)));
  }

  /** A number from 0 up to 1, with 24 random bits. */
  nextFloat(): number {
    return this.next(24) / HALF;
  }

  /** A number from 0 up to 1, with 53 random bits. */
  nextDouble(): number {
    return (this.next(26) * 0x8000000 + this.next(27)) / 0x20000000000000;
  }

  /** The next `bits` random bits, up to 32. */
  protected next(bits: number): number {
    const low = this.$low * MULTIPLIER_LOW + 11;
    this.$high = (this.$high * MULTIPLIER_LOW + this.$low * MULTIPLIER_HIGH + Math.floor(low / HALF)) & (HALF - 1);
    this.$low = low & (HALF - 1);
    return (((this.$high << 8) | (this.$low >> 16)) >>> (32 - bits)) | 0;
  }
}

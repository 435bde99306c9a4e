/** Describes Vector, Stack and Random. The rest of java.util is in optional APIs. */
import { highHalf, longToDouble, lowHalf } from "../../../java/lang/halves.ts";
import { constructOn } from "../../../java/lang/object.ts";
import { Enumerator } from "../../../java/util/enumeration.ts";
import { Random } from "../../../java/util/random.ts";
import { Stack } from "../../../java/util/stack.ts";
import { Vector } from "../../../java/util/vector.ts";
import { Phone } from "../../../kernel/phone.ts";
import { cpu } from "../../machine/cpu.ts";
import { ask } from "../../machine/types.ts";
import type { Packages } from "../spec.ts";
import { bindLibrary as bind } from "./bind-library.ts";

const ENUMERATION = "hasMoreElements()Z nextElement()<Object>";

/** The methods that change a collection, and so wait while another thread holds its lock. */
const VECTOR_CHANGES = `addElement(<Object>) insertElementAt(<Object>I) removeAllElements() removeElement(<Object>)Z
  removeElementAt(I) setElementAt(<Object>I) setSize(I)`;
const STACK_CHANGES = "pop()<Object> push(<Object>)<Object>";

/** Either constructor hands its seed to `setSeed`, which a game's own generator overrides. */
function initRandom(this: Random, low: number, high: number): void {
  constructOn(this, Random, [0]);
  ask(this, "setSeed(J)", low, high);
}

/** Where a `long` must be exact. */
const EXACT_RANDOM = {
  "<init>()"(this: Random): void {
    const seed = Phone.current.nextSeed();
    initRandom.call(this, lowHalf(seed), highHalf(seed));
  },
  "<init>(J)": initRandom,
  "setSeed(J)"(this: Random, low: number, high: number): void {
    // Only 48 bits of a seed count, and a number holds those exactly.
    this.setSeed(longToDouble(low, high & 0xffff));
  },
  "nextLong()J"(this: Random): number {
    const high = this.nextInt();
    const low = this.nextInt();
    cpu.high = (high + (low >> 31)) | 0;
    return low;
  },
};

export const JAVA_UTIL: Packages = {
  "java/util": {
    Enumeration: { kind: "interface", abstracts: ENUMERATION },
    Enumerator: {
      type: Enumerator,
      kind: "hidden",
      implements: "Enumeration",
      extras: {
        prototype: {
          "hasMoreElements()Z"(this: Enumerator<unknown>): number {
            return +this.hasMoreElements();
          },
          "nextElement()<Object>": Enumerator.prototype.nextElement,
        },
      },
    },
    Vector: {
      type: Vector,
      bind,
      methods: `<init>() <init>(I) <init>(II) capacity()I contains(<Object>)Z copyInto([<Object>) elements()<Enumeration>
        ensureCapacity(I) firstElement()<Object> isEmpty()Z lastElement()<Object> toString()<String> trimToSize()
        ${VECTOR_CHANGES}`,
      hooks: `addElement(<Object>) elementAt(I)<Object> indexOf(<Object>)I indexOf(<Object>I)I lastIndexOf(<Object>)I
        lastIndexOf(<Object>I)I removeElementAt(I) size()I`,
      blocking: VECTOR_CHANGES,
      fields: "elementData:[<Object> elementCount:I capacityIncrement:I",
    },
    Stack: {
      type: Stack,
      bind,
      methods: `<init>() empty()Z search(<Object>)I ${STACK_CHANGES}`,
      hooks: "peek()<Object>",
      blocking: STACK_CHANGES,
    },
    Random: {
      type: Random,
      methods: "nextDouble()D nextFloat()F nextInt()I nextInt(I)I",
      hooks: "next(I)I",
      extras: { prototype: EXACT_RANDOM },
    },
  },
};

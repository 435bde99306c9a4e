/** Describes Float and Double. A suite computes with `float` and prints one without naming them. */
import { defineApi } from "../../../jvm/bindings/api.ts";
import { box } from "../../../jvm/bindings/java/lang.ts";
import { Double } from "./double.ts";
import { Float } from "./float.ts";
import { Floating } from "./floating.ts";

const methods = `<init>(D) byteValue()B doubleValue()D floatValue()F intValue()I isInfinite()Z isNaN()Z
  longValue()J shortValue()S`;

export default defineApi({
  name: "floating",
  title: "floating-point numbers as objects",
  packages: {
    "java/lang": {
      Float: {
        ...box(
          Float,
          `${methods} <init>(F)`,
          `floatToIntBits(F)I intBitsToFloat(I)F isInfinite(F)Z isNaN(F)Z parseFloat(<String>)F
          toString(F)<String> valueOf(<String>)<Float>`,
        ),
        constants: { ...Floating, ...Float },
      },
      Double: {
        ...box(
          Double,
          methods,
          `doubleToLongBits(D)J isInfinite(D)Z isNaN(D)Z longBitsToDouble(J)D parseDouble(<String>)D
          toString(D)<String> valueOf(<String>)<Double>`,
        ),
        constants: { ...Floating, ...Double },
      },
    },
  },
});

/** The part that holds Float and Double. */
export { Double } from "../java/lang/floating/double.ts";
export { Float } from "../java/lang/floating/float.ts";

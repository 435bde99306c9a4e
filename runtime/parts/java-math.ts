/** The part that holds Java's trigonometry. */
export { JavaMath } from "../java/lang/math/java-math.ts";

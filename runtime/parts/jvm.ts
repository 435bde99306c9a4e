/** The part that every `.jar` loads. */
export { createMidlet } from "../jvm/boot.ts";

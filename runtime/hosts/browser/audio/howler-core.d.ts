/** Howler's core build, which leaves out spatial sound, has the same types as the whole. */
declare module "howler/src/howler.core.js" {
  export { Howler } from "howler";
}

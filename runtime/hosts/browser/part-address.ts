/** Where the build puts a part, and where the page looks for it. */

/** The parts share their shortened names and so work only with each other. One `hash` therefore stands for them all. */
export function partAddress(name: string, hash: string): string {
  return `parts/${name}.${hash}.js`;
}

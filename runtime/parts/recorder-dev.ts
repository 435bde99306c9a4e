/** The part that lets the page of `candybar dev` follow a run, repeat it and step through it. */
export { debug } from "../hosts/browser/worker-dev.ts";

/** The way from the page's first load to the rest of it. */
import { notifyError } from "./notices.ts";

/** Uses the part of the page that its first load leaves out, and shows whatever goes wrong there. */
export function onDemand(use: (more: typeof import("./on-demand.ts")) => unknown): void {
  import("./on-demand.ts").then(use).catch(notifyError);
}

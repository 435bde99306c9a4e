/** The part that holds Link, for games that two phones play together. */

export type { LinkMessage, LinkState, LinkStatus } from "../../kernel/link.ts";
export { Link } from "./link.ts";

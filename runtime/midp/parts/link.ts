/** The part that holds Link, for games that two phones play together. */

export { Link } from "../../apis/link/link.ts";
export type { LinkMessage, LinkState, LinkStatus } from "../../kernel/link.ts";

/** What a link tells the player. The relay words its own refusals. */

export const TEXTS = {
  connecting: "Connecting...",
  waiting: "Waiting for a player",
  waitingNearby:
    "Waiting for another tab on this computer. Other devices can join once the server is started with --host.",
  // These four fit a banner across a game.
  linked: "Linked",
  reconnecting: "Reconnecting...",
  away: "Other player is away",
  updated: "Versions differ: reload",

  badCode: "A link code has six digits.",
  left: "The other player has left.",
  ended: "That match has ended.",
  broken: "The other phone broke the rules of the link.",
  forgotten: "This browser did not keep the last moves, so the match cannot go on.",
  tooLong: "The match has outgrown what a link can keep.",
  noRelay: "Link play needs a relay. Run candybar serve --host, or name a relay in Settings.",
} as const;

export function versionsDiffer(ours: string, theirs: string): string {
  return `The game versions differ: yours is ${ours}, and theirs is ${theirs.slice(0, 16)}.`;
}

/** For a refusal that leaves the player their seat. */
export function resumable(refusal: string, code: string): string {
  return `${refusal} To go on, join with the code ${code}.`;
}

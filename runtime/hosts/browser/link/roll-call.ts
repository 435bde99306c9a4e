/**
 * Finds out which seats are in use in a live tab of this browser. A tab that is killed gets no chance to say so, and Web
 * Locks do not exist over plain HTTP, so the tabs are asked.
 */

const CHANNEL = "candybar-link";
const ANSWER_MS = 400;

/** The tokens of the seats that this tab is using. */
const held = new Set<string>();
let answering: BroadcastChannel | null = null;

function openChannel(): BroadcastChannel | null {
  return typeof BroadcastChannel === "undefined" ? null : new BroadcastChannel(CHANNEL);
}

export function hold(token: string): void {
  held.add(token);
  answering ??= openChannel();
  if (answering) answering.onmessage = ({ data }) => data === null && answering?.postMessage([...held]);
}

export function letGo(token: string): void {
  held.delete(token);
  if (held.size > 0) return;
  answering?.close();
  answering = null;
}

export function isHeldHere(token: string): boolean {
  return held.has(token);
}

/** Those of `tokens` for which no tab answers in time. */
export function unanswered(tokens: readonly string[]): Promise<string[]> {
  let missing = tokens.filter((token) => !held.has(token));
  const channel = missing.length > 0 && openChannel();
  if (!channel) return Promise.resolve(missing);
  return new Promise((resolve) => {
    const finish = (): void => {
      channel.close();
      clearTimeout(timer);
      resolve(missing);
    };
    const timer = setTimeout(finish, ANSWER_MS);
    channel.onmessage = ({ data }) => {
      missing = missing.filter((token) => !data?.includes(token));
      if (missing.length === 0) finish();
    };
    channel.postMessage(null);
  });
}

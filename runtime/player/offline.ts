/** Makes the phone work without a connection, and tells the player when it does and when a new version waits. */
import { notify } from "./notices.ts";

let standing = "";

/** A sentence for the settings, or "" on a page that keeps no offline copy. */
export function offlineStanding(): string {
  return standing;
}

/** Registers the service worker, which downloads the whole phone. */
export async function goOffline(): Promise<void> {
  const announce = (text: string): void => notify(text, { topic: "offline", kind: "status" });
  // There are no service workers over plain HTTP or in some private windows, and the phone works without one.
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  const review = (): void => {
    const { active, waiting, installing } = registration ?? {};
    if (active && waiting)
      standing = "Ready for offline use. A new version starts once every tab of this one is closed.";
    else if (active) standing = "Ready for offline use.";
    else if (installing || waiting) standing = "Getting ready for offline use…";
    else standing = "Not ready for offline use. That needs HTTPS, storage and a connection that lasts a moment.";
  };
  const follow = (): void => {
    const worker = registration?.installing;
    const isUpdate = Boolean(registration?.active);
    worker?.addEventListener("statechange", () => {
      review();
      if (isUpdate && worker.state === "installed") announce("A new version is ready for your next visit.");
      if (!isUpdate && worker.state === "activated") announce("Candybar is ready for offline use.");
    });
    review();
  };
  if (registration) registration.onupdatefound = follow;
  follow();
}

/** The entry of index.html: the phone with its bundled games, made to work offline once it is up. */
import { games, home } from "virtual:candybar/catalogue";
import { startPlayer } from "./start.ts";

/** The service worker downloads the whole app, which should not compete with the first game. */
const OFFLINE_DELAY_MS = 1500;

function goOffline(): void {
  // There are no service workers over plain HTTP, and the phone works without one.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
}

// In a browser that is too old, index.html has replaced the phone with a message.
if (document.getElementById("phone")) {
  const player = startPlayer({ games, home });
  if (import.meta.env.PROD) player.onFirstFrame = () => setTimeout(goOffline, OFFLINE_DELAY_MS);
}

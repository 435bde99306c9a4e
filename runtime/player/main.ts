/** The entry of index.html: the phone with its bundled games, made to work offline once it is up. */
import { games, home } from "virtual:candybar/catalogue";
import { startShell } from "./start.ts";

/** The service worker downloads the whole app, which should not compete with the first game. */
const OFFLINE_DELAY_MS = 1500;

function goOffline(): void {
  // If even this cannot be fetched, the next visit tries again.
  import("./offline.ts").then((offline) => offline.goOffline()).catch(() => {});
}

// In a browser that is too old, index.html has replaced the phone with a message.
if (document.getElementById("phone")) {
  const { launcher } = startShell({ games, home });
  const firstFrame = new Promise((frame) => launcher.watch({ frame }));
  if (import.meta.env.PROD) firstFrame.then(() => setTimeout(goOffline, OFFLINE_DELAY_MS));
}

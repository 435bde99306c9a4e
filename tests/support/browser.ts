/** Real Chromium, and the production build served as `candybar serve` serves it. */
import { chromium } from "playwright-core";
import { serveFolder } from "../../runtime/cli/static-server.ts";
import { attachRelay } from "../../runtime/link/relay/relay.ts";
import { findBrowser } from "../../scripts/browsers.js";

export const DIST = new URL("../../dist/", import.meta.url);

/** What Playwright needs to start Chromium, also for `launchPersistentContext`. */
export async function chromiumOptions(args = []) {
  const executablePath = await findBrowser("chromium");
  if (!executablePath) throw new Error("Chromium was not found. Run `npm test`, which installs it, or set CHROMIUM.");
  return { executablePath, args: ["--disable-background-networking", "--disable-quic", ...args] };
}

export async function launchChromium(args = []) {
  return chromium.launch(await chromiumOptions(args));
}

/** Serves dist/ on a free port of loopback. `url` ends with a slash. */
export async function serveBuild(port = 0) {
  const server = await serveFolder(DIST, port, "127.0.0.1");
  const relay = attachRelay(server);
  const close = () => {
    relay.close();
    return new Promise((resolve) => server.close(resolve).closeAllConnections());
  };
  return { server, url: `http://127.0.0.1:${server.address().port}/`, close };
}

/** Waits until the strings on the phone's screen match. */
export async function waitForText(page, pattern, timeout = 20_000) {
  await page.locator("[aria-live]").filter({ hasText: pattern }).first().waitFor({ state: "attached", timeout });
}

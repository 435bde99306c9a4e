/** Finds the browsers that the tests and benchmarks drive. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = {
  chromium: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"],
  firefox: ["firefox", "firefox-esr", "firefox.exe"],
};

/**
 * The path in the variable CHROMIUM or FIREFOX, or else a browser on the PATH, or else Playwright's download.
 * @param {"chromium" | "firefox"} name
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser(name) {
  const variable = name.toUpperCase();
  const named = process.env[variable];
  if (named && !existsSync(named)) throw new Error(`${variable} is set to ${named}, which does not exist.`);
  const onPath = COMMANDS[name].flatMap(placesOf);
  const playwright = await import("playwright-core");
  return named || [...onPath, playwright[name].executablePath()].find((path) => existsSync(path));
}

/**
 * WebKitGTK's WebDriver, if it and `xvfb-run` are on the PATH.
 * @returns {string | undefined}
 */
export function findWebKit() {
  const [driver, display] = ["WebKitWebDriver", "xvfb-run"].map((command) => placesOf(command).find(existsSync));
  return display && driver;
}

/** @param {string} command */
function placesOf(command) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, command));
}

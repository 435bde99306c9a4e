/**
 * Installs what `npm start` needs, and with --browsers what `npm test` needs too. It is plain JavaScript because it
 * runs before anything is installed.
 */
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findBrowser, findWebKit } from "./browsers.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} command */
const succeeds = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;
/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} name Debian packages. */
function aptInstall(name) {
  const apt = `${process.getuid?.() === 0 ? "" : "sudo -n "}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  const usable = spawnSync(`${apt} --version`, { shell: true }).status === 0;
  if (usable) succeeds(`${apt} update; ${apt} install -y ${name} >/dev/null`);
}

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  if (!succeeds("npm ci --include=dev --ignore-scripts --no-audit --no-fund"))
    fail("npm could not install the packages.");
}

if (process.argv.includes("--browsers")) {
  if (!(await findBrowser("chromium"))) aptInstall("chromium");
  if (!(await findBrowser("chromium"))) succeeds("npx playwright-core install chromium");
  if (!(await findBrowser("chromium"))) fail("The tests need Chromium. Install it, or set CHROMIUM to its path.");
  if (!(await findBrowser("firefox"))) aptInstall("firefox-esr");
  if (!(await findBrowser("firefox"))) succeeds("npx playwright-core install firefox");
  if (!(await findBrowser("firefox"))) fail("The tests need Firefox. Install it, or set FIREFOX to its path.");
  // Without apt there is no WebKit to be had, and its test says that it was skipped.
  if (!findWebKit()) aptInstall("webkit2gtk-driver xvfb xauth");
}

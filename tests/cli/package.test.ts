/** The package as a porter gets it: installed outside this repository, from a tarball and from a git URL. */
import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium, waitForText } from "../support/browser.ts";
import { ROOT, workspace } from "../support/cli.ts";

const INSTALL = "npm install --prefer-offline --no-audit --no-fund";
// The settings that `npm test` and Vitest export would steer the npm and Vitest inside.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|VITEST|NODE_ENV)/i.test(name),
  ),
);
const shell = (cwd, command) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

function copySource(to) {
  const files = execFileSync("git", ["ls-files", "-zco", "--exclude-standard"], { cwd: ROOT, encoding: "utf8" });
  for (const file of files.split("\0"))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(to, file));
}

const SOURCES = {
  "a tarball"(source) {
    symlinkSync(join(ROOT, "node_modules"), join(source, "node_modules"), "junction");
    return join(source, shell(source, "npm pack --silent").trim().split("\n").at(-1));
  },
  "a git URL"(source) {
    shell(source, "git init -q && git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm Test");
    return `git+${pathToFileURL(source)}`;
  },
};

test.each(Object.keys(SOURCES))(
  "from %s, a new game is tested, packed, run and published",
  { timeout: 900_000 },
  async (kind) => {
    const here = workspace({ "user/package.json": "{}" });
    copySource(here.path("source"));
    const user = (command) => shell(here.path("user"), command);
    const candybar = (line) => user(`npx --no candybar ${line}`);
    user(`${INSTALL} "${SOURCES[kind](here.path("source"))}"`);

    candybar("run double-mine --keys fire --report mine.json");
    expect(here.json("user/mine.json").text).toContain("2 PLAYERS");

    candybar("new rock-storm");
    candybar("pack rock-storm -o game.cart");
    candybar("run game.cart --report game.json");
    expect(here.json("user/game.json")).toMatchObject({ errors: [], text: expect.arrayContaining(["Rock Storm"]) });
    expect(shell(here.path("user/rock-storm"), `${INSTALL} && npm test && npm run build`)).toMatch(/3 passed/);
    expect(here.bytes("user/rock-storm/rock-storm.cart")).toEqual(here.bytes("user/game.cart"));

    candybar("export game.cart -o game.html");
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ offline: true });
    await page.goto(pathToFileURL(here.path("user/game.html")).href);
    await waitForText(page, /Press fire/);
    await page.keyboard.down("Enter");
    await waitForText(page, /Score [1-9]|Game over/, 120_000);
  },
);

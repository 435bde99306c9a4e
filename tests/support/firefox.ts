/** Real Firefox, driven over WebDriver BiDi: just enough of a client to open a page, run a script and press keys. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket from "ws";
import { findBrowser } from "../../scripts/browsers.js";

/** With no names to look up, Firefox cannot call its makers' services, and loopback still works. */
const PREFERENCES = 'user_pref("network.dns.disabled", true);\n';

function listeningAddress(firefox) {
  return new Promise((resolve, reject) => {
    let log = "";
    firefox.stderr.on("data", (chunk) => {
      log += chunk;
      const address = /WebDriver BiDi listening on (ws:\S+)\s/.exec(log)?.[1];
      if (address) resolve(address);
    });
    firefox.on("error", reject).on("exit", () => reject(new Error(`Firefox did not start:\n${log}`)));
  });
}

export async function launchFirefox() {
  const path = await findBrowser("firefox");
  if (!path) throw new Error("Firefox was not found. Run `npm test`, which installs it, or set FIREFOX.");
  const profile = mkdtempSync(join(tmpdir(), "candybar-firefox-"));
  writeFileSync(join(profile, "user.js"), PREFERENCES);
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
  const firefox = spawn(path, flags, { stdio: ["ignore", "ignore", "pipe"] });
  const exited = new Promise((resolve) => firefox.on("exit", resolve));
  const socket = new WebSocket(`${await listeningAddress(firefox)}/session`);
  await once(socket, "open");

  const waiting = new Map();
  socket.on("message", (text) => {
    const reply = JSON.parse(text);
    waiting.get(reply.id)?.(reply);
  });
  const send = async (method, params) => {
    const id = waiting.size + 1;
    socket.send(JSON.stringify({ id, method, params }));
    const reply = await new Promise((resolve) => waiting.set(id, resolve));
    if (reply.type === "error") throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  };

  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    /** For an expression whose value is a string, a number or a boolean. */
    async evaluate(expression) {
      const outcome = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
      if (outcome.type === "exception") throw new Error(outcome.exceptionDetails.text);
      return outcome.result.value;
    },
    /** Each key is a character, or one of WebDriver's codes for the others. */
    press(keys) {
      const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return send("input.performActions", { context, actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: async () => Buffer.from((await send("browsingContext.captureScreenshot", { context })).data, "base64"),
    async close() {
      socket.terminate();
      firefox.kill();
      await exited;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

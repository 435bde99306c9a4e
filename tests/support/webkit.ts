/** WebKitGTK, the engine of Safari, driven over WebDriver: just enough of a client to open a page, run a script and press keys. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { findWebKit } from "../../scripts/browsers.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "candybar-webkit-"));
  const env = { ...process.env, XDG_CACHE_HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, NO_AT_BRIDGE: "1" };
  const driver = spawn("xvfb-run", ["-a", findWebKit(), "--host=127.0.0.1", `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  const exited = once(driver, "exit");
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const stop = async () => {
    // The group has the X server and the browser in it.
    process.kill(-driver.pid);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  let session = "";
  try {
    await expect.poll(() => send("GET", "status"), { timeout: 60_000 }).toBeTruthy();
    session = `session/${(await send("POST", "session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    /** Calls a function in the page. */
    evaluate: (action, ...args) =>
      send("POST", `${session}/execute/sync`, { script: `return (${action})(...arguments)`, args }),
    /** Each key is a character, or one of WebDriver's codes for the others. */
    press(keys) {
      const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return send("POST", `${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(stop),
  };
}

/** CANDYBAR_RELAY, as far as the built page. tests/browser/link.test.ts plays a match through the tag that it leaves. */
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { linkRelay } from "../../scripts/build/relay-plugin.ts";

async function pageBuiltWith(relay) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "candybar-relay-")));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });
  writeFileSync(join(root, "index.html"), "<!doctype html><html><head></head><body></body></html>");
  vi.stubEnv("CANDYBAR_RELAY", relay);
  const options = { root, configFile: false, logLevel: "silent", plugins: [linkRelay()], build: { write: false } };
  return (await build(options)).output.find(({ fileName }) => fileName === "index.html").source;
}

test("a build names the relay in CANDYBAR_RELAY, as text", async () => {
  expect(await pageBuiltWith('wss://relay.example/a"b')).toContain(
    '<meta name="candybar-relay" content="wss://relay.example/a&quot;b">',
  );
});

test("without it the page names none, and uses its own server's", async () => {
  expect(await pageBuiltWith(undefined)).not.toContain("candybar-relay");
});

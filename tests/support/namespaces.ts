/** Two machines on a cable of their own: two network namespaces, made for a test and joined by a veth pair. */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { chromiumOptions } from "./browser.ts";

const OWN_NETWORK = ["--user", "--map-root-user", "--net"];
/** A namespace lasts as long as this shell, which ends with its input, and so with the test at the latest. */
const HOLD = ["sh", "-c", "echo; read line"];
/** Debian keeps `ip` out of an ordinary user's path. */
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };

/** Whether this user may make namespaces with a veth pair, and has `unshare`, `nsenter` and `ip`. */
export function mayMakeNamespaces() {
  const probe = "command -v nsenter && ip link add name one type veth peer name two";
  return spawnSync("unshare", [...OWN_NETWORK, "sh", "-c", probe], { env }).status === 0;
}

class Machine {
  #holder;
  #folder = mkdtempSync(join(tmpdir(), "candybar-machine-"));
  #browser = null;
  #children = [];

  constructor(holder) {
    this.#holder = holder;
    this.pid = holder.pid;
    this.entry = ["--target", `${holder.pid}`, "--user", "--net", "--preserve-credentials"];
  }

  ip(words) {
    execFileSync("nsenter", [...this.entry, "ip", ...words.split(" ")], { env });
  }

  spawn(...command) {
    this.#children.push(spawn("nsenter", [...this.entry, ...command], { env }));
    return this.#children.at(-1);
  }

  /** Playwright speaks to its browser through pipes, which need no network. */
  async openBrowser() {
    const { executablePath, args } = await chromiumOptions(["--no-proxy-server"]);
    const script = join(this.#folder, "chromium");
    writeFileSync(script, `#!/bin/sh\necho $$ > "$0.pid"\nexec nsenter ${this.entry.join(" ")} "$BROWSER" "$@"\n`, {
      mode: 0o755,
    });
    this.#browser = await chromium.launch({ executablePath: script, args, env: { ...env, BROWSER: executablePath } });
    return this.#browser.newPage({ serviceWorkers: "block" });
  }

  /** Stops every process of the browser while `meanwhile` runs. Its sockets stay open and say nothing. */
  async sleep(meanwhile) {
    const group = -Number(readFileSync(join(this.#folder, "chromium.pid"), "utf8"));
    process.kill(group, "SIGSTOP");
    try {
      await meanwhile();
    } finally {
      process.kill(group, "SIGCONT");
    }
  }

  async close() {
    await this.#browser?.close();
    for (const child of this.#children) child.kill();
    this.#holder.stdin.end();
    rmSync(this.#folder, { recursive: true });
  }
}

async function machineOf(holder) {
  await once(holder.stdout, "data");
  return new Machine(holder);
}

/** The two can reach each other at 192.168.5.1 and 192.168.5.2, and nothing else. Each calls its end `cable`. */
export async function twoMachines() {
  const first = await machineOf(spawn("unshare", [...OWN_NETWORK, ...HOLD], { env }));
  const second = await machineOf(first.spawn("unshare", "--net", ...HOLD));
  first.ip(`link add name cable type veth peer name cable netns ${second.pid}`);
  [first, second].forEach((machine, index) => {
    machine.ip(`address add 192.168.5.${index + 1}/24 dev cable`);
    for (const device of ["lo", "cable"]) machine.ip(`link set ${device} up`);
  });
  return [first, second];
}

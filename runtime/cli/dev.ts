/** `candybar dev`: shows a game's folder in the phone, and packs it again whenever it changes. */

import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text as readText } from "node:stream/consumers";
import { FormatError } from "../formats/format-error.ts";
import { openSuite } from "../formats/suite.ts";
import type { DevCargo } from "../hosts/browser/cargo.ts";
import { gameSetup } from "../hosts/headless/game-setup.ts";
import { attachRelay } from "../link/relay/relay.ts";
import { packFolder } from "../tools/pack/pack.ts";
import { traceWith } from "../tools/pack/trace.ts";
import type { Command } from "./command.ts";
import { News } from "./dev-news.ts";
import { fillPage, loadCargo } from "./single-page.ts";
import { listen, PORT_FLAG, portFrom } from "./static-server.ts";
import { GameWatcher } from "./watch.ts";

interface Build extends DevCargo {
  readonly trace: (text: string) => string;
}

export const command: Command = {
  summary: "Show a game's folder in the phone, and reload it on every save",
  operands: ["[dir]"],
  flags: { port: PORT_FLAG },
  details: `Beside the phone are errors at their TypeScript lines, type errors, the frame time, the log and the record stores.
The browser's debugger has the game's own files. After a save, the same keys are pressed again.`,

  async run([folder = "."], flags) {
    const port = portFrom(flags);
    if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
      throw new FormatError(
        `${folder} is a file, and dev takes a game's folder. "candybar export" shows a .jar or .cart.`,
      );
    }
    if (!existsSync(join(folder, "main.ts"))) await packFolder(folder, { readable: true });
    const news = new News(folder);
    const watcher = new GameWatcher(folder, () => {
      latest = latest.then(async ({ problems }) => {
        const build = await rebuild(folder, watcher);
        if (problems.length > 0 && build.problems.length === 0) console.log("The game packs cleanly now.");
        news.announce(build);
        return build;
      });
    });
    let latest = rebuild(folder, watcher);

    const respond = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
      const { trace, ...build } = await latest;
      const path = request.url?.replace(/\?.*/, "");
      if (path === "/") {
        response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" });
        response.end(fillPage("dev.html", build));
      } else if (path === "/builds") {
        news.follow(response);
      } else if (path === "/trace") {
        response.writeHead(200, { "Content-Type": "text/plain" }).end(trace(await readText(request)));
      } else {
        response.writeHead(404).end();
      }
    };
    const server = createServer((request, response) => respond(request, response).catch(() => response.destroy()));
    attachRelay(server);
    await latest;
    await listen(server, port, "127.0.0.1");
    console.log(`The game is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    news.announce(await latest);
    return 0;
  },
};

async function rebuild(folder: string, watcher: GameWatcher): Promise<Build> {
  const finish = (cargo: DevCargo["cargo"], problems: readonly string[], trace: Build["trace"]): Build => {
    for (const problem of problems) console.error(problem);
    const build = createHash("sha256")
      .update(JSON.stringify([cargo, problems]))
      .digest("hex");
    return { cargo, problems, trace, build };
  };
  try {
    const { bytes, script } = await packFolder(folder, { readable: true, forDebugger: true });
    const map = script.map as string;
    watcher.include(script.sources);
    const suite = openSuite(bytes);
    const cargo = loadCargo({ bytes, suite }, gameSetup(suite), { always: ["recorder-dev"], spare: ["recorder"] });
    return finish(cargo, script.warnings, traceWith(map));
  } catch (error) {
    // An editor may be in the middle of replacing a file, so no error ends the server.
    return finish(null, [error instanceof FormatError ? error.message : String(error)], String);
  }
}

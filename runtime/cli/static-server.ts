/** Serves a folder over HTTP, compressed. */
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { FormatError } from "../formats/format-error.ts";
import { type Flag, type Flags, wholeNumber } from "./command.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
const ALREADY_COMPRESSED = [".png", ".cart"];

const DEFAULT_PORT = 2005;
const MAX_PORT = 65535;

export const PORT_FLAG: Flag = { value: "N", help: `The port (default ${DEFAULT_PORT}; 0 takes any that is free)` };

export function portFrom(flags: Flags): number {
  return wholeNumber(flags, "port", 0, MAX_PORT) ?? DEFAULT_PORT;
}

/** Resolves once it is listening. Port 0 takes any that is free. */
export function serveFolder(folder: URL, port: number, address: string): Promise<Server> {
  const root = fileURLToPath(folder);
  return listen(
    createServer((request, response) => respond(root, request, response)),
    port,
    address,
  );
}

/** Starts a server, or throws a FormatError that says why the port cannot be used. */
export function listen(server: Server, port: number, address: string): Promise<Server> {
  return new Promise((resolve, reject) => {
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "another program is using it" : message;
      reject(new FormatError(`Port ${port} cannot be used: ${cause}. Choose another with --port.`));
    });
    server.listen(port, address, () => resolve(server));
  });
}

/** Answers a request with a file from under `root`. */
async function respond(root: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
    return;
  }
  try {
    const asked = decodeURIComponent((request.url ?? "").replace(/\?.*/, "")).replaceAll("\\", "/");
    // Normalised from the root, a path cannot climb out of it.
    const path = posix.normalize(`/${asked}`).replace(/\/$/, "/index.html");
    const bytes = await readFile(join(root, path));
    const gzip =
      /\bgzip\b/.test(`${request.headers["accept-encoding"]}`) && !ALREADY_COMPRESSED.includes(extname(path));
    const body = gzip ? gzipSync(bytes, { level: 9 }) : bytes;
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Content-Length": body.length,
      // The build puts a hash of its contents in the name of each file in these folders.
      "Cache-Control": /^\/(assets|games|parts)\//.test(path) ? "max-age=31536000, immutable" : "no-cache",
      Vary: "Accept-Encoding",
      ...(gzip && { "Content-Encoding": "gzip" }),
    });
    response.end(body);
  } catch {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
  }
}

/** The WebSocket relay: a switchboard at /relay of an HTTP server that has other work too. */
import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { BEAT_MS, isRevised, QUICK_BEAT_MS, RELAY_PATH, type Request } from "../protocol.ts";
import { networkOrigins } from "./addresses.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { Switchboard } from "./switchboard.ts";

/** A frame up to this many times the limit is read, and refused in words. A larger one gets close code 1009. */
const OVERSIZE_READ = 8;
/** A player who leaves this much unread is cut off. The other player sends it all again later. */
const MAX_UNSENT_BYTES = 1 << 20;
/** A player is given up after this many pings without an answer: a few quick ones, or one slow one. */
const QUICK_PINGS = 3;
const BEAT = JSON.stringify({ type: "beat" });

export interface Relay {
  /** Cuts off every player, and stops taking more. The server is left running. */
  close(): void;
}

export function attachRelay(server: Server, changes: Partial<Limits> = {}): Relay {
  const limits = { ...DEFAULT_LIMITS, ...changes };
  const switchboard = new Switchboard(limits, () => performance.now());
  const sockets = new WebSocketServer({ noServer: true, maxPayload: OVERSIZE_READ * limits.frameBytes });
  const unanswered = new WeakMap<WebSocket, number>();
  const quick = new WeakSet<WebSocket>();
  let origin: string | undefined;

  const serve = (socket: WebSocket, request: IncomingMessage): void => {
    origin ??= networkOrigins(server)[0];
    const address = request.socket.remoteAddress ?? "";
    const line = switchboard.connect({
      address,
      // Only a page on this machine needs telling how others reach it.
      origin: address === request.socket.localAddress ? origin : undefined,
      send(notice): void {
        if (notice.type === "joined" && isRevised(notice)) quick.add(socket);
        if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
        else socket.send(JSON.stringify(notice));
      },
      close: () => socket.close(),
    });
    socket.on("message", (frame: Buffer) => {
      if (frame.length > limits.frameBytes) return line.refuse("size");
      try {
        line.receive(JSON.parse(frame.toString()) as Request);
      } catch {
        // It is not JSON, or it nests too deeply to be written out again.
        line.refuse("protocol");
      }
    });
    socket.on("pong", () => unanswered.delete(socket));
    socket.on("error", line.drop);
    socket.on("close", line.drop);
  };

  const upgrade = (request: IncomingMessage, stream: Duplex, head: Buffer): void => {
    if (request.url?.split("?")[0].endsWith(`/${RELAY_PATH}`)) sockets.handleUpgrade(request, stream, head, serve);
    // The dev server has a WebSocket of its own.
    else if (server.listenerCount("upgrade") === 1) stream.destroy();
  };

  const beat = (socket: WebSocket, patience: number): void => {
    const pings = unanswered.get(socket) ?? 0;
    if (pings >= patience) socket.terminate();
    unanswered.set(socket, pings + 1);
    socket.ping();
    // A page cannot see pings.
    socket.send(BEAT);
  };
  const slowBeat = setInterval(() => {
    origin = undefined;
    switchboard.sweep();
    for (const socket of sockets.clients) if (!quick.has(socket)) beat(socket, 1);
  }, BEAT_MS).unref();
  const quickBeat = setInterval(() => {
    for (const socket of sockets.clients) if (quick.has(socket)) beat(socket, QUICK_PINGS);
  }, QUICK_BEAT_MS).unref();

  const close = (): void => {
    clearInterval(slowBeat);
    clearInterval(quickBeat);
    server.off("upgrade", upgrade).off("close", close);
    for (const socket of sockets.clients) socket.terminate();
  };
  server.on("upgrade", upgrade).on("close", close);
  return { close };
}

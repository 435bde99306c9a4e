import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { networkOrigins } from "../../../runtime/link/relay/addresses.ts";
import { attachRelay } from "../../../runtime/link/relay/relay.ts";
import { join } from "./support.ts";

let server = null;
let relay = null;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  server = createServer().listen(0, "127.0.0.1");
  relay = attachRelay(server);
  await once(server, "listening");
});

afterEach(() => {
  relay.close();
  server.close();
  vi.useRealTimers();
});

async function dial(request, { path = "/relay", ...options } = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}${path}`, options);
  const heard = [];
  socket.on("message", (frame) => heard.push(JSON.parse(frame)));
  await once(socket, "open");
  socket.send(typeof request === "string" ? request : JSON.stringify(request));
  const hear = async (type) => {
    while (!heard.some((notice) => notice.type === type)) await once(socket, "message");
    return heard.find((notice) => notice.type === type);
  };
  return { socket, hear };
}

test("packets cross real sockets, also under a sub-path, and a closed socket is reported", async () => {
  const [a, b] = [await dial(join("a")), await dial(join("b"), { path: "/phone/relay" })];
  await a.hear("peer");
  a.socket.send(JSON.stringify({ type: "packet", packet: ["é", 1] }));
  expect(await b.hear("packet")).toEqual({ type: "packet", packet: ["é", 1] });
  a.socket.terminate();
  expect(await b.hear("gone")).toEqual({ type: "gone" });
});

test.each([
  ["text that is not JSON", "{", "protocol"],
  ["a frame over 16 KiB", "x".repeat(16 * 1024 + 1), "size"],
])("%s is refused in words", async (_, frame, reason) => {
  expect(await (await dial(frame)).hear("refused")).toMatchObject({ reason, text: expect.any(String) });
});

test("a huge frame is not read, and the relay carries on", async () => {
  const { socket } = await dial("x".repeat(200_000));
  expect((await once(socket, "close"))[0]).toBe(1009);
  expect(await (await dial(join("a"))).hear("joined")).toEqual({ type: "joined" });
});

test("a player who stops answering pings is given up, and the other is told", async () => {
  const [a, b] = [await dial(join("a")), await dial(join("b"), { autoPong: false })];
  await b.hear("peer");
  vi.advanceTimersByTime(10_000);
  await a.hear("beat");
  // The relay has had the pong by the time that it passes on a later frame.
  a.socket.send(JSON.stringify({ type: "packet", packet: 1 }));
  await b.hear("packet");
  vi.advanceTimersByTime(10_000);
  expect(await a.hear("gone")).toEqual({ type: "gone" });
});

test("a revised page hears a beat within 2 s, and is given up after 8 s of silence", async () => {
  const [a, b] = [await dial(join("a")), await dial(join("b", { revision: 2 }), { autoPong: false })];
  expect(await b.hear("joined")).toEqual({ type: "joined", revision: 2 });
  vi.advanceTimersByTime(2000);
  await b.hear("beat");
  vi.advanceTimersByTime(6000);
  expect(await a.hear("gone")).toEqual({ type: "gone" });
});

test("another path is no relay", async () => {
  await expect(dial(join("a"), { path: "/other" })).rejects.toThrow();
});

test("a server on loopback has no address for other devices", () => {
  expect(networkOrigins(server)).toEqual([]);
});

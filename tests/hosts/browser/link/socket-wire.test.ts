import { afterEach, expect, test, vi } from "vitest";
import { SocketWire } from "../../../../runtime/hosts/browser/link/socket-wire.ts";

afterEach(() => [vi.unstubAllGlobals(), vi.useRealTimers()]);

test.each([
  ["a relay that beats quickly", { type: "joined", revision: 2 }, 5000],
  ["a relay of the first release", { type: "joined" }, 25_000],
])("%s is given up when it has frozen for two and a half beats", (_, joined, ms) => {
  const sockets = [];
  class FakeSocket {
    constructor() {
      sockets.push(this);
    }
    close() {}
  }
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("addEventListener", () => {});
  const dropped = vi.fn();
  new SocketWire("ws://relay.test/relay", "", { received() {}, dropped });
  vi.advanceTimersByTime(0);
  sockets[0].onmessage({ data: JSON.stringify(joined) });
  vi.advanceTimersByTime(ms - 1);
  expect(dropped).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(dropped).toHaveBeenCalledOnce();
});

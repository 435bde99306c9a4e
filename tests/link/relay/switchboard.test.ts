import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../../runtime/link/relay/limits.ts";
import { Switchboard } from "../../../runtime/link/relay/switchboard.ts";
import { idOf, join } from "./support.ts";

const MINUTE = 60_000;
const PACKET = { type: "packet", packet: { any: "thing" } };
const bondWith = (name, seat) => ({ bond: { partner: idOf(name), seat } });

function relay(limits = {}) {
  let now = 0;
  const switchboard = new Switchboard({ ...DEFAULT_LIMITS, ...limits }, () => now);
  return {
    wait(ms) {
      now += ms;
      switchboard.sweep();
    },
    call(request, address = "10.0.0.1") {
      const caller = { heard: [], closed: false, last: () => caller.heard.at(-1).reason ?? caller.heard.at(-1).type };
      const line = switchboard.connect({
        address,
        send: (notice) => caller.heard.push(notice),
        close: () => (caller.closed = true),
      });
      if (request) line.receive(request);
      return Object.assign(caller, line);
    },
  };
}

describe("pairing", () => {
  test("the first at a code gets seat 0, and packets pass untouched to the other alone", () => {
    const { call } = relay();
    const [a, b, other] = [call(join("a")), call(join("b")), call(join("c", { code: "000000" }))];
    expect([a.heard[1], b.heard[1]]).toEqual([
      { type: "peer", id: idOf("b"), seat: 0 },
      { type: "peer", id: idOf("a"), seat: 1 },
    ]);
    a.receive(PACKET);
    expect([a.last(), b.heard.at(-1), other.last()]).toEqual(["peer", PACKET, "joined"]);
  });

  test("a code that is in use cannot be hosted", () => {
    const { call } = relay();
    const [a, b] = [call(join("a")), call(join("b", { mode: "host" }))];
    expect([a.last(), b.last()]).toEqual(["joined", "taken"]);
  });

  test("a player's new connection replaces the old one", () => {
    const { call } = relay();
    const [old, b] = [call(join("a")), call(join("b"))];
    const fresh = call(join("a", bondWith("b", 0)));
    expect([old.last(), old.closed, fresh.last()]).toEqual(["replaced", true, "peer"]);
    expect(b.heard.slice(2)).toEqual([{ type: "gone" }, { type: "peer", id: idOf("a"), seat: 1 }]);
  });

  test("a false claim to a code after a restart keeps nobody out, and hears nothing", () => {
    const { call } = relay();
    const squatter = call(join("x", bondWith("a", 1)));
    const [a, b] = [call(join("a", bondWith("b", 0))), call(join("b", bondWith("a", 1)))];
    a.receive(PACKET);
    expect([squatter.last(), b.last()]).toEqual(["joined", "packet"]);
  });

  test("a player who was cut off before learning of the match gets the seat that is left", () => {
    const { call } = relay();
    const b = call(join("b"));
    call(join("a", bondWith("b", 0)));
    expect(b.heard.at(-1)).toEqual({ type: "peer", id: idOf("a"), seat: 1 });
  });

  test("a seat that is claimed late turns out whoever has sat down in it", () => {
    const { call } = relay();
    const a = call(join("a"));
    call(join("b")).drop();
    const c = call(join("c"));
    a.receive({ type: "keep", ...bondWith("b", 0) });
    expect([c.last(), call(join("b")).last()]).toEqual(["taken", "peer"]);
  });
});

describe("limits", () => {
  test("a connection may burst, and then keep to the rate", () => {
    const { call, wait } = relay({ burst: 10, framesPerSecond: 5 });
    const a = call(join("a"));
    for (let i = 0; i < 9; i++) a.receive(PACKET);
    wait(1000);
    for (let i = 0; i < 5; i++) a.receive(PACKET);
    expect(a.closed).toBe(false);
    a.receive(PACKET);
    expect(a.heard.at(-1)).toMatchObject({ reason: "rate", text: expect.stringContaining("5 messages a second") });
  });

  test("a full relay opens no room, but fills one, and frees one that empties", () => {
    const { call } = relay({ rooms: 1 });
    const [a, elsewhere, b] = [call(join("a")), call(join("c", { code: "000000" })), call(join("b"))];
    expect([elsewhere.last(), b.last()]).toEqual(["full", "peer"]);
    a.drop();
    b.drop();
    expect(call(join("c", { code: "000000" })).last()).toBe("joined");
  });

  test("an address may try only so many codes, but may return to one, and is forgiven in time", () => {
    const { call, wait } = relay({ codesPerAddress: 2 });
    const guess = (code, address = "10.0.0.1") => call(join("x", { code, mode: "join" }), address).last();
    expect([guess("000001"), guess("000002"), guess("000003"), guess("000001")]).toEqual([
      "unknown",
      "unknown",
      "codes",
      "unknown",
    ]);
    expect([guess("000003", "::ffff:10.0.0.1"), guess("000003", "10.0.0.2")]).toEqual(["codes", "unknown"]);
    wait(10 * MINUTE);
    expect(guess("000003")).toBe("unknown");
  });

  test("the addresses of one IPv6 network share their connections", () => {
    const { call } = relay({ connectionsPerAddress: 1 });
    const addresses = ["2001:db8::1", "2001:db8:0:0:a:b:c:d", "2001:db8:0:1::1"];
    expect(addresses.map((address) => call(null, address).closed)).toEqual([false, true, false]);
  });

  test("a room expires when neither player has spoken for 30 minutes", () => {
    const { call, wait } = relay();
    const [a, b] = [call(join("a")), call(join("b"))];
    wait(29 * MINUTE);
    a.receive(PACKET);
    wait(29 * MINUTE);
    expect([a.closed, b.closed]).toEqual([false, false]);
    wait(MINUTE);
    expect([a.last(), b.last()]).toEqual(["idle", "idle"]);
  });

  test("a connection that never joins is closed", () => {
    const { call, wait } = relay();
    const silent = call(null);
    wait(10_000);
    expect(silent.closed).toBe(true);
  });

  test("a request that is not of the protocol is refused", () => {
    const field = fc.constantFrom("type", "game", "code", "token");
    const request = fc.oneof(
      fc.jsonValue(),
      fc.tuple(field, fc.jsonValue()).map(([key, value]) => join("a", { [key]: value })),
    );
    const check = (value) => {
      const caller = relay().call(null);
      caller.receive(value);
      return caller.last() === "protocol" && caller.closed;
    };
    fc.assert(fc.property(request, check), { examples: [[join("a", { protocol: 2 })], [PACKET]] });
  });
});

describe("an ended match", () => {
  const LAST_WORDS = [{ type: "bye" }];

  function ended(limits, packets = LAST_WORDS) {
    const self = relay(limits);
    const leaver = self.call(join("a", bondWith("b", 0)));
    leaver.receive({ type: "leave", packets });
    leaver.drop();
    return self;
  }

  test("is played to the partner as a meeting that a page of the first release understands", () => {
    expect(ended().call(join("b", bondWith("a", 1))).heard).toEqual([
      { type: "joined" },
      { type: "peer", id: idOf("a"), seat: 1 },
      { type: "packet", packet: LAST_WORDS[0] },
      { type: "gone" },
    ]);
  });

  test("is played to nobody else, and its code is not given to a new host", () => {
    const { call } = ended();
    const others = [join("c"), join("c", { mode: "join" }), join("c", { mode: "host" }), join("c", bondWith("a", 1))];
    expect(others.map((request) => call(request).last())).toEqual(["ended", "ended", "taken", "joined"]);
  });

  test("is forgotten after two hours, or when as many others have ended as there are rooms", () => {
    const [old, crowded] = [ended(), ended({ rooms: 1 })];
    old.wait(120 * MINUTE);
    const other = crowded.call(join("d", { code: "000000" }));
    other.receive({ type: "leave", packets: [] });
    other.drop();
    expect([old, crowded].map(({ call }) => call(join("c")).last())).toEqual(["joined", "joined"]);
  });

  test("does not keep last words of over 8 KiB", () => {
    const { call } = ended({}, ["x".repeat(8192)]);
    expect(call(join("b", bondWith("a", 1))).last()).toBe("joined");
  });
});

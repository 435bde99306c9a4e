import { Canvas, Display, IllegalArgumentException, IllegalStateException, Link, MIDlet, Thread } from "candybar";
import { linkPhones, startMidlet } from "candybar/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const CODE = "123456";

/** A phone whose game writes down all that its link says. `act` runs code as the game would. */
function player(properties = {}) {
  const self = { link: null, read: [], replayed: 0 };
  const listen = (link) => {
    self.link = link;
    new Thread({
      *run() {
        while (link.getStatus().state !== "closed") {
          const message = yield* link.read();
          if (message) self.read.push(`${message.seat}:${message.data.join()}`);
          if (message?.replayed) self.replayed++;
        }
      },
    }).start();
  };
  class Blank extends Canvas {
    paint() {}
  }
  class Game extends MIDlet {
    startApp() {
      Display.getDisplay(this).setCurrent(new Blank());
      const link = Link.invited();
      if (link) listen(link);
    }
  }
  const phone = startMidlet(Game, { properties });
  const act = (action) => {
    phone._phone.enter(action);
    phone.advance(1);
  };
  return Object.assign(self, {
    phone,
    act,
    open: (make) => act(() => listen(make())),
    send: (...bytes) => act(() => self.link.send(Int8Array.from(bytes))),
    status() {
      phone.advance(1);
      return self.link.getStatus();
    },
  });
}

const invited = (properties = {}) => player({ "Candybar-Link": CODE, ...properties });

function pair() {
  const [a, b] = [invited(), invited()];
  const network = linkPhones(a.phone, b.phone);
  a.status();
  const reload = (old, properties = {}) => {
    const fresh = invited(properties);
    network.reload(old.phone, fresh.phone);
    fresh.status();
    return fresh;
  };
  return { a, b, network, reload };
}

describe("meeting", () => {
  test("a host gets a code and a QR code, and a guest who types it gets the other seat and the same seed", () => {
    const [host, guest] = [player(), player()];
    linkPhones(host.phone, guest.phone);
    host.open(() => Link.host());
    const { state, code, qr, seat } = host.status();
    expect([state, seat]).toEqual(["waiting", -1]);
    expect(code).toMatch(/^\d{6}$/);
    // Version 3 has 29 modules, and finder patterns in the top corners.
    expect([qr.length, qr[0]]).toEqual([29, expect.stringMatching(/^11111110[01]{13}01111111$/)]);
    guest.open(() => Link.join(code));
    expect(host.status()).toMatchObject({ state: "linked", seat: 0 });
    expect(guest.status()).toMatchObject({ state: "linked", seat: 1, seed: host.status().seed });
  });

  test("two phones with one invitation meet, and it is used only once", () => {
    const { a, b } = pair();
    expect([a.status().state, b.status().state]).toEqual(["linked", "linked"]);
    a.act(() => expect(Link.invited()).toBeNull());
  });

  test.each([
    ["654321", /Nobody is waiting/],
    ["12345", /six digits/],
  ])("joining %s says why it cannot work", (code, text) => {
    const [host, guest] = [invited(), player()];
    linkPhones(host.phone, guest.phone);
    guest.open(() => Link.join(code));
    expect(guest.status()).toMatchObject({ state: "closed", text: expect.stringMatching(text) });
  });

  test("different games do not meet at the same code", () => {
    const [a, b] = [invited({ "MIDlet-Name": "A" }), invited({ "MIDlet-Name": "B" })];
    linkPhones(a.phone, b.phone);
    expect([a.status().state, b.status().state]).toEqual(["waiting", "waiting"]);
  });

  test("different versions refuse to pair, and both say so", () => {
    const [a, b] = [invited({ "MIDlet-Version": "1.0" }), invited({ "MIDlet-Version": "1.1" })];
    linkPhones(a.phone, b.phone);
    expect(a.status()).toMatchObject({
      state: "closed",
      seat: -1,
      text: expect.stringMatching(/yours is 1.0.*theirs is 1.1/),
    });
    expect(b.status()).toMatchObject({
      state: "closed",
      seat: -1,
      text: expect.stringMatching(/yours is 1.1.*theirs is 1.0/),
    });
  });

  test("a phone on no network is told what is needed", () => {
    const alone = player();
    alone.open(() => Link.host());
    expect(alone.status()).toMatchObject({ state: "closed", text: expect.stringContaining("needs a relay") });
  });

  test("a waiting host keeps its code across a restart of the relay", () => {
    const [host, guest] = [player(), player()];
    const network = linkPhones(host.phone, guest.phone);
    host.open(() => Link.host());
    const { code } = host.status();
    network.restartRelay();
    guest.open(() => Link.join(code));
    expect(host.status()).toMatchObject({ state: "linked", code });
  });
});

describe("messages", () => {
  test("both players read both players' bytes", () => {
    const { a, b } = pair();
    a.send(-128, 0, 127);
    b.send();
    expect([a.read, b.read]).toEqual(Array(2).fill(["0:-128,0,127", "1:"]));
  });

  test("a message is at most 1024 bytes, and needs a partner", () => {
    const { a, b } = pair();
    expect(() => a.send(...Array(1025).fill(1))).toThrow(IllegalArgumentException);
    a.send(...Array(1024).fill(1));
    expect(b.read).toHaveLength(1);
    expect(() => invited().send(1)).toThrow(IllegalStateException);
  });

  test("a player's last message arrives before the news that they have left", () => {
    const { a, b } = pair();
    a.act(() => {
      a.link.send(Int8Array.of(9));
      a.link.close();
    });
    expect([b.status().text, b.read]).toEqual(["The other player has left.", ["0:9"]]);
  });

  test("opening another link leaves the first", () => {
    const { a, b } = pair();
    const first = a.link;
    a.open(() => Link.host());
    expect([first.getStatus().state, b.status().state, a.status().state]).toEqual(["closed", "closed", "waiting"]);
  });
});

describe("leaving", () => {
  const leave = (who) => who.act(() => who.link.close());
  const LEFT = { state: "closed", text: "The other player has left." };

  test("a player who was away gets the last message and the news, though the other has gone for good", () => {
    const { a, b, network } = pair();
    network.disconnect(b.phone);
    a.send(9);
    leave(a);
    network.disconnect(a.phone);
    network.reconnect(b.phone);
    expect([b.status(), b.read]).toMatchObject([LEFT, ["0:9"]]);
  });

  test.each([
    ["stays open", () => {}],
    ["opens another link", ({ a }) => a.open(() => Link.host())],
    ["is reloaded", ({ a, network }) => network.reload(a.phone, player().phone)],
  ])("what was said with no relay is delivered when there is one, if the page %s", (_, meanwhile) => {
    const { a, b, network } = pair();
    const phones = [a.phone, b.phone];
    for (const phone of phones) network.disconnect(phone);
    a.send(9);
    leave(a);
    network.restartRelay();
    phones[0] = meanwhile({ a, network }) ?? a.phone;
    for (const phone of phones) network.reconnect(phone);
    expect([b.status(), b.read]).toMatchObject([LEFT, ["0:9"]]);
  });

  test("the invitation to an ended match says so, to its players and to anyone else", () => {
    const { a, b, network, reload } = pair();
    leave(a);
    const third = invited();
    network.add(third.phone);
    network.restartRelay();
    for (const who of [third, reload(a), reload(b)]) {
      expect(who.status()).toMatchObject({ state: "closed", text: "That match has ended." });
    }
  });

  test("so does the invitation of a host who gave up waiting", () => {
    const host = player();
    const network = linkPhones(host.phone);
    host.open(() => Link.host());
    const guest = invited({ "Candybar-Link": host.status().code });
    leave(host);
    network.add(guest.phone);
    expect(guest.status()).toMatchObject({ state: "closed", text: "That match has ended." });
  });
});

describe("resuming", () => {
  test("each player sees who is out of reach, and what was sent meanwhile arrives afterwards", () => {
    const { a, b, network } = pair();
    network.disconnect(a.phone);
    a.send(1);
    b.send(2);
    expect([a.status().text, b.status().text]).toEqual(["Reconnecting...", "Other player is away"]);
    network.reconnect(a.phone);
    expect([a.status().state, a.read, b.read]).toEqual(["linked", ["0:1", "1:2"], ["1:2", "0:1"]]);
  });

  test("a message counts as unsent until the other player has it, also after a reload", () => {
    const { a, b, network, reload } = pair();
    a.send(1);
    expect(a.status().unsent).toBe(0);
    network.disconnect(b.phone);
    a.send(2);
    a.send(3);
    expect(a.status().unsent).toBe(2);
    const again = reload(a);
    expect(again.status().unsent).toBe(2);
    network.reconnect(b.phone);
    expect(again.status().unsent).toBe(0);
  });

  test("a game learns the code of a kept seat, until it opens a link", () => {
    const kept = player({ "Candybar-Link-Kept": CODE });
    kept.act(() => expect([Link.invited(), Link.resumable()]).toEqual([null, CODE]));
    kept.open(() => Link.join(CODE));
    kept.act(() => expect(Link.resumable()).toBeNull());
  });

  test("a reload gives the same seat, seed and messages, marked as replayed", () => {
    const { a, b, reload } = pair();
    a.send(1);
    b.send(2);
    const { seed } = b.status();
    const again = reload(b);
    a.send(3);
    expect(again.status()).toMatchObject({ state: "linked", seat: 1, seed });
    expect([again.read, again.replayed]).toEqual([["0:1", "1:2", "0:3"], 2]);
  });

  test("an update in the middle of a match holds it until both have updated", () => {
    const { a, b, reload } = pair();
    a.send(1);
    const updated = reload(a, { "MIDlet-Version": "2" });
    expect(b.status()).toMatchObject({ state: "interrupted", text: "Versions differ: reload" });
    expect(reload(b, { "MIDlet-Version": "2" }).read).toEqual(["0:1"]);
    expect(updated.status().state).toBe("linked");
  });

  test.each([
    ["while both are here", () => {}],
    ["while one is away", ({ network, b }) => network.disconnect(b.phone)],
    [
      "by reaching a restarted relay first",
      ({ network, a, b }) => [network.disconnect(a.phone), network.disconnect(b.phone), network.restartRelay()],
    ],
  ])("a third person cannot take a seat %s", (_, prepare) => {
    const { a, b, network } = pair();
    a.send(1);
    prepare({ a, b, network });
    const third = invited();
    network.add(third.phone);
    network.reconnect(a.phone);
    network.reconnect(b.phone);
    expect(third.status()).toMatchObject({ state: "closed", seat: -1, text: "That match already has two players." });
    expect([a.status().state, b.status().state, third.read]).toEqual(["linked", "linked", []]);
  });

  test("whatever goes wrong, each player's messages arrive once and in order", () => {
    const step = fc.tuple(
      fc.constantFrom("send", "send", "send", "disconnect", "reconnect", "reload", "restart"),
      fc.nat(1),
    );
    const property = fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), (steps) => {
      const { a, b, network, reload } = pair();
      const players = [a, b];
      const sent = [[], []];
      for (const [index, [action, seat]] of steps.entries()) {
        if (action === "send") players[seat].send(index);
        if (action === "send") sent[seat].push(`${seat}:${index}`);
        else if (action === "reload") players[seat] = reload(players[seat]);
        else if (action === "restart") network.restartRelay();
        else network[action](players[seat].phone);
      }
      for (const { phone } of players) network.reconnect(phone);
      for (const { status, read } of players) {
        expect(status().state).toBe("linked");
        expect([0, 1].map((seat) => read.filter((line) => line.startsWith(`${seat}:`)))).toEqual(sent);
      }
    });
    fc.assert(property, { numRuns: 40 });
  });
});

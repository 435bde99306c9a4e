import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { world } from "./support.ts";

const MINUTE = 60_000;
const count = (length, from = 0) => Array.from({ length }, (_, i) => ((from + i) % 251) - 125);

function room(size, delayMs) {
  const made = world(delayMs);
  const phones = Array.from({ length: size }, (_, i) => made.phone(i));
  made.wait(1000);
  return { ...made, phones };
}

describe("a room", () => {
  test("is joined by the code that its host made up, and by no other", () => {
    const { phone, wait } = world();
    const host = phone(1, { mode: "host" });
    wait(100);
    const [guest, stray] = [phone(2, { mode: "join", code: host.session.status.code }), phone(3, { mode: "join" })];
    wait(200);
    expect([host, guest].map(({ session }) => session.status.inRange)).toEqual([1, 1]);
    expect(stray.session.status).toMatchObject({
      state: "closed",
      trouble: expect.stringMatching(/Nobody is waiting/),
    });
  });

  test.each([
    [4 * MINUTE, "inside"],
    [6 * MINUTE, "closed"],
  ])("whose host's page has slept for %i ms leaves a guest %s", (ms, state) => {
    const { phone, wait } = world();
    const host = phone(1);
    wait(100);
    host.cut();
    wait(ms);
    const guest = phone(2, { mode: "join" });
    wait(100);
    host.connect();
    wait(200);
    expect([guest.session.status.state, host.session.status.inRange]).toEqual([state, state === "inside" ? 1 : 0]);
  });

  test("holds a place against a ninth phone only while its pipes can be saved", () => {
    const { phone, phones, wait } = room(8);
    phones[0].cut();
    const early = phone(8);
    wait(30_000);
    const late = phone(9);
    wait(1000);
    expect([early.session.status.trouble, late.session.status.inRange]).toEqual(["That code already has 8 phones.", 7]);
  });

  test("gives a phone another address if its own is there", () => {
    const { phone, wait } = world();
    const [first, second] = [phone(1), phone(1)];
    wait(500);
    expect(second.address).not.toBe(first.address);
    expect([first.to(second).isLost, second.to(first).isLost]).toEqual([false, false]);
  });

  test("passes over any nonsense from one phone, without harm to the others", () => {
    const field = fc.oneof(fc.jsonValue(), fc.nat(9), fc.constantFrom("", "AAAA", "A===", "AA=A"));
    const segment = fc.record({ mine: field, yours: fc.constant(""), have: field, from: field, data: field });
    fc.assert(
      fc.property(fc.array(fc.oneof(segment, fc.jsonValue())), fc.jsonValue(), (segments, junk) => {
        const { phones, wait } = room(3);
        const [a, b, rude] = phones;
        for (const each of segments) rude.raw({ type: "transmit", segments: [[a.address, each]] });
        rude.raw({ type: "transmit", segments: junk });
        b.send(a, [1, 2, 3]);
        wait(500);
        expect(a.to(b).got).toEqual([1, 2, 3]);
      }),
      { numRuns: 40 },
    );
  });
});

describe("pipes", () => {
  test("send a first write at once, and keep nothing once it is acknowledged", () => {
    const { phones, wait } = room(2, 20);
    phones[0].send(phones[1], [7]);
    wait(40);
    expect([phones[1].to(phones[0]).got, phones[0].session.unacknowledged]).toEqual([[7], 1]);
    wait(300);
    expect(phones[0].session.unacknowledged).toBe(0);
  });

  test("keep within the relay's limits, with a thousand writes a second and large ones to seven phones", () => {
    const { phones, wait, refusals } = room(8);
    const [busy, ...others] = phones;
    for (const other of others) busy.send(other, count(30_000));
    for (let ms = 0; ms < 10_000; ms++) {
      busy.send(others[ms % 7], [ms % 100]);
      wait(1);
    }
    wait(500);
    expect([refusals, busy.frames < 600]).toEqual([[], true]);
    for (const other of others) expect(other.to(busy).got.join()).toBe(busy.to(other).sent.join());
  });

  test("deliver once and in order, whatever drops and restarts", () => {
    const side = fc.nat(2);
    const step = fc.oneof(
      fc.tuple(fc.constant("send"), side, fc.integer({ min: 1, max: 6000 })),
      fc.tuple(fc.constantFrom("wait", "cut", "connect", "restart"), side, fc.nat(150)),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
        const { phones, wait, restartRelay } = room(3);
        for (const [action, index, amount] of steps) {
          if (action === "send") phones[index].send(phones[(index + 1) % 3], count(amount, amount));
          else if (action === "wait") wait(amount);
          else if (action === "restart") restartRelay();
          else phones[index][action]();
        }
        for (const each of phones) each.connect();
        wait(3000);
        phones.forEach((from, index) => {
          const to = phones[(index + 1) % 3];
          expect([to.to(from).got.join(), from.pipes.size, from.session.unacknowledged]).toEqual([
            from.to(to).sent.join(),
            2,
            0,
          ]);
        });
      }),
      { numRuns: 40 },
    );
  });

  test("settle on one new pipe, whenever either end gives up the old one", () => {
    const step = fc.tuple(
      fc.constantFrom("renew", "cut", "connect"),
      fc.nat(1),
      fc.oneof(fc.nat(60), fc.constant(11_000)),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
        const { phones, wait } = room(2);
        const [a, b] = phones;
        for (const [action, index, ms] of steps) {
          if (action === "renew") phones[index].session.command({ action: "restart" });
          else phones[index][action]();
          wait(ms);
        }
        for (const each of phones) each.connect();
        wait(2000);
        a.send(b, [1]);
        b.send(a, [2]);
        wait(100);
        const live = ({ pipes }) => [...pipes.values()].filter(({ isLost }) => !isLost).map(({ got }) => got);
        expect([live(a), live(b)]).toEqual([[[2]], [[1]]]);
      }),
      { numRuns: 300 },
    );
  });
});

import { IllegalMonitorStateException, JavaError, Monitors, NullPointerException, Thread } from "candybar";
import { expect, test } from "vitest";
import { barePhone, onPhone } from "../../support/phone.ts";

/** Runs each body on a thread of its own, and gives what they noted, with the whole millisecond of each note. */
function play(...bodies) {
  const { phone, seen } = barePhone();
  const notes = [];
  const note = (text) => notes.push(`${Math.floor(phone.now)} ${text}`);
  phone.spawn(() => {
    const threads = bodies.map((body) => new Thread({ run: () => body(note, threads) }));
    for (const thread of threads) thread.start();
  });
  phone.runUntil(1000);
  expect(seen.log).toEqual([]);
  return notes;
}

function* holding(lock, body) {
  yield* Monitors.enter(lock);
  try {
    yield* body();
  } finally {
    Monitors.exit(lock);
  }
}

test.each([[{}], ["a string"], [Object.freeze([])]])(
  "the lock of %o goes to the thread that has waited longest",
  (lock) => {
    const worker = (name) => (note) =>
      holding(lock, function* () {
        note(name);
        yield* holding(lock, () => Thread.sleep(10));
      });
    expect(play(worker("a"), worker("b"), worker("c"))).toEqual(["0 a", "10 b", "20 c"]);
  },
);

test("a free lock takes no time and no turn", () => {
  onPhone(function* ({ phone }) {
    const { now } = phone;
    expect([...Monitors.enter(phone)]).toEqual([]);
    yield* Monitors.enter(phone);
    expect(phone.now).toBe(now);
  });
});

test("a wait lets go of the lock, and ends at a notice, a timeout or an interrupt", () => {
  const lock = {};
  const waiter = (name, ms) => (note) =>
    holding(lock, function* () {
      try {
        yield* Monitors.wait(lock, ms);
        note(name);
      } catch (error) {
        note(`${name} ${error}`);
      }
    });
  function* waker(_, threads) {
    yield* Thread.sleep(5);
    yield* holding(lock, function* () {
      Monitors.notify(lock);
      yield* Thread.sleep(5);
    });
    yield* Thread.sleep(10);
    threads[1].interrupt();
  }
  expect(play(waiter("a"), waiter("b"), waiter("c", 30), waker)).toEqual([
    "10 a",
    "20 b java.lang.InterruptedException",
    "30 c",
  ]);
});

test("join lets go of the thread's own lock", () => {
  const joiner = (note, [, other]) =>
    holding(other, function* () {
      yield* other.join();
      note("joined");
    });
  expect(play(joiner, (_, [, self]) => holding(self, () => Thread.sleep(7)))).toEqual(["7 joined"]);
});

test("atOnce moves the clock, lets no other thread run, and enters a lock that is held", () => {
  const lock = {};
  function* intruder(note) {
    yield* Thread.sleep(1);
    Monitors.atOnce(holding(lock, () => Thread.sleep(50)));
    note("intruded");
  }
  function* owner(note) {
    yield* holding(lock, () => Thread.sleep(10));
    note("left");
  }
  expect(play(owner, intruder)).toEqual(["51 intruded", "51 left"]);
});

test("misuse throws what Java throws", () => {
  function* forEver() {
    for (;;) yield* Thread.sleep(1);
  }
  expect(() => onPhone(() => Monitors.notifyAll({}))).toThrow(IllegalMonitorStateException);
  expect(() => onPhone(() => Monitors.wait({}))).toThrow(IllegalMonitorStateException);
  expect(() => onPhone(() => Monitors.enter(null))).toThrow(NullPointerException);
  expect(() => onPhone(() => Monitors.atOnce(forEver()))).toThrow(JavaError);
});

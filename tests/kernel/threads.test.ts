import { InterruptedException, System, Thread, Timer, TimerTask } from "candybar";
import fc from "fast-check";
import { expect, test } from "vitest";
import { barePhone, onPhone } from "../support/phone.ts";

const clock = () => {
  const start = System.currentTimeMillis();
  return () => System.currentTimeMillis() - start;
};
const started = (run) => {
  const thread = new Thread({ run });
  thread.start();
  return thread;
};

test("threads wake in the order of their sleeps", () => {
  const woke = [];
  onPhone(function* () {
    const elapsed = clock();
    const sleepers = [30, 10, 20].map((ms) =>
      started(function* () {
        yield* Thread.sleep(ms);
        woke.push(elapsed());
      }),
    );
    for (const thread of sleepers) yield* thread.join();
  });
  expect(woke).toEqual([10, 20, 30]);
});

test("an interrupt ends a sleep at once", () => {
  const outcome = [];
  onPhone(function* () {
    const elapsed = clock();
    const sleeper = started(function* () {
      try {
        yield* Thread.sleep(5000);
      } catch (error) {
        outcome.push(error instanceof InterruptedException, elapsed());
      }
    });
    yield* Thread.sleep(7);
    sleeper.interrupt();
    yield* sleeper.join();
  });
  expect(outcome).toEqual([true, 7]);
});

test("a loop that only yields still lets time pass", () => {
  let turns = 0;
  onPhone(function* () {
    const elapsed = clock();
    for (; elapsed() < 10; turns++) yield* Thread.yield();
  });
  // A yield costs 0.1 ms, and reading the clock a little more.
  expect(turns).toBeGreaterThan(90);
  expect(turns).toBeLessThanOrEqual(100);
});

test("an exception ends its own thread, and is logged", () => {
  const { phone, seen } = barePhone();
  phone.spawn(() => {
    throw new Error("boom");
  });
  phone.spawn(() => System.out.println("alive"));
  phone.runUntil(10);
  expect(seen.log.map(({ kind, text }) => [kind, text.split("\n")[0]])).toEqual([
    ["error", "Error: boom"],
    ["out", "alive"],
  ]);
});

test("a sleep without yield* is reported", () => {
  const { phone, seen } = barePhone();
  phone.spawn(() => void Thread.sleep(5));
  phone.runUntil(10);
  expect(seen.log[0].text).toMatch(/Thread.sleep was called without yield\*/);
});

test("a fixed rate makes up for a slow run, and a fixed delay does not", () => {
  const starts = (method) => {
    const times = [];
    onPhone(function* () {
      const elapsed = clock();
      const task = new (class extends TimerTask {
        *run() {
          if (times.push(elapsed()) === 1) yield* Thread.sleep(150);
        }
      })();
      new Timer()[method](task, 0, 100);
      yield* Thread.sleep(320);
    });
    return times;
  };
  expect(starts("scheduleAtFixedRate")).toEqual([0, 150, 200, 300]);
  expect(starts("schedule")).toEqual([0, 150, 250]);
});

test("a cancelled timer leaves the phone idle", () => {
  const { phone } = barePhone();
  phone.spawn(() => {
    const timer = new Timer();
    timer.schedule(new (class extends TimerTask {})(), 1000, 1000);
    timer.cancel();
  });
  phone.runUntil(1);
  expect(phone.nextDue).toBe(Infinity);
});

test("a run is the same however the host slices it", () => {
  const trace = (sleeps, cuts) => {
    const { phone } = barePhone();
    const steps = [];
    sleeps.forEach((ms, id) => {
      phone.spawn(function* () {
        for (;;) {
          steps.push([id, phone.now]);
          yield* Thread.sleep(ms);
        }
      });
    });
    for (const time of [...cuts.sort((a, b) => a - b), 50]) phone.runUntil(time);
    return steps;
  };
  fc.assert(
    fc.property(
      fc.array(fc.nat(9), { minLength: 1, maxLength: 4 }),
      fc.array(fc.double({ min: 0, max: 50, noNaN: true })),
      (sleeps, cuts) => {
        expect(trace(sleeps, cuts)).toEqual(trace(sleeps, []));
      },
    ),
  );
});

import { ConnectionNotFoundException, Display, MIDlet, MIDletStateChangeException, System, Thread } from "candybar";
import { startMidlet } from "candybar/testing";
import { expect, test } from "vitest";
import { Phone } from "../../../runtime/kernel/phone.ts";
import { spyCanvas, startWith } from "../../support/midlet.ts";

function startLogged({ pauses = true } = {}) {
  const calls = [];
  const phone = startMidlet(
    class extends MIDlet {
      _pauses = pauses;
      canvas = spyCanvas(calls);
      startApp() {
        Display.getDisplay(this).setCurrent(this.canvas);
        calls.push("startApp");
      }
      pauseApp() {
        calls.push("pauseApp");
      }
      destroyApp(unconditional) {
        calls.push(`destroyApp ${unconditional}`);
      }
    },
  );
  const tell = (action) => {
    calls.length = 0;
    phone.send({ type: "lifecycle", action }).advance(100);
    return [...calls];
  };
  return { phone, calls, tell };
}

test("a MIDlet is started, paused, resumed and destroyed", () => {
  const { phone, calls, tell } = startLogged();
  expect(calls).toEqual(["startApp", "sizeChanged 176 208", "showNotify", "paint"]);
  expect(tell("pause")).toEqual(["hideNotify", "pauseApp"]);
  expect(tell("pause")).toEqual([]);
  expect(tell("resume")).toEqual(["startApp", "showNotify", "paint"]);
  expect(tell("resume")).toEqual([]);
  expect(tell("destroy")).toEqual(["destroyApp true"]);
  expect(phone.status).toBe("exited");
});

test("a MIDlet with nothing to pause is only hidden and shown", () => {
  const { tell } = startLogged({ pauses: false });
  expect([tell("pause"), tell("resume")]).toEqual([["hideNotify"], ["showNotify", "paint"]]);
});

test("a game that never returns from startApp still gets keys", () => {
  const calls = [];
  startWith(function* (display) {
    display.setCurrent(spyCanvas(calls));
    for (;;) yield* Thread.sleep(20);
  }).keys("fire");
  expect(calls).toEqual(["sizeChanged 176 208", "showNotify", "paint", "keyPressed -5", "keyReleased -5"]);
});

test("a thread that startApp starts finds its canvas shown", () => {
  const phone = startWith((display) => {
    const canvas = spyCanvas([]);
    new Thread({ run: () => System.out.println(canvas.isShown()) }).start();
    display.setCurrent(canvas);
  });
  expect(phone.advance(10).output).toEqual(["true"]);
});

test("an exception before the first screen is a crash, and one after it is not", () => {
  const failing = (screen) =>
    startWith((display) => {
      if (screen) display.setCurrent(spyCanvas([]));
      throw new Error("no");
    });
  expect([failing(false).status, failing(true).status]).toEqual(["crashed", "running"]);
  expect(failing(true).errors[0]).toMatch(/^Error: no/);
});

test("notifyDestroyed ends the run once the caller has finished", () => {
  const phone = startWith((_display, midlet) => {
    midlet.notifyDestroyed();
    System.out.print("bye");
  }).advance(1000);
  expect([phone.status, phone.ms, phone.output]).toEqual(["exited", 0, ["bye"]]);
});

test("no callback and no other thread runs after notifyDestroyed", () => {
  const calls = [];
  startWith((display, midlet) => {
    display.setCurrent(spyCanvas(calls));
    new Thread({ run: () => void calls.push("run") }).start();
    midlet.notifyDestroyed();
  }).advance(100);
  expect(calls).toEqual([]);
});

test("platformRequest passes on a link, and refuses a script", () => {
  const phone = startWith((_display, midlet) => {
    midlet.platformRequest("https://example.com/");
    expect(() => midlet.platformRequest("javascript:alert(1)")).toThrow(ConnectionNotFoundException);
    expect(midlet.getAppProperty("constructor")).toBeNull();
  });
  expect([phone.requests, phone.errors]).toEqual([[{ type: "open", url: "https://example.com/" }], []]);
});

test.each([
  ["javax.microedition.io.Connector.file.write", 1],
  ["javax.microedition.io.Connector.bluetooth.server", -1],
  ["javax.wireless.messaging.sms.send", -1],
  ["javax.microedition.io.Connector.http", 0],
  [null, 0],
])("the status of the permission %s is %i, and 0 on the first revision's phone", (permission, status) => {
  const statuses = [];
  const phone = startWith((_display, midlet) => {
    statuses.push(midlet.checkPermission(permission));
    Phone.current.setup.revision = 1;
    statuses.push(midlet.checkPermission(permission));
  });
  expect([statuses, phone.errors]).toEqual([[status, 0], []]);
});

test("a MIDlet that declines to start is paused, so resumeRequest starts it again", () => {
  let starts = 0;
  let game = null;
  const phone = startWith((display, midlet) => {
    game = midlet;
    display.setCurrent(spyCanvas([]));
    if (++starts < 3) throw new MIDletStateChangeException();
  });
  const ask = () => phone.act(() => game.resumeRequest()) && starts;
  expect([ask(), ask(), ask()]).toEqual([2, 3, 3]);
});

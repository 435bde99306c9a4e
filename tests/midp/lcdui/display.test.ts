import { Alert, AlertType, Command, IllegalArgumentException, Image, Ticker } from "candybar";
import { describe, expect, test } from "vitest";
import { spyCanvas, startSpy, startWith } from "../../support/midlet.ts";

describe("Display", () => {
  test("setCurrent returns at once, and a newer call replaces a pending one", () => {
    const { phone, calls } = startSpy();
    const [skipped, shown] = [[], []];
    phone.act((display) => {
      display.setCurrent(spyCanvas(skipped));
      display.setCurrent(spyCanvas(shown));
      calls.push(`returned, shown: ${display.getCurrent().isShown()}`);
    });
    expect([calls, skipped, shown]).toEqual([
      ["returned, shown: false", "hideNotify"],
      [],
      ["sizeChanged 176 208", "showNotify", "paint"],
    ]);
  });

  test("asking again and again for the current screen holds up no key", () => {
    const { phone, canvas, calls } = startSpy();
    phone.act((display) => {
      for (let i = 0; i < 50_000; i++) display.setCurrent(canvas);
    });
    phone.keys("1");
    expect(calls).toEqual(["paint", "keyPressed 49", "keyReleased 49"]);
  });

  test("serial calls run in order, after the repaints that are pending", () => {
    const { phone, canvas, calls } = startSpy();
    phone.act((display) => {
      display.callSerially({ run: () => void calls.push("first") });
      canvas.repaint();
      display.callSerially({ run: () => void calls.push("second") });
      calls.push("returned");
    });
    expect(calls).toEqual(["returned", "paint", "first", "second"]);
  });

  test("a paused game cannot vibrate", () => {
    const { phone } = startSpy();
    const answers = [];
    for (const action of ["pause", "resume"]) {
      phone.send({ type: "lifecycle", action }).advance(100);
      phone.act((display) => void answers.push(display.vibrate(50)));
    }
    expect([answers, phone.requests]).toEqual([[false, true], [{ type: "vibrate", ms: 50 }]]);
  });

  test("a loop of serial calls leaves room for keys", () => {
    const { phone, canvas, calls } = startSpy();
    phone.act((display) => {
      const loop = {
        run() {
          canvas.repaint();
          display.callSerially(loop);
        },
      };
      loop.run();
    });
    phone.keys("fire");
    expect(calls).toContain("keyPressed -5");
  });
});

describe("commands", () => {
  function withCommands(...commands) {
    const { phone, canvas, calls } = startSpy();
    phone.act(() => {
      for (const [label, type, priority = 1] of commands) canvas.addCommand(new Command(label, type, priority));
      canvas.setCommandListener({ commandAction: (command) => void calls.push(command.getLabel()) });
    });
    calls.length = 0;
    return { phone, calls };
  }
  const MANY = [
    ["Help", Command.HELP, 9],
    ["Exit", Command.EXIT],
    ["Back", Command.BACK, 5],
    ["Play", Command.OK, 0],
  ];

  test("the soft keys and taps on their labels work the commands, and not keyPressed", () => {
    const { phone, calls } = withCommands(["Quit", Command.EXIT], ["Go", Command.OK]);
    expect(phone.keys("soft1 soft2 tap:170,200 tap:5,200").text()).toEqual(["Go", "Quit"]);
    expect(calls).toEqual(["Go", "Quit", "Quit", "Go"]);
  });

  test("the others are in the Options menu, by priority", () => {
    const { phone, calls } = withCommands(...MANY);
    expect(phone.text()).toEqual(["Options", "Back"]);
    expect(phone.keys("soft1").text()).toEqual(["Play", "Exit", "Help", "Select", "Cancel"]);
    phone.keys("up fire soft1 tap:80,155");
    expect(calls).toEqual(["Help", "Exit"]);
  });

  test("cancelling the menu brings back the canvas's own pixels", () => {
    const { phone, calls } = withCommands(...MANY);
    const before = phone.frameHash;
    expect(phone.keys("soft1").frameHash).not.toBe(before);
    expect(phone.keys("soft2").frameHash).toBe(before);
    expect(calls).toEqual([]);
  });
});

describe("Alert", () => {
  function alerted(make) {
    const { phone, calls } = startSpy();
    phone.act((display) => display.setCurrent(make(display)), 50);
    return { phone, calls };
  }

  test.each([
    [AlertType.INFO, 3000],
    [null, 3000],
    [AlertType.CONFIRMATION, 1500],
  ])("it returns to the screen before it when its time is up (%#)", (type, ms) => {
    const { phone, calls } = alerted(() => new Alert("Title", "Saved", null, type));
    expect(phone.advance(ms - 60).text()).toContain("Saved");
    expect(calls).toEqual(["hideNotify"]);
    phone.advance(20);
    expect(calls).toEqual(["hideNotify", "showNotify", "paint"]);
  });

  test.each([
    ["FOREVER", (alert) => alert.setTimeout(Alert.FOREVER)],
    ["text that must scroll", (alert) => alert.setString("line\n".repeat(40))],
    [
      "two commands",
      (alert) => {
        for (const label of ["Yes", "No"]) alert.addCommand(new Command(label, Command.OK, 1));
      },
    ],
  ])("%s makes it modal", (_name, change) => {
    const { phone, calls } = alerted(() => {
      const alert = new Alert("Title");
      change(alert);
      expect(alert.getTimeout()).toBe(Alert.FOREVER);
      return alert;
    });
    phone.advance(60_000);
    expect([calls, phone.errors]).toEqual([["hideNotify"], []]);
    phone.keys("soft1");
    expect(calls).toContain("showNotify");
  });

  test("long text scrolls to its end", () => {
    const { phone } = alerted(() => new Alert("Title", `${"line\n".repeat(20)}end`));
    expect(phone.text()).not.toContain("end");
    expect(phone.keys("hold:down wait:2000").text()).toContain("end");
  });

  test("another setCurrent cancels its timer", () => {
    const { phone, calls } = alerted(() => new Alert("Title"));
    const next = [];
    phone.act((display) => display.setCurrent(spyCanvas(next)), 10_000);
    expect([calls, next]).toEqual([["hideNotify"], ["sizeChanged 176 208", "showNotify", "paint"]]);
  });

  test("a listener hears DISMISS_COMMAND, and the alert then stays", () => {
    const heard = [];
    const { phone } = alerted(() => {
      const alert = new Alert("Title");
      alert.setCommandListener({ commandAction: (command) => void heard.push(command) });
      return alert;
    });
    expect(phone.advance(10_000).text()).toContain("Title");
    expect(heard).toHaveLength(1);
    expect(heard[0]).toBe(Alert.DISMISS_COMMAND);
  });

  test("it may be the first screen, with a screen to follow that is no Alert", () => {
    const calls = [];
    const phone = startWith((display) => {
      expect(() => display.setCurrent(new Alert("A"), new Alert("B"))).toThrow(IllegalArgumentException);
      display.setCurrent(new Alert("Welcome"), spyCanvas(calls));
    });
    expect(phone.text()).toContain("Welcome");
    phone.keys("fire");
    expect([calls, phone.errors]).toEqual([["sizeChanged 176 208", "showNotify", "paint"], []]);
  });

  test("it shows a mutable image as it was when it was last set", () => {
    const image = Image.createImage(100, 100);
    const fill = (colour) => {
      const g = image.getGraphics();
      g.setColor(colour);
      g.fillRect(0, 0, 100, 100);
    };
    fill(0xff0000);
    const { phone } = alerted(() => {
      const alert = new Alert("Title", null, image, null);
      fill(0x00ff00);
      return alert;
    });
    expect(phone.pixel(88, 100)).toBe(0xff0000);
    phone.act((display) => display.getCurrent().setImage(display.getCurrent().getImage()));
    expect(phone.pixel(88, 100)).toBe(0x00ff00);
  });

  test("one that was modal for a while times out once it no longer is", () => {
    const { phone, calls } = alerted(() => new Alert("Title"));
    phone.act((display) => display.getCurrent().setString("line\n".repeat(40)), 10_000);
    phone.act((display) => display.getCurrent().setString("Done"), 2900);
    expect(calls).toEqual(["hideNotify"]);
    expect(phone.advance(200) && calls).toEqual(["hideNotify", "showNotify", "paint"]);
  });

  test("a title ends at its first line break", () => {
    expect(alerted(() => new Alert("One\nTwo")).phone.text()).toEqual(["One", "OK"]);
  });

  test("its type sounds", () => {
    expect(alerted(() => new Alert("A", "B", null, AlertType.ERROR)).phone.sounds).toMatchObject([{ type: "tone" }]);
  });
});

test("a ticker moves while its screen is shown, and runs no timer after", () => {
  const phone = startWith((display) => {
    const alert = new Alert("Title");
    alert.setTicker(new Ticker("News"));
    display.setCurrent(alert, spyCanvas([]));
  }).advance(1500);
  expect(phone.text()).toContain("News");
  expect(phone.frameHash).not.toBe(phone.advance(200).frameHash);
  expect(phone.advance(3000)._phone.nextDue).toBe(Infinity);
});

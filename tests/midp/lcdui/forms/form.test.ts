import {
  Choice,
  ChoiceGroup,
  Command,
  DateField,
  Form,
  Gauge,
  IllegalArgumentException,
  IllegalStateException,
  Image,
  ImageItem,
  IndexOutOfBoundsException,
  Item,
  Spacer,
  StringItem,
  TextField,
} from "candybar";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onPhone } from "../../../support/phone.ts";
import { numbered, show } from "./support.ts";

function button(text, listener) {
  const item = new StringItem(null, text, Item.BUTTON);
  item.setDefaultCommand(new Command(text, Command.ITEM, 1));
  item.setItemCommandListener(listener);
  return item;
}

test("a form shows its labels and strings, and follows the game's changes", () => {
  const { phone, screen, act } = show(
    () => new Form("About", [new StringItem("Score", "10"), new StringItem(null, "Bye")]),
  );
  expect(phone.text()).toEqual(["About", "Score", "10", "Bye"]);
  act(() => {
    screen.get(0).setText("20");
    screen.set(1, new StringItem(null, "Again"));
    screen.insert(0, new StringItem(null, "First"));
  });
  expect(phone.text()).toEqual(["About", "First", "Score", "20", "Again"]);
});

test("the arrows show every line of a long text before the focus goes on", () => {
  const { phone, heard } = show((listener) => {
    const text = new StringItem(null, numbered(40).join("\n"));
    return new Form("Help", [button("Top", listener), text, button("End", listener)]);
  });
  const seen = new Set(phone.text());
  for (let presses = 0; presses < 14; presses++) for (const text of phone.keys("down").text()) seen.add(text);
  expect([...seen]).toEqual(expect.arrayContaining(numbered(40)));
  phone.keys(`fire ${"up ".repeat(14)} fire`);
  expect(heard).toEqual(["End", "Top"]);
});

test("an item's commands are on offer while it has the focus, and go to its own listener", () => {
  const own = [];
  const { phone, heard } = show(() => {
    const form = new Form("F", [
      new Gauge(null, true, 5, 0),
      button("Go", { commandAction: (c) => own.push(c.getLabel()) }),
    ]);
    form.addCommand(new Command("Back", Command.BACK, 1));
    return form;
  });
  phone.keys("soft1 fire down soft1 fire up tap:15,58 soft2");
  expect([own, heard]).toEqual([["Go", "Go", "Go"], ["Back"]]);
});

test("the select key stands in for an OK command, and never for one that leaves", () => {
  const commandsHeard = (...types) => {
    const { phone, heard } = show(() => {
      const form = new Form("F");
      for (const type of types) form.addCommand(new Command(`${type}`, type, 1));
      return form;
    });
    phone.keys("fire");
    return heard;
  };
  expect([commandsHeard(Command.OK), commandsHeard(Command.BACK, Command.EXIT)]).toEqual([[`${Command.OK}`], []]);
});

test("the listener hears of the player's changes and of notifyStateChanged, and not of the game's", () => {
  const { phone, screen, heard, act } = show(
    () => new Form("F", [new Gauge("g", true, 1, 0), new ChoiceGroup("c", Choice.EXCLUSIVE, ["a", "b"], null)]),
  );
  phone.keys("right right down fire down fire");
  act(() => screen.get(0).setValue(0));
  expect(heard).toEqual(["changed g", "changed c"]);
  act(() => screen.get(0).notifyStateChanged());
  expect(heard.at(-1)).toBe("changed g");
});

test("setCurrentItem scrolls to an item and gives it the focus", () => {
  const { phone, screen, heard, act } = show(
    (listener) =>
      new Form(
        "F",
        numbered(30).map((text) => button(text, listener)),
      ),
  );
  act((display) => display.setCurrentItem(screen.get(20)));
  phone.keys("fire");
  expect([heard, phone.text().includes("Row 0")]).toEqual([["Row 20"], false]);
});

test("a pop-up is chosen from by keys or touch, and Cancel changes nothing", () => {
  const { phone, screen, heard } = show(
    () => new Form("F", [new ChoiceGroup("p", Choice.POPUP, ["a", "b", "c"], null)]),
  );
  const after = (keys) => phone.keys(keys) && screen.get(0).getSelectedIndex();
  expect(phone.text()).toEqual(["F", "p", "a"]);
  expect(["fire down soft2", "fire down fire", "tap:50,48 tap:50,176", "right", "left"].map(after)).toEqual([
    0, 1, 2, 0, 2,
  ]);
  expect(heard).toHaveLength(4);
});

test("an ImageItem shows a mutable image as it was when it was set", () => {
  const { phone, screen, act } = show(
    () => new Form("F", [new ImageItem(null, Image.createImage(20, 20), Item.LAYOUT_CENTER, null)]),
  );
  const item = screen.get(0);
  act(() => {
    item.getImage().getGraphics().fillRect(0, 0, 20, 20);
    screen.setTitle("G");
  });
  expect(phone.pixel(88, 35) & 0xffffff).toBe(0xffffff);
  act(() => item.setImage(item.getImage()));
  expect(phone.pixel(88, 35) & 0xffffff).toBe(0);
});

test("an item belongs to one form at a time, and bad arguments throw what MIDP says", () =>
  onPhone(() => {
    const item = new Spacer(1, 1);
    const form = new Form(null, [item]);
    expect(() => new Form(null).append(item)).toThrow(IllegalStateException);
    form.deleteAll();
    expect(() => item.notifyStateChanged()).toThrow(IllegalStateException);
    expect([form.append("text"), form.append(Image.createImage(1, 1)), form.append(item)]).toEqual([0, 1, 2]);
    expect([form.get(0).getText(), form.get(1).getLayout()]).toEqual(["text", Item.LAYOUT_DEFAULT]);
    expect(() => form.delete(3)).toThrow(IndexOutOfBoundsException);
    expect(() => item.setLabel("a")).toThrow(IllegalStateException);
    expect(() => item.setLayout(4)).toThrow(IllegalArgumentException);
    expect(() => item.setPreferredSize(-2, 0)).toThrow(IllegalArgumentException);
    expect(() => new ChoiceGroup(null, Choice.IMPLICIT)).toThrow(IllegalArgumentException);
    expect(() => new StringItem(null, "", 3)).toThrow(IllegalArgumentException);
  }));

test("no keys, touches or changes under the player's finger raise an error, on any screen", () => {
  const words = fc.constantFrom(
    ..."up down down down left right fire fire soft1 soft2 clear star pound 0 2 7 lift".split(" "),
  );
  const points = fc
    .tuple(fc.constantFrom("tap", "touch", "drag"), fc.nat(95), fc.nat(127))
    .map(([how, x, y]) => `${how}:${x},${y}`);
  const changes = fc.tuple(fc.nat(9), fc.boolean());
  const steps = fc.array(
    fc.oneof({ arbitrary: words, weight: 6 }, { arbitrary: fc.noBias(points), weight: 3 }, changes),
    { minLength: 60, maxLength: 60 },
  );
  const items = (listener) => [
    new ChoiceGroup("Pop", Choice.POPUP, numbered(12), null),
    new TextField("A label that is too long for one line", "Some text", 30, TextField.PASSWORD),
    new ChoiceGroup(null, Choice.MULTIPLE, numbered(3), [Image.createImage(300, 40), null, null]),
    new DateField("When", DateField.DATE_TIME),
    new Gauge(null, true, 2 ** 31 - 1, 5),
    new TextField(null, null, 12, TextField.NUMERIC),
    button("Go", listener),
  ];
  fc.assert(
    fc.property(steps, fc.constantFrom([96, 65], [128, 128], [240, 320]), (script, [width, height]) => {
      const { phone, screen, act } = show((listener) => new Form("F", items(listener)), { width, height });
      const change = ([pick, removes]) => {
        if (screen.size() === 0) return;
        const item = screen.get(pick % screen.size());
        if (removes) screen.delete(pick % screen.size());
        else if (item instanceof ChoiceGroup) item.deleteAll();
        else if (item instanceof TextField) item.setString(null);
        else item.setPreferredSize(pick, pick);
      };
      for (const step of script) {
        if (typeof step === "string") phone.keys(step);
        else act(() => change(step));
      }
      expect(phone.errors).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test("sizeChanged gives the size that getWidth and getHeight do", () => {
  const sizes = [];
  const { screen, act } = show(() => Object.assign(new Form("F"), { sizeChanged: (...size) => void sizes.push(size) }));
  expect(sizes).toEqual([act(() => [screen.getWidth(), screen.getHeight()])]);
});

test("the soft keys follow a change of an item's default command", () => {
  const [first, second] = ["First", "Second"].map((label, priority) => new Command(label, Command.ITEM, priority));
  const { phone, screen, act } = show(() => {
    const item = new StringItem(null, "Text");
    for (const command of [first, second]) item.addCommand(command);
    return new Form("F", [item]);
  });
  act(() => screen.get(0).setDefaultCommand(second));
  expect(phone.text().slice(-2)).toEqual(["Second", "First"]);
});

test("the wrapped lines of a string follow the alignment of an earlier item", () => {
  const hashWith = (layout) =>
    show(() => {
      const items = [new StringItem(null, "Heading"), new StringItem(null, "A long line of text\nshort")];
      items[0].setLayout(Item.LAYOUT_CENTER);
      items[1].setLayout(layout);
      return new Form("F", items);
    }).phone.frameHash;
  expect(hashWith(Item.LAYOUT_DEFAULT)).toBe(hashWith(Item.LAYOUT_CENTER));
  expect(hashWith(Item.LAYOUT_DEFAULT)).not.toBe(hashWith(Item.LAYOUT_LEFT));
});

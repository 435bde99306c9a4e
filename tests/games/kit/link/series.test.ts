import { startMidlet } from "candybar/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toBytes, toText } from "../../../../games/kit/ascii.ts";
import { choose, isIdle, saved, screen } from "../../../support/games.ts";
import { Duel, fact } from "../support.ts";

const LINKED = { state: "linked", text: "Linked", code: "123456", qr: [], seat: 0, seed: 5 };

/** An invited phone in seat 0, with the test standing in for its link and for the other player. */
function invited(options = {}) {
  const phone = startMidlet(Duel, { properties: { "Candybar-Link": "123456" }, ...options });
  const sent = [];
  phone._onLink = (command) => sent.push(command.type === "send" ? toText(command.data) : command.type);
  const status = (change) => phone.send({ type: "link", id: 1, status: { ...LINKED, ...change } }).advance(50);
  const hear = (seat, text, replayed = false) =>
    phone.send({ type: "link", id: 1, message: { seat, data: toBytes(text), replayed } }).advance(50);
  return { phone, sent, status, hear };
}

function begun(options) {
  const link = invited(options);
  link.status();
  link.hear(0, "1,0");
  link.hear(1, "1,0");
  return link;
}

/** Seat 0 has taken 210, and it is the other player's turn. */
function afterOneMove() {
  const link = begun();
  link.phone.keys("fire");
  link.hear(0, "2,0,0,210");
  return link;
}

test("an invitation needs no keys, and the messages keep their first format", () => {
  const { phone, sent } = begun();
  expect(phone.text()).toContain("Your turn");
  expect(fact(phone.keys("fire right fire"), "taken")).toBe("210.");
  expect(sent).toEqual(["1,0", "2,0,0,210"]);
  expect(isIdle(phone.advance(500))).toBe(true);
});

test("the host sees the code, what the friend should do, and the QR code dark on light", () => {
  const { phone, status } = invited();
  const qr = Array.from({ length: 29 }, (_, row) => (row ? "0" : "1").padEnd(29, "0"));
  status({ state: "waiting", text: "Waiting for a friend", seat: -1, qr });
  expect(phone.text().join(" ")).toBe(
    "CODE 123456 Your friend scans this, or picks LINK, JOIN and types the code. Waiting for a friend Cancel",
  );
  expect([phone.pixel(29, 33), phone.pixel(30, 34), phone.pixel(33, 37), phone.pixel(34, 34)]).toEqual([
    0xffffff, 0, 0, 0xffffff,
  ]);
});

test("a refusal is shown, and leads back to the main menu", () => {
  const { phone, status } = invited();
  expect(status({ state: "closed", text: "The versions differ.", seat: -1 }).text()).toContain("The versions differ.");
  expect(phone.keys("fire").text()).toContain("2 PLAYERS");
});

test("a code is typed on the keypad, can be corrected, and joins with its sixth digit", () => {
  const phone = choose(choose(startMidlet(Duel).keys("fire"), "LINK"), "JOIN");
  const opened = [];
  phone._onLink = (command) => opened.push(command);
  phone.keys("0 5 9 clear 2 7 soft2 hold:8 wait:1500 release:8 star 4 6");
  expect(opened).toEqual([{ type: "open", id: 1, mode: "join", code: "052846" }]);
});

describe("a message that is not the next legal move changes nothing", () => {
  test.each([
    ["a taken cell", "2,0,1,210"],
    ["a cell off the board", "2,0,1,400"],
    ["a fraction", "2,0,1,1.5"],
    ["an old move number", "2,0,0,7"],
    ["a future move number", "2,0,2,7"],
    ["another round", "2,1,1,7"],
    ["a missing move", "2,0,1,"],
    ["an unknown kind", "9,0,1,7"],
    ["the first round again", "1,0"],
    ["nothing", ""],
  ])("%s", (_, text) => {
    const { phone, hear } = afterOneMove();
    expect(fact(hear(1, text), "taken")).toBe("210.");
    expect(fact(hear(1, "2,0,1,9"), "taken")).toBe("210,9.");
    expect(phone.errors).toEqual([]);
  });

  test("a repeat, or a move out of turn", () => {
    const { hear } = afterOneMove();
    for (const text of ["2,0,1,9", "2,0,1,9"]) hear(1, text);
    expect(fact(hear(1, "2,0,2,8"), "taken")).toBe("210,9.");
  });

  test("any noise while it is our turn", () => {
    const { phone, hear } = begun();
    const numbers = fc.array(fc.integer({ min: -1, max: 3 }), { maxLength: 5 }).map(String);
    fc.assert(
      fc.property(fc.oneof(numbers, fc.string()), (text) => fact(hear(1, text) && hear(1, "4,1"), "taken") === "."),
    );
    expect(phone.errors).toEqual([]);
  });
});

test("options that the rules refuse close the link with a message", () => {
  const { phone, status, hear, sent } = invited();
  status({ seat: 1 });
  hear(1, "1,0");
  expect(screen(hear(0, "1,0,99"))).toMatch(/cannot\splay/);
  expect([sent.at(-1), phone.errors]).toEqual(["close", []]);
});

test("a resumed match catches up in silence, and the move that was sent first stands", () => {
  const { phone, hear } = begun();
  hear(0, "2,0,0,1", true);
  hear(1, "2,0,1,2", true);
  expect(phone.sounds).toEqual([]);
  phone.keys("right fire");
  hear(0, "2,0,2,50", true);
  expect(fact(hear(0, "2,0,2,3"), "taken")).toBe("1,2,50.");
});

test("a round whose end is first read on resuming is counted, and only once", () => {
  const resume = (stores) => {
    const { phone, hear } = begun({ stores });
    for (const [index, cell] of [1, 2, 3, 4, 6].entries()) hear(index % 2, `2,0,${index},${cell}`, true);
    return phone;
  };
  const first = resume([]);
  expect([first, resume(first.stores)].map((phone) => saved(phone, "scores"))).toEqual(
    Array(2).fill({ "LINK won": 1 }),
  );
});

test("the player is told when the other is out of reach, is back, and has left", () => {
  const { phone, status } = begun();
  expect(status({ state: "interrupted", text: "Friend is away" }).text()).toContain("Friend is away");
  expect(status().text()).toContain("Your turn");
  expect(status({ state: "closed", text: "Your friend left." }).text()).toContain("Your friend left.");
  expect(fact(phone.keys("wait:300 fire fire"), "taken")).toBe(".");
});

test("a wrong code stays, and one digit of it can be put right with the keys or a pointer", () => {
  const phone = choose(choose(startMidlet(Duel).keys("fire"), "LINK"), "JOIN");
  const codes = [];
  phone._onLink = ({ type, id, code }) => {
    if (type !== "open") return;
    codes.push(code);
    phone._phone.send({
      type: "link",
      id,
      status: { ...LINKED, state: "closed", text: "Nobody is waiting", seat: -1 },
    });
  };
  expect(phone.keys("1 8 8 6 0 5 fire").text().join("")).toContain("188605");
  phone.keys("clear 6 fire left left left 7 fire fire");
  phone.keys("tap:28,90 wait:600 tap:56,135 up soft1 fire 9 9 9 9 9 9");
  expect(codes).toEqual(["188605", "188606", "188706", "298706", "999999"]);
});

test("a number pad gives its own digits while a code is typed, and only then", () => {
  const phone = choose(choose(startMidlet(Duel).keys("fire"), "LINK"), "JOIN").keys("1 clear soft2");
  expect(phone.requests.flatMap(({ type, active }) => (type === "digits" ? active : []))).toEqual([true, false]);
});

test("a move that has no receipt after a second is shown as unsent, and leaving warns of it", () => {
  const { phone, status } = afterOneMove();
  expect(status({ unsent: 1 }).text()).toContain("Friend is thinking");
  expect(phone.advance(1000).text()).toEqual(expect.arrayContaining(["Sending...", "Your move is not sent yet."]));
  expect(screen(choose(phone.keys("soft1"), "MENU"))).toMatch(/not\ssent\syet/);
  phone.keys("fire soft2");
  expect(screen(status({ unsent: 0 }))).not.toMatch(/sen[dt]/i);
});

describe("with a page of the first release, which knows only READY and MOVE", () => {
  test("its offer of a restart is put as a question, and ACCEPT sends READY", () => {
    const { phone, hear, sent } = afterOneMove();
    expect(hear(1, "1,1").text()).toContain("RESTART?");
    phone.keys("wait:300 up fire");
    expect(sent.at(-1)).toBe("1,1");
    expect(fact(hear(0, "1,1"), "taken")).toBe(".");
  });

  test("a round still begins when both have ever been ready, since that page will have begun it", () => {
    const { hear } = afterOneMove();
    hear(0, "1,1");
    hear(1, "2,0,1,9");
    expect(fact(hear(1, "1,1"), "taken")).toBe(".");
  });

  test("after its offer has lapsed, a new round waits until it offers again", () => {
    const { phone, hear, sent } = afterOneMove();
    hear(1, "1,1");
    hear(1, "2,0,1,9");
    choose(choose(phone.keys("soft1"), "RESTART"), "YES");
    expect(sent.at(-1)).toBe("3,1");
    hear(0, "3,1");
    hear(1, "1,1");
    expect(sent.at(-1)).toBe("1,1");
  });
});

test("leaving asks first, closes the link, and leaves the game saved at this phone as it was", () => {
  const { stores } = startMidlet(Duel).keys("fire fire left fire");
  const { phone, sent } = begun({ stores });
  choose(phone.keys("fire soft1"), "MENU");
  expect(sent).not.toContain("close");
  expect(fact(phone.keys("up fire wait:200 fire"), "taken")).toBe("209.");
  expect([sent.at(-1), saved(phone).moves]).toEqual(["close", [209]]);
});

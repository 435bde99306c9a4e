import { linkPhones, startMidlet } from "candybar/testing";
import { describe, expect, test } from "vitest";
import FiveInARow from "../../../../games/five-in-a-row/main.ts";
import Gobang from "../../../../games/gobang/main.ts";
import { choose, heard, saved, screen } from "../../../support/games.ts";

const INVITED = { properties: { "Candybar-Link": "246810" } };
const MOVES = [20, 30, 21, 31, 22, 32, 23, 33, 24];

/** Two phones in a match of Gobang, with `count` of `MOVES` made. The first is one move from winning after eight. */
function match(count, Game = Gobang) {
  const phones = [1, 2].map((seed) => startMidlet(Game, { ...INVITED, seed }));
  const network = linkPhones(...phones);
  const play = (index) => phones[index % 2].keys(`pound ${Math.floor(MOVES[index] / 10)} ${MOVES[index] % 10}`);
  phones[0].advance(300);
  for (let index = 0; index < count; index++) play(index);
  return { first: phones[0], second: phones[1], network, play };
}

const askToRestart = (phone) => choose(choose(phone.keys("soft1"), "RESTART"), "YES").advance(400);

test("a winning move made with no relay is shown as unsent, and arrives although the winner has left", () => {
  const { first, second, network, play } = match(8);
  for (const phone of [first, second]) network.disconnect(phone);
  expect(screen(play(8).advance(1200))).toMatch(/You have won!\nYour move is not sent yet/);
  expect(screen(choose(first, "MENU"))).toMatch(/not\ssent\syet/);
  expect(choose(first, "YES").text()).toContain("2 PLAYERS");
  network.restartRelay();
  for (const phone of [first, second]) network.reconnect(phone);
  expect(screen(second.advance(1200))).toMatch(/Friend has won!\nThe other player has left.\nREVIEW\nMENU/);
  expect([first, second].map((phone) => saved(phone, "scores"))).toEqual([{ "LINK won": 1 }, { "LINK lost": 1 }]);
});

test("the result goes on saying who won while a rematch is offered", () => {
  const { first, second } = match(9);
  choose(first.advance(1200), "REMATCH");
  expect(first.text()).toEqual(expect.arrayContaining(["You have won!", "Rematch offered..."]));
  expect(screen(second)).toMatch(/Friend has won!\nFriend wants a rematch\nACCEPT REMATCH/);
});

test("a player who was offline hears that the other has left, and is offered no rematch", () => {
  const { first, second, network } = match(9);
  network.disconnect(second);
  choose(first.advance(1200), "MENU");
  network.disconnect(first);
  network.reconnect(second);
  expect(screen(second.advance(100))).toMatch(/has left/);
  expect(screen(second)).not.toContain("REMATCH");
  expect(second.keys("soft2").text()).not.toContain("Again");
});

describe("RESTART in mid-match", () => {
  test("asks the other player, and a press that was meant for the board does not answer", () => {
    const { first, second } = match(3);
    choose(choose(first.keys("soft1"), "RESTART"), "YES");
    expect(first.text()).toContain("Restart offered...");
    expect(second.keys("fire").text()).toEqual(expect.arrayContaining(["ACCEPT", "DECLINE"]));
    expect(second.keys("wait:300 up fire").text()).toContain("Play as");
    expect(screen(first)).toMatch(/Friend chooses/);
  });

  test("once declined, does not stand for the next game", () => {
    const { first, second, play } = match(3);
    askToRestart(first);
    expect(second.keys("fire").text()).toContain("Your turn");
    expect(first.text()).toContain("Your friend wants to play on.");
    for (let index = 3; index < 9; index++) play(index);
    expect(screen(choose(second.advance(1200), "REMATCH"))).toMatch(/Friend has won!.*Rematch offered/s);
    choose(first, "ACCEPT REMATCH");
    expect(second.advance(100).text()).toContain("Play as");
  });

  test("is withdrawn when whoever asked plays on", () => {
    const { first, second, play } = match(2);
    askToRestart(first);
    play(2);
    expect(second.text()).toContain("Your turn");
    expect(screen(first)).not.toMatch(/offered/);
  });
});

test("EXIT asks first and gives the code, and the main menu then offers to rejoin", () => {
  const { first, second, network } = match(2);
  expect(screen(choose(first.keys("soft1"), "EXIT"))).toMatch(/246810/);
  expect(choose(first, "YES").status).toBe("exited");
  const again = network.reload(first, startMidlet(Gobang, { properties: { "Candybar-Link-Kept": "246810" } }));
  expect(again.keys("fire").text()[0]).toBe("REJOIN 246810");
  expect(again.keys("fire").text()).toContain("Your turn");
  expect(second.text()).toContain("Friend is thinking");
});

test("each player is told their side, on the screen and aloud", () => {
  const { first, second } = match(0, FiveInARow);
  expect(first.text()).toEqual(expect.arrayContaining(["You are Black, and go first."]));
  expect(second.text()).toEqual(expect.arrayContaining(["You are White, and go second."]));
  expect(heard(second)).toContain("You are White.");
  first.keys("fire");
  expect(heard(second)).toMatch(/^Friend played Row 8, column 8\. Your turn\./);
  second.keys("left fire");
  expect([first, second].map((phone) => phone.text().at(-1))).toEqual(["You: Black", "You: White"]);
});

test("in a link match of Five in a Row a tap aims, and a second tap or Place plays", () => {
  const { first, second } = match(0, FiveInARow);
  expect(first.keys("tap:88,104 tap:99,104").text()).toContain("Your turn");
  expect(first.keys("tap:99,104").text()).toContain("Friend is thinking");
  expect(second.keys("tap:44,60 tap:160,200").text()).toContain("Friend is thinking");
});

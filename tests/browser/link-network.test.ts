import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { waitForText } from "../support/browser.ts";
import { mayMakeNamespaces, twoMachines } from "../support/namespaces.ts";
import { press, screenText } from "../support/player.ts";

const MY_TURN = /Your turn|Play as/;
const UNSENT = /Your move is not sent yet/;
/** The host fills row 2 while the guest fills row 3. */
const MOVES = ["20", "30", "21", "31", "22", "32", "23", "33", "24"];

/** Starts `candybar serve --host`, and gives the two addresses that it prints. */
async function serve(machine) {
  const { stdout } = machine.spawn(process.execPath, "lib/cli.js", "serve", "--host");
  let printed = "";
  while (!/other devices: \S+\n/.test(printed)) printed += await once(stdout, "data");
  return printed.match(/http:\S+/g);
}

test("a match between two machines outlasts an outage at every move and a phone that sleeps", async ({ skip }) => {
  skip(!mayMakeNamespaces(), "network namespaces cannot be made here");
  const [home, away] = await twoMachines();
  onTestFinished(async () => {
    await away.close();
    await home.close();
  });
  const [[local, remote], host, guest] = await Promise.all([serve(home), home.openBrowser(), away.openBrowser()]);
  const pages = [host, guest];
  const errors = [];
  for (const page of pages) page.on("pageerror", (error) => errors.push(error.message));
  expect(remote).toContain("192.168.5.1");

  await host.goto(`${local}?game=gobang`);
  await waitForText(host, /Press any key/);
  await press(host, "Enter ArrowDown ArrowDown Enter Enter");
  await waitForText(host, /CODE \d{6}.*scans this/s);
  await guest.goto(`${remote}?game=gobang&link=${/\d{6}/.exec(await screenText(host))}`);
  await waitForText(guest, /Friend chooses/);

  for (const [index, [row, column]] of MOVES.entries()) {
    const mover = pages[index % 2];
    await waitForText(mover, MY_TURN);
    if (index === 4) {
      await away.sleep(() => waitForText(host, /Other player is away/));
      await waitForText(host, MY_TURN);
    }
    away.ip("link set cable down");
    await press(mover, `KeyR Digit${row} Digit${column}`);
    await waitForText(mover, UNSENT);
    if (index === MOVES.length - 1) {
      // The winner does not wait for the outage to end: MENU, and YES to the warning.
      await waitForText(host, /You have won!.*REMATCH/s);
      await press(host, "ArrowUp KeyQ");
      await waitForText(host, /LEAVE\?/);
      await press(host, "ArrowUp Enter");
      await waitForText(host, /2 PLAYERS/);
      expect(await screenText(guest)).not.toMatch(/won/);
    }
    away.ip("link set cable up");
  }

  await waitForText(guest, /Friend has won!.*has left.*MENU/s);
  await press(guest, "ArrowUp KeyQ");
  for (const page of pages) await press(page, "ArrowUp ArrowUp ArrowUp Enter");
  await Promise.all([waitForText(host, /LINK\W+1\W+0\W+0/), waitForText(guest, /LINK\W+0\W+1\W+0/)]);
  expect(errors).toEqual([]);
});

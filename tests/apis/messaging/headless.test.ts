/** Text messages without a browser. */
import { expect, test } from "vitest";
import { HeadlessPhone } from "../../../runtime/hosts/headless/headless-phone.ts";
import { factoryFor, loadGame } from "../../../runtime/hosts/headless/load.ts";
import { playReplay } from "../../../runtime/hosts/headless/replayer.ts";
import { DEFAULT_SETUP } from "../../../runtime/kernel/setup.ts";
import { readReplay } from "../../../runtime/replay/format.ts";
import { record } from "../../../runtime/replay/recorder.ts";
import { workspace } from "../../support/cli.ts";
import { jarOf } from "../files/suites.ts";

async function start() {
  const { suite } = await loadGame(workspace({ "texter.jar": jarOf("Texter") }).path("texter.jar"));
  return { suite, phone: new HeadlessPhone(suite, DEFAULT_SETUP, await factoryFor(suite)) };
}

test("every message is refused, with a note", async () => {
  const { phone } = await start();
  expect(phone.advance(2000).output).toEqual(["1 refused", "2 refused", "3 refused", "4 refused"]);
  expect(phone.notes[0]).toMatch(/\+4412345 was not sent.*UNLOCK/);
});

test("a replay gives the answers that were recorded", async () => {
  const [{ suite, phone }, { phone: again }] = [await start(), await start()];
  const take = record(phone._phone, suite, jarOf("Texter"));
  phone._onMessage = () => {};
  phone.advance(900).send({ type: "message", id: 1, sent: true }).advance(900);
  expect([playReplay(again, readReplay(take(), "texter")), again.output]).toEqual([null, ["1 sent"]]);
});

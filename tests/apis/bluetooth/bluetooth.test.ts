/** JSR 82 from Java, on one phone and between linked ones. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { linkPhones } from "../../../runtime/hosts/headless/network.ts";
import { playReplay } from "../../../runtime/hosts/headless/replayer.ts";
import { resume } from "../../../runtime/hosts/headless/resume.ts";
import { switchOn } from "../../../runtime/hosts/headless/switch-on.ts";
import { DEFAULT_SETUP } from "../../../runtime/kernel/setup.ts";
import { readReplay } from "../../../runtime/replay/format.ts";
import { record } from "../../../runtime/replay/recorder.ts";
import { Run } from "../../state/support.ts";
import { BLUETOOTH, gameOf, radioJar, talker } from "../../support/bluetooth.ts";

const BROKEN = "java.io.IOException";
const game = gameOf(radioJar("Talk"));

async function pair(properties = {}) {
  const [server, client] = [await talker("server", properties), await talker("client", properties)];
  return { server, client, network: linkPhones(server, client) };
}

async function connected(properties) {
  const phones = await pair(properties);
  phones.client.until(/I am/).advance(100);
  return phones;
}

describe("one phone", () => {
  const lines = ({ trace }) => trace.map((entry) => entry.replace(/^\S+ /, ""));

  test("keeps the rules of the Javadoc", () => {
    expect(lines(new Run(radioJar("Rules")).play("wait:70000"))).toEqual(["out checked"]);
  });

  test("goes on in the same way after a save state", () => {
    const play = (cuts) => new Run(radioJar("Rules")).play("wait:70000", cuts).trace;
    expect(play([50, 150, 30_000, 61_300, 63_000, 67_000])).toEqual(play([]));
  });

  test("finds nobody, and goes on", async () => {
    const phone = await talker("client");
    expect(phone.until(/found/).output).toEqual(["found 0"]);
  });

  test("has no Bluetooth in a run of the first release, so that its replays repeat", () => {
    expect(lines(new Run(radioJar("Rules"), { revision: 1 }).play("wait:100")).join()).toMatch(/NoClassDefFoundError/);
  });
});

describe("linked phones", () => {
  test("find each other's service and talk over RFCOMM", async () => {
    const { server, client } = await connected();
    client.keys("4 7").until(/echo 7/);
    const address = client.output[2].slice(-12);
    expect(client.output).toEqual([
      "found 1",
      "Echo null true 9223372036854775806",
      `I am ${address}`,
      "echo 4",
      "echo 7",
    ]);
    expect([server.output, server.errors, client.errors]).toEqual([
      [`accepted ${address}`, "heard 4", "heard 7"],
      [],
      [],
    ]);
  });

  test("keep the bounds of L2CAP packets, cut to the MTU and to the buffer, and make a fast sender wait", async () => {
    const { server, client } = await pair({ Task: "packets" });
    client.until(/mtu/).advance(4000);
    expect(server.output).toEqual(["mtu 100 672", "packet 0", "packet 100", "packet 4"]);
    client.until(/IOException/);
    expect(client.output).toEqual(["found 1", "mtu 672 100 false true", "1000 packets", BROKEN]);
  });

  test("make a fast writer wait for the reader, and deliver all that it wrote before it closed", async () => {
    const { server, client } = await connected({ Task: "flood" });
    expect(client.advance(15_000).output).not.toContain("written");
    expect(server.until(/wrong/).output.at(-1)).toBe("0 wrong, then -1");
    expect(client.output.at(-1)).toBe("written");
  });

  test("are out of range with another code, or with none", async () => {
    const phones = [
      await talker("client"),
      await talker("server", { "Candybar-Link": "654321" }),
      await talker("server", { "Candybar-Link": undefined }),
    ];
    linkPhones(...phones);
    expect(phones[0].until(/found/).output).toEqual(["found 0"]);
  });

  test("are in range up to eight, under distinct addresses, also with different builds", async () => {
    const server = await talker("server", {}, gameOf(radioJar("Talk", "MIDlet-Version: 2.0\nMIDlet-Name: Other\n")));
    const clients = await Promise.all(Array.from({ length: 8 }, () => talker("client")));
    linkPhones(server, ...clients);
    server.advance(6000);
    for (const client of clients) client.keys("5");
    server.advance(100);
    const last = clients.map(({ output }) => output.at(-1));
    expect(last.sort()).toEqual([...Array(7).fill("echo 5"), "found 0"]);
    expect(new Set(server.output.filter((line) => line.startsWith("accepted"))).size).toBe(7);
    expect(clients.flatMap(({ notes }) => notes)).toEqual(["That code already has 8 phones."]);
  });

  test.each(["server", "client"])(
    "lose and repeat nothing when the %s drops for ten seconds, or the relay restarts",
    async (side) => {
      const { network, ...phones } = await connected({ Task: "stream" });
      network.disconnect(phones[side]);
      phones.client.advance(10_000);
      network.reconnect(phones[side]);
      phones.client.until(/echoed 3000/);
      network.restartRelay();
      phones.client.until(/echoed 4000/);
      expect(phones.client.output.slice(3)).toEqual(["echoed 1000", "echoed 2000", "echoed 3000", "echoed 4000"]);
    },
  );

  test("both get an IOException after a longer drop, and a new client then finds the server", async () => {
    const { server, client, network } = await connected();
    network.disconnect(server);
    client.advance(10_500).keys("4");
    expect([server.output.at(-1), client.output.slice(-2)]).toEqual([BROKEN, [BROKEN, "cannot write"]]);
    network.reconnect(server);
    network
      .reload(client, await talker("client"))
      .until(/I am/)
      .keys("6")
      .until(/echo 6/);
  });

  test("hear at once that the other game has ended, after its last bytes", async () => {
    const { server, client } = await connected();
    client.keys("4 pound");
    expect(server.advance(200).output.slice(1)).toEqual(["heard 4", BROKEN]);
  });

  test("find a connection broken in a resumed state, and the service still offered", async () => {
    const { server, client } = await connected();
    const [again, guest] = await Promise.all(
      [server, client].map(async (phone) => (await resume(game, { bytes: phone.saveState(), name: "state" })).phone),
    );
    expect([again.advance(50).output, guest.advance(50).output]).toEqual([[BROKEN], [BROKEN]]);
    const newcomer = await talker("client");
    linkPhones(again, newcomer);
    newcomer
      .until(/I am/)
      .keys("6")
      .until(/echo 6/);
  });
});

describe("a replay of one side", () => {
  const repeat = async (played, bytes) => {
    const replay = readReplay(bytes, "replay");
    const phone = await switchOn(played, replay.setup);
    return [playReplay(phone, replay), phone.output];
  };

  test.each(["server", "client"])("repeats alone, as the %s", async (Role) => {
    const phone = await switchOn(game, { ...DEFAULT_SETUP, properties: { "Candybar-Link": "123456", Role } });
    const take = record(phone._phone, game.suite, game.bytes);
    const other = await talker(Role === "server" ? "client" : "server");
    linkPhones(phone, other);
    (Role === "client" ? phone : other).until(/I am/).keys("4 7 wait:200");
    expect(phone.output.at(-1)).toMatch(/ 7$/);
    expect(await repeat(game, take())).toEqual([null, phone.output]);
  });

  test("that was frozen still repeats", async () => {
    const read = (name) => new Uint8Array(readFileSync(`${BLUETOOTH}${name}`));
    const [divergence, output] = await repeat(gameOf(read("guest-1.jar")), read("guest-1.replay.json"));
    expect([divergence, output.at(-1)]).toEqual([null, "echo 7"]);
  });
});

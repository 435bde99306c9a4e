/** Ports of the fixtures for files, text messages and Bluetooth, which must do what the tests of their bytecode expect. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openSuite } from "../../../runtime/formats/suite.ts";
import { linkPhones, openGame } from "../../../runtime/hosts/headless/testing.ts";
import { pack } from "../../../runtime/tools/pack/pack.ts";
import { talker } from "../../support/bluetooth.ts";
import { fixtureSource, midlet, porter } from "../../support/port.ts";

const { translate, write, run, typeErrors } = porter();
const partsOf = async (folder) =>
  openSuite(await pack(folder))
    .property("Candybar-Parts")
    .split(" ");
const optional = async (folder) => (await partsOf(folder)).filter((it) => /^(files|messaging|bluetooth)$/.test(it));

test("a port keeps a file from one launch to the next", async () => {
  const folder = await write(fixtureSource("card/src/Diary.java"));
  const launch = (count) => ["version 1.0", "has My diary.dat", `launch ${count}, then -1`, "read only"];
  const first = (await openGame(folder)).advance(500);
  const second = (await openGame(folder, { stores: first.stores })).advance(500);
  expect([first.output, second.output, await optional(folder)]).toEqual([launch(1), launch(2), ["files"]]);
});

test("a port's text messages are shown and refused", async () => {
  const folder = await write(fixtureSource("card/src/Texter.java"));
  const phone = (await openGame(folder)).advance(5000);
  expect(phone.output).toEqual(["1 refused", "2 refused", "3 refused", "4 refused"]);
  expect(phone.notes[0]).toMatch(/\+4412345.*UNLOCK<\/b> 1/);
  expect(await optional(folder)).toEqual(["messaging"]);
});

test("a cartridge whose manifest lacks the parts has neither their addresses nor their properties", async () => {
  const folder = await write({
    "Main.java": midlet(`String[] words = { "file", "separator" };
      System.out.println(System.getProperty(words[0] + "." + words[1]));
      try { javax.microedition.io.Connector.open(words[0] + ":///E:/"); System.out.println("open"); }
      catch (java.io.IOException e) { System.out.println(e.getMessage()); }`),
  });
  expect((await openGame(folder)).output).toEqual(["null", "The protocol file is not supported"]);
  const manifest = join(folder, "MANIFEST.MF");
  writeFileSync(manifest, `Candybar-Parts: files\n${readFileSync(manifest, "utf8")}`);
  expect((await openGame(folder)).output).toEqual(["/", "open"]);
});

test("a port that only probes for an API finds what a .jar finds on that handset", async () => {
  const probes = ["microedition.m3g.version", "funlights.product"].map(
    (key) => `System.out.println(System.getProperty("${key}"));`,
  );
  const folder = await write({ "Main.java": midlet(probes.join("")) });
  expect((await openGame(folder)).output).toEqual(["1.1", "null"]);
  expect((await openGame(folder, { handset: "motorola-e398" })).output).toEqual(["1.1", "E390"]);
});

describe("Bluetooth", async () => {
  const talk = await write(fixtureSource("bluetooth/src/radio/Talk.java"));
  const ported = (Role, more) => openGame(talk, { properties: { "Candybar-Link": "123456", Role, ...more } });

  test("keeps the rules of the Javadoc in a port", async () => {
    const { phone, notes } = await run(fixtureSource("bluetooth/src/radio/Rules.java"));
    expect([phone.output, phone.errors, notes]).toEqual([["checked"], [], []]);
    expect(await optional(talk)).toEqual(["bluetooth"]);
  });

  describe.each([
    ["two ports", ported, ported],
    ["a port that serves a .jar", ported, talker],
    ["a .jar that serves a port", talker, ported],
  ])("between %s", (_, startServer, startClient) => {
    async function pair(properties = {}) {
      const [server, client] = [await startServer("server", properties), await startClient("client", properties)];
      return { server, client, network: linkPhones(server, client) };
    }

    test("a read waits for its bytes, and fails when the other phone is lost", async () => {
      const { server, client, network } = await pair();
      client
        .until(/I am/)
        .advance(100)
        .keys("4 7")
        .until(/echo 7/);
      network.disconnect(server);
      client.advance(10_500).keys("4");
      const [address, broken] = [client.output[2].slice(-12), "java.io.IOException"];
      const found = ["found 1", "Echo null true 9223372036854775806", `I am ${address}`];
      expect(client.output).toEqual([...found, "echo 4", "echo 7", broken, "cannot write"]);
      expect(server.output).toEqual([`accepted ${address}`, "heard 4", "heard 7", broken]);
      expect([...server.errors, ...client.errors]).toEqual([]);
    });

    test("a fast writer waits for the reader", async () => {
      const { server, client } = await pair({ Task: "flood" });
      expect(client.until(/I am/).advance(15_000).output).not.toContain("written");
      expect(server.until(/wrong/).output.at(-1)).toBe("0 wrong, then -1");
    });

    test("packets keep their bounds", async () => {
      const { server, client } = await pair({ Task: "packets" });
      client.until(/mtu/).advance(4000);
      expect(server.output).toEqual(["mtu 100 672", "packet 0", "packet 100", "packet 4"]);
      expect(client.until(/IOException/).output.slice(1, 3)).toEqual(["mtu 672 100 false true", "1000 packets"]);
    });
  });

  const STREAMS = `java.io.DataInputStream link, level;
    void open(String url) throws Exception {
      link = javax.microedition.io.Connector.openDataInputStream(url);
      level = new java.io.DataInputStream(getClass().getResourceAsStream(url));
    }
    int fromLink() throws Exception { return link.readInt(); }
    int fromLevel() throws Exception { return level.readInt(); }
    String fromEither(java.io.DataInput in) throws Exception { return java.io.DataInputStream.readUTF(in); }
    void both() throws Exception { fromEither(link); fromEither(level); }
    int fromList(java.util.Vector all) throws Exception { return ((java.io.InputStream) all.firstElement()).read(); }
    void poll() throws Exception { while (link.available() == 0) { } }
    void pollLevel() throws Exception { while (level.available() > 0) level.read(); }`;

  test.each([
    ["http://a", []],
    ["btspp://001122334455:1", ["*fromLink", "*fromEither", "*both", "*fromList", "*poll"]],
  ])("in a game with the address %s, the generators are %j", async (url, generators) => {
    const files = { "Main.java": midlet("", `String url = "${url}"; ${STREAMS}`) };
    await write(files);
    expect((await translate(files)).files.get("src/Main.ts").match(/\*\w+(?=\()/g) ?? []).toEqual(generators);
  });

  test("a read that cannot wait as it did in Java is marked", async () => {
    const { notes } = await translate({
      "Main.java": `import java.io.*; ${midlet("", 'Object f() throws Exception { return new Tap(javax.microedition.io.Connector.openInputStream("btspp://")); }')}
        class Tap extends InputStream { InputStream in; Tap(InputStream in) { this.in = in; } public int read() throws IOException { return in.read(); } }
        class Moves extends DataInputStream { Moves(InputStream in) { super(in); } int next() throws IOException { return super.readInt(); } }`,
    });
    expect(notes).toEqual([
      expect.stringMatching(/^Main.java:7: no other thread/),
      expect.stringMatching(/^Main.java:8: a call on super/),
    ]);
  });
});

test("all of these pass tsc", () => {
  expect(typeErrors()).toBe("");
});

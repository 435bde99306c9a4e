import { expect, test } from "vitest";
import { MessageConnection } from "../../../runtime/apis/messaging/connection.ts";
import { countSegments } from "../../../runtime/apis/messaging/segments.ts";
import { NotAllowedException, SiemensConnection, SiemensSMS } from "../../../runtime/apis/siemens/index.ts";
import { InterruptedIOException } from "../../../runtime/java/io/exceptions.ts";
import { IllegalArgumentException, IOException } from "../../../runtime/parts/core.ts";
import { Run } from "../../state/support.ts";
import { onPhone } from "../../support/phone.ts";
import { jarOf, printed } from "../files/suites.ts";

const asked = ({ requests }) => requests.filter(({ type }) => type === "message");

function* failureOf(task) {
  try {
    yield* task;
  } catch (error) {
    return error;
  }
}

test("a game waits for each answer, and is asked about again after a save state", () => {
  const run = new Run(jarOf("Texter")).play("wait:5000");
  const first = { type: "message", id: 1, number: "+4412345", text: "<b>UNLOCK</b> 1" };
  expect([asked(run), printed(run)]).toEqual([[first], []]);
  expect(asked(run.load(run.save()))).toEqual([first, first]);
  for (const [id, sent] of [
    [3, true],
    [1, true],
    [1, false],
    [2, false],
  ]) {
    run.phone.send({ type: "message", id, sent });
    run.play("wait:500", [100]);
  }
  expect(printed(run)).toEqual(["1 sent", "2 refused"]);
  expect(run.trace.join()).toMatch(/note A text message to \+4412345 was not sent.*UNLOCK.*"refused"/);
});

test("an answer that is given at once repeats when it is played back between steps", () => {
  const [live, again, events] = [new Run(jarOf("Texter")), new Run(jarOf("Texter")), []];
  live.phone.onEvent = (at, event) => events.push([at, event]);
  live.host.device = ({ type, id }) => type === "message" && live.phone.send({ type, id, sent: id === 2 });
  live.phone.runUntil(2000);
  for (const [at, event] of events) {
    again.phone.runUntil(at);
    again.phone.send(event);
  }
  again.phone.runUntil(2000);
  expect([printed(live), again.trace]).toEqual([["1 refused", "2 sent", "3 refused", "4 refused"], live.trace]);
});

test("Siemens' classes hear the length of what was sent, or NotAllowedException", () => {
  onPhone(function* ({ phone }) {
    const texts = [];
    phone.host.device = ({ type, id, text }) => phone.send({ type, id, sent: texts.push(text) === 1 });
    expect(yield* SiemensSMS.send("123", "Hello")).toBe(5);
    expect(yield* failureOf(SiemensSMS.send("123", "No"))).toBeInstanceOf(NotAllowedException);
    const packet = new SiemensConnection("SMS://123:7").send(Int8Array.of(1, -1));
    expect(yield* failureOf(packet)).toBeInstanceOf(NotAllowedException);
    expect(texts).toEqual(["Hello", "No", "Data: 01 ff"]);
  });
});

test("a bad address, type or length is refused before the player is asked", () => {
  onPhone(({ seen }) => {
    for (const url of ["sms://abc", "sms://1:65536", "sms:1", "cbs://1", "cbs://"]) {
      expect(() => new MessageConnection(url), url).toThrow(IllegalArgumentException);
    }
    const [client, server] = [new MessageConnection("sms://1:5"), new MessageConnection("sms://:5")];
    const long = client.newMessage("text");
    long.setPayloadText("x".repeat(2000));
    expect([long.getAddress(), server.newMessage("binary").getAddress()]).toEqual(["sms://1:5", null]);
    for (const wrong of [
      () => client.newMessage("TEXT"),
      () => client.send(long),
      () => server.send(server.newMessage("text")),
    ]) {
      expect(wrong).toThrow(IllegalArgumentException);
    }
    expect(seen.requests).toEqual([]);
  });
});

test("only a server receives, it has its port to itself, and it waits until it is closed", () => {
  onPhone(function* ({ phone }) {
    expect(() => new MessageConnection("sms://1").receive()).toThrow(IOException);
    const server = new MessageConnection("sms://:5");
    expect(() => new MessageConnection("sms://:5")).toThrow(IOException);
    phone.spawn(() => server.close(), 9000);
    expect(yield* failureOf(server.receive())).toBeInstanceOf(InterruptedIOException);
    expect(phone.now).toBeGreaterThanOrEqual(9000);
    expect(() => server.setMessageListener(null)).toThrow(IOException);
    new MessageConnection("sms://:5").setMessageListener({});
  });
});

// A segment is 140 bytes, less 7 for a header with ports or a place, or 13 for one with both.
test.each([
  ["é", false, 160, 304],
  ["a", true, 152, 290],
  ["€", false, 80, 152],
  ["ж", false, 70, 132],
  ["ж", true, 66, 126],
  [null, false, 140, 266],
  [null, true, 133, 254],
])("of %s, with a port %s, one segment holds %i and two hold %i", (letter, hasPort, one, two) => {
  const count = (length) => countSegments(letter?.repeat(length) ?? new Int8Array(length), hasPort);
  expect([0, one, one + 1, two, two + 1].map(count)).toEqual([1, 1, 2, 2, 3]);
});

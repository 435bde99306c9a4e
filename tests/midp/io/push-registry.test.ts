import {
  ClassNotFoundException,
  ConnectionNotFoundException,
  Connector,
  IllegalArgumentException,
  PushRegistry,
} from "candybar";
import { expect, test } from "vitest";
import { onPhone } from "../../support/phone.ts";

const properties = { "MIDlet-1": "A, /a.png, game.A", "MIDlet-2": "B,,game.B ", "MIDlet-4": "D,,game.D" };
const throws = (action, type) => onPhone(() => void expect(action).toThrow(type), { properties });

test.each([
  [null, "game.A", "*", IllegalArgumentException],
  ["nowhere", "game.A", "*", IllegalArgumentException],
  ["socket://:79", "game.A", null, IllegalArgumentException],
  ["socket://:79", null, "*", ClassNotFoundException],
  ["socket://:79", "game.C", "*", ClassNotFoundException],
  ["socket://:79", "game.B", "*", ConnectionNotFoundException],
])("registering %s for %s from %s is refused", (url, midlet, filter, type) =>
  throws(() => PushRegistry.registerConnection(url, midlet, filter), type),
);

test.each([
  [null, ClassNotFoundException],
  ["game.D", ClassNotFoundException],
  ["game.A", ConnectionNotFoundException],
])("an alarm for %s is refused", (midlet, type) => throws(() => PushRegistry.registerAlarm(midlet, 0), type));

test.each([null, "", "host", "://host", "/a:b", "a b://host"])("%j has no scheme, so Connector refuses it", (url) =>
  throws(() => Connector.open(url), IllegalArgumentException),
);

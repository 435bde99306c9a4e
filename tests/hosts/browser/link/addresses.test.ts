import { expect, test } from "vitest";
import { invitationAddress, relayAddress } from "../../../../runtime/hosts/browser/link/addresses.ts";

test.each([
  ["", "http://192.168.1.20:2005/?game=gobang", "ws://192.168.1.20:2005/relay"],
  ["", "https://example.org/phone/index.html", "wss://example.org/phone/relay"],
  ["", "file:///game.html", null],
  ["", "about:srcdoc", null],
  ["relay.example", "https://example.org/", "wss://relay.example/relay"],
  ["192.168.1.20:2005", "file:///game.html", "ws://192.168.1.20:2005/relay"],
  ["https://example.org/phone/", "http://a/", "wss://example.org/phone/relay"],
  ["wss://example.org/x/relay", "http://a/", "wss://example.org/x/relay"],
  ["ftp://example.org", "http://a/", null],
  ["no such thing", "http://a/", null],
])("the setting %j on %s means %s", (setting, page, address) => {
  expect(relayAddress(setting, page)).toBe(address);
});

test.each([
  ["https://example.org/phone/?game=x&other=1#top", "https://example.org/phone/?game=a+b&link=000042"],
  ["http://localhost:2005/", "http://192.168.1.20:2005/?game=a+b&link=000042"],
  ["file:///game.html", null],
  [`https://example.org/${"long/".repeat(30)}`, null],
])("the invitation from %s is %s", (page, address) => {
  expect(invitationAddress(page, "a b", "000042", "http://192.168.1.20:2005")).toBe(address);
});

/** Links headless phones through the relay's own switchboard, in memory, with faults on request. */
import type { LinkEvent } from "../../kernel/link.ts";
import { LinkHost } from "../../link/link-host.ts";
import type { Wire, WireListener } from "../../link/platform.ts";
import { digest } from "../../link/protocol.ts";
import { DEFAULT_LIMITS } from "../../link/relay/limits.ts";
import { type Line, Switchboard } from "../../link/relay/switchboard.ts";
import { parseSeat, type SeatStore } from "../../link/seat.ts";
import type { HeadlessPhone } from "./headless-phone.ts";
import { Radios } from "./radios.ts";

/** Tests send far faster than people play, and from one address. */
const LIMITS = { ...DEFAULT_LIMITS, burst: Infinity, codesPerAddress: Infinity };
const INVITATION = "http://192.168.1.20:2005/?game=test&link=";

/** One wire to the relay. It has a line while it is connected. */
interface Call {
  readonly listener: WireListener;
  line?: Line;
}

/** What a browser tab is to a page: it outlasts a reload. */
interface Tab {
  readonly seats: Map<string, string>;
  /** The open link's wire, and those of links that are still saying goodbye. */
  readonly calls: Set<Call>;
  offline?: boolean;
}

/** Phones that can reach each other. Messages arrive at once, and time that passes on one phone passes on all. */
export class PhoneNetwork {
  readonly #tabs = new Map<HeadlessPhone, Tab>();
  readonly #deliveries: (() => void)[] = [];
  readonly #radios = new Radios();
  #switchboard = new Switchboard(LIMITS, () => 0);
  #delivering = false;
  #secrets = 0;

  /** Brings in another phone. */
  add(phone: HeadlessPhone): void {
    this.#attach(phone, { seats: new Map(), calls: new Set() });
  }

  /** Puts a new phone in the place of an old one, as a reload does, and returns it. Start it with an invitation. */
  reload(old: HeadlessPhone, phone: HeadlessPhone): HeadlessPhone {
    const tab = this.#tabOf(old);
    this.#tabs.delete(old);
    this.#radios.remove(old);
    old._connect(() => {}, null);
    this.#soon(() => {
      for (const call of tab.calls) this.#hangUp(tab, call);
    });
    this.#attach(phone, tab);
    return phone;
  }

  /** Takes a phone's signal away until `reconnect`. */
  disconnect(phone: HeadlessPhone): void {
    const tab = this.#tabOf(phone);
    tab.offline = true;
    this.#soon(() => this.#cutAll(tab));
  }

  /** Gives a phone its signal back. */
  reconnect(phone: HeadlessPhone): void {
    const tab = this.#tabOf(phone);
    tab.offline = false;
    this.#soon(() => {
      for (const call of tab.calls) this.#dial(tab, call);
    });
  }

  /** Replaces the relay with one that knows nothing. The phones that have a signal come back to it. */
  restartRelay(): void {
    this.#switchboard = new Switchboard(LIMITS, () => 0);
    this.#soon(() => {
      for (const tab of this.#tabs.values()) this.#cutAll(tab);
    });
  }

  #tabOf(phone: HeadlessPhone): Tab {
    const tab = this.#tabs.get(phone);
    if (!tab) throw new Error("That phone is not on this network.");
    return tab;
  }

  #attach(phone: HeadlessPhone, tab: Tab): void {
    const { bundle, setup } = phone._phone;
    const property = (name: string): string => setup.properties[name] ?? bundle.property(name) ?? "";
    const network = {
      dial: (listener: WireListener) => this.#wire(tab, listener),
      secret: () => digest(`${setup.seed} ${this.#secrets++}`),
    };
    const host = new LinkHost({
      ...network,
      game: { vendor: property("MIDlet-Vendor"), name: property("MIDlet-Name"), version: property("MIDlet-Version") },
      seats: seatStore(tab.seats),
      invitation: (code) => INVITATION + code,
      emit: (event: LinkEvent) => phone._phone.send(event),
    });
    this.#soon(() => {
      for (const [code, text] of tab.seats) {
        const seat = parseSeat(text);
        if (seat?.ending === "leaving") host.finishLeaving(code, seat);
      }
    });
    this.#tabs.set(phone, tab);
    phone._connect(
      (command) => this.#soon(() => host.command(command)),
      (ms) => {
        for (const other of this.#tabs.keys()) {
          this.#radios.deliver();
          if (other !== phone) other._pass(ms);
        }
        this.#radios.pass(ms);
      },
    );
    this.#radios.add(phone, network, (action) => this.#soon(action));
  }

  #wire(tab: Tab, listener: WireListener): Wire {
    const call: Call = { listener };
    tab.calls.add(call);
    this.#soon(() => this.#dial(tab, call));
    return {
      send: (request) => {
        const { line } = call;
        this.#soon(() => line?.receive(request));
      },
      close: () => this.#hangUp(tab, call),
    };
  }

  #dial(tab: Tab, call: Call): void {
    if (tab.offline || call.line || !tab.calls.has(call)) return;
    const line: Line = this.#switchboard.connect({
      address: "",
      send: (notice) => this.#soon(() => call.line === line && call.listener.received(notice)),
      close: () => this.#soon(() => call.line === line && this.#cut(tab, call)),
    });
    call.line = line;
    call.listener.opened();
  }

  #hangUp(tab: Tab, call: Call): void {
    const { line } = call;
    tab.calls.delete(call);
    call.line = undefined;
    this.#soon(() => line?.drop());
  }

  #cut(tab: Tab, call: Call): void {
    call.line?.drop();
    call.line = undefined;
    call.listener.dropped();
    this.#soon(() => this.#dial(tab, call));
  }

  #cutAll(tab: Tab): void {
    for (const call of tab.calls) this.#cut(tab, call);
  }

  /** Runs actions in order and never one inside another, as sockets do. */
  #soon(action: () => void): void {
    this.#deliveries.push(action);
    if (this.#delivering) return;
    this.#delivering = true;
    try {
      while (this.#deliveries.length > 0) this.#deliveries.shift()?.();
    } finally {
      this.#delivering = false;
    }
  }
}

/** Puts phones on one network, so that their games can use `Link`. Those that have the same `Candybar-Link` property
 * are also within Bluetooth range of each other. Call it before they play. */
export function linkPhones(...phones: HeadlessPhone[]): PhoneNetwork {
  const network = new PhoneNetwork();
  for (const phone of phones) network.add(phone);
  return network;
}

function seatStore(texts: Map<string, string>): SeatStore {
  return {
    load: (code) => parseSeat(texts.get(code) ?? null),
    save: (code, seat) => texts.set(code, JSON.stringify(seat)),
    remove: (code) => texts.delete(code),
  };
}

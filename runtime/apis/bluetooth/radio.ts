/** A phone's radio: the phones in range, the services that it offers them, and all that passes to and from the host. */
import { hashOfText } from "../../java/lang/object-methods.ts";
import { type Fiber, WaitQueue } from "../../kernel/fiber.ts";
import { Phone, perPhone } from "../../kernel/phone.ts";
import type { RadioEvent } from "../../kernel/radio.ts";
import { call } from "../../kernel/routine.ts";
import type { Task } from "../../kernel/task.ts";
import type { Channel } from "./channel.ts";
import { ServiceRegistrationException } from "./exceptions.ts";
import { KINDS, MAX_BODY_BYTES } from "./frames.ts";
import { Peer } from "./peer.ts";
import { GIAC, LIAC, type Profile, type Service, toJson } from "./profile.ts";

/** Limited discoverable mode ends by itself. */
const LIMITED_MS = 60_000;

/** An RFCOMM channel or an L2CAP PSM that a notifier holds. */
export interface Port {
  /** Null until it is published. */
  service: Service | null;
  /** Clients that the game has yet to accept. */
  readonly callers: Channel[];
}

export class Radio {
  address: string;
  /** The inquiry access code that it answers. Some games never ask to be discoverable, as their phone already was. */
  mode = GIAC;
  readonly ports = new Map<number, Port>();
  /** By the number of the pipe. */
  private readonly $peers = new Map<number, Peer>();
  private readonly $changed = new WaitQueue();
  private $sender: Fiber | null = null;
  private $limit: Fiber | null = null;
  private $modeAfterLimit = GIAC;
  /** What the host was last told. */
  private $isConnected = false;

  constructor(phone: Phone) {
    this.address = addressOf(phone);
    phone.listen("radio", (event) => this.$hear(event));
    phone.onStop.push(() => this.$send(phone));
  }

  get profile(): Profile {
    const services = [...this.ports.values()].flatMap(({ service }) => service ?? []);
    return { name: `${Phone.current.setup.handset.name} ${this.address.slice(-4)}`, mode: this.mode, services };
  }

  /** The phones in range that have said who they are. */
  get peers(): (Peer & { profile: Profile })[] {
    return [...this.$peers.values()].filter((peer): peer is Peer & { profile: Profile } => peer.profile !== null);
  }

  peerAt(address: string): (Peer & { profile: Profile }) | undefined {
    return this.peers.find((peer) => peer.address === address);
  }

  /** Tells the host that the game wants other phones. */
  seek(): void {
    Phone.current.host.device({ type: "bluetooth", address: this.address });
  }

  setMode(mode: number): void {
    const phone = Phone.current;
    phone.cancel(this.$limit);
    if (this.mode !== LIAC) this.$modeAfterLimit = this.mode;
    this.$limit = mode === LIAC ? phone.spawn(call(this, this.setMode, this.$modeAfterLimit), LIMITED_MS) : null;
    this.mode = mode;
    this.announce();
  }

  /** Offers a service at a port, in place of the one that was there. */
  publish(port: Port, service: Service): void {
    const before = port.service;
    port.service = service;
    if (toJson(this.profile).length > MAX_BODY_BYTES) {
      port.service = before;
      throw new ServiceRegistrationException("The service records are too large");
    }
    this.announce();
  }

  /** Sends the profile to all in range. */
  announce(): void {
    const profile = toJson(this.profile);
    for (const peer of this.$peers.values()) peer.send(KINDS.profile, 0, profile);
    this.stir();
  }

  /** Blocks until something has changed, or for `ms`. */
  waitForNews(ms = Infinity): Task<boolean> {
    return this.$changed.wait(Phone.current.running, ms);
  }

  /** Something has changed. */
  stir(): void {
    this.$changed.wakeAll();
    this.sendSoon();
  }

  /** Sends when the running thread next pauses, so that its small writes go as one. */
  sendSoon(): void {
    this.$sender ??= Phone.current.spawn(call(this, this.$send, Phone.current));
  }

  /** The phone has come from a save state. Those that it was talking to have gone on without it. */
  forgetPeers(): void {
    if (this.$peers.size === 0) return;
    for (const peer of this.$peers.values()) peer.lose("The connection was lost when the game was put away");
    this.$peers.clear();
    this.$isConnected = false;
    this.$changed.wakeAll();
  }

  /** Asks the host for new pipes. */
  restart(): void {
    Phone.current.host.device({ type: "radio", action: "restart" });
    if (this.profile.services.length > 0) this.seek();
  }

  private $send({ host }: Phone): void {
    this.$sender = null;
    for (const [pipe, peer] of this.$peers) {
      const data = peer.takeOutgoing();
      if (data.length > 0) host.device({ type: "radio", action: "send", pipe, data });
    }
    const active = [...this.$peers.values()].some(({ channels }) => channels.size > 0);
    if (active !== this.$isConnected) host.device({ type: "radio", action: "connected", active });
    this.$isConnected = active;
  }

  private $hear(event: RadioEvent): void {
    if (event.action === "renamed") {
      this.address = event.address;
    } else if (event.action === "found") {
      const peer = new Peer(this, event.address);
      this.$peers.set(event.pipe, peer);
      peer.send(KINDS.profile, 0, toJson(this.profile));
    } else if (event.action === "data") {
      this.$peers.get(event.pipe)?.receive(event.data);
    } else {
      this.$peers.get(event.pipe)?.lose("The other phone is out of range");
      this.$peers.delete(event.pipe);
    }
    this.stir();
  }
}

export const radio = perPhone((phone) => new Radio(phone));

/** The setup decides it, so a replay has the same one. It takes nothing from the random numbers that the game gets. */
function addressOf({ setup, bundle }: Phone): string {
  const { seed, epoch, midlet, properties } = setup;
  const halves = [
    JSON.stringify([epoch, seed]),
    JSON.stringify([seed, midlet, properties, bundle.property("MIDlet-Name")]),
  ];
  const digits = (text: string): string =>
    (Math.imul(hashOfText(text), 0x9e3779b9) >>> 8).toString(16).padStart(6, "0");
  return halves.map(digits).join("").toUpperCase();
}

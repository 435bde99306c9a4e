/** A phone in range: what it has said of itself, and the channels that share the pipe to it. It may send anything at all. */
import { Channel } from "./channel.ts";
import { type Frame, joinBytes, KINDS, readFrames, viewOf, writeFrame } from "./frames.ts";
import { type Opening, type Profile, readOpening, readProfile, type Service, toJson } from "./profile.ts";
import type { Radio } from "./radio.ts";

export const MAX_CHANNELS = 30;
const NOTHING = new Int8Array();

export class Peer {
  readonly radio: Radio;
  readonly address: string;
  readonly channels = new Map<number, Channel>();
  /** Null until it has spoken. */
  profile: Profile | null = null;
  /** It lasts while a channel is open. */
  isAuthenticated = false;
  private $opened = 0;
  private $outgoing: Int8Array[] = [];
  /** The start of a frame whose end has yet to come. */
  private $partial: Int8Array = new Int8Array();

  constructor(radio: Radio, address: string) {
    this.radio = radio;
    this.address = address;
  }

  /** Opens a channel to one of its services. If that has just gone, the channel is closed when the news comes. */
  open(service: Service, opening: Opening): Channel {
    const channel = this.$add(++this.$opened, service, opening);
    this.send(KINDS.open, channel.id, toJson(opening));
    this.radio.stir();
    return channel;
  }

  send(kind: number, channel: number, body: Int8Array = NOTHING): void {
    this.$outgoing.push(writeFrame({ kind, channel, body }));
  }

  /** All that can go now, as one piece. */
  takeOutgoing(): Int8Array {
    for (const channel of this.channels.values()) channel.drain();
    return joinBytes(this.$outgoing.splice(0));
  }

  receive(bytes: Int8Array): void {
    const { frames, rest } = readFrames(joinBytes([this.$partial, bytes]));
    this.$partial = rest;
    for (const frame of frames) this.$take(frame);
  }

  /** Breaks every channel. */
  lose(why: string): void {
    for (const channel of this.channels.values()) channel.end(why);
  }

  /** Frames of an unknown kind are passed over, so that a later release can add some. */
  private $take({ kind, channel: theirs, body }: Frame): void {
    const channel = this.channels.get(-theirs);
    if (kind === KINDS.profile) this.profile = readProfile(body) ?? this.profile;
    else if (kind === KINDS.open && theirs > 0 && !channel) this.$accept(-theirs, readOpening(body));
    else if (kind === KINDS.close) channel?.end(null);
    else if (kind === KINDS.credit && body.length === 4) channel?.allow(viewOf(body).getUint32(0));
    else if (kind === KINDS.data && channel && !channel.arrive(body)) {
      this.send(KINDS.close, channel.id);
      channel.end("The other phone sent more than was agreed");
    }
  }

  private $accept(id: number, opening: Opening | null): void {
    const port = opening && this.radio.ports.get(opening.port);
    if (!opening || !port?.service || this.channels.size >= MAX_CHANNELS || port.callers.length >= MAX_CHANNELS) {
      this.send(KINDS.close, id);
    } else {
      port.callers.push(
        this.$add(id, port.service, {
          ...opening,
          receive: port.service.receive,
          transmit: port.service.transmit || opening.receive,
        }),
      );
    }
  }

  private $add(id: number, { scheme }: Service, { receive, transmit }: Opening): Channel {
    if (this.channels.size === 0) this.isAuthenticated = false;
    const channel = new Channel(this, id, scheme === "btspp", { receive, transmit });
    this.channels.set(id, channel);
    return channel;
  }
}

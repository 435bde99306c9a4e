/**
 * One end of an RFCOMM or L2CAP connection. It sends only as much as the other end has given credit for, and gives
 * credit as the game reads. So a fast writer waits for a slow reader, and nothing piles up on the way.
 */
import { Inflow } from "../../java/io/inflow.ts";
import { IOException } from "../../java/lang/throwable.ts";
import { joinBytes, KINDS, viewOf } from "./frames.ts";
import type { Peer } from "./peer.ts";
import type { PacketSizes } from "./profile.ts";

/** The most that may have been sent and not yet read. */
export const WINDOW_BYTES = 32 * 1024;
/** A packet counts this much more than its length, so that empty ones cannot pile up. */
const PACKET_COST = 16;
/** A writer waits once this much is held back. */
const BACKLOG_BYTES = 4096;

/** An Inflow that tells its channel how far the game has read. */
export class ChannelInflow extends Inflow {
  private readonly $channel: Channel;

  constructor(channel: Channel) {
    super();
    this.$channel = channel;
  }

  override read(buffer?: Int8Array, offset?: number, length?: number): number {
    try {
      return super.read(buffer, offset, length);
    } finally {
      // Bytes count as read even if the call is then undone, or a `readFully` of more than a window would never end.
      this.$channel.haveRead(super.available());
    }
  }

  /** A game that only polls must also learn that the connection has broken. */
  override available(): number {
    const count = super.available();
    const { failure, isReading } = this.$channel;
    if (!isReading) throw new IOException("The stream is closed");
    if (count === 0 && failure) throw new IOException(failure);
    return count;
  }

  override close(): void {
    super.close();
    this.$channel.isReading = false;
    this.$channel.haveRead(0);
    this.$channel.release("input");
  }
}

export class Channel {
  readonly peer: Peer;
  /** Positive if this phone opened it. */
  readonly id: number;
  readonly sizes: PacketSizes;
  /** Null for L2CAP, whose packets wait in `packets`. */
  readonly inflow: ChannelInflow | null;
  readonly packets: Int8Array[] = [];
  /** Whether nothing more can pass. What has arrived can still be read. */
  isOver = false;
  /** Why, unless one of the games closed it. */
  failure: string | null = null;
  isReading = true;
  isAuthorized = false;
  isEncrypted = false;
  /** Which of the connection and its two streams are open. It closes with the last. */
  private readonly $users = new Set(["connection"]);
  /** What has been written and not yet sent, and its cost. */
  private $backlog: Int8Array[] = [];
  private $held = 0;
  private $credit = WINDOW_BYTES;
  /** The cost of what has arrived, and how much of that has been read, since credit was last given for it. */
  private $arrived = 0;
  private $read = 0;

  constructor(peer: Peer, id: number, isStream: boolean, sizes: PacketSizes) {
    this.peer = peer;
    this.id = id;
    this.sizes = sizes;
    this.inflow = isStream ? new ChannelInflow(this) : null;
  }

  /** How much has been written that the other end has no room for yet. */
  get excess(): number {
    return this.isOver ? 0 : this.$held - this.$credit;
  }

  /** Whether a writer should wait. */
  get isFull(): boolean {
    return this.excess >= BACKLOG_BYTES;
  }

  isUsedBy(user: string): boolean {
    return this.$users.has(user);
  }

  use(user: string): void {
    this.$users.add(user);
  }

  release(user: string): void {
    this.$users.delete(user);
    if (this.$users.size === 0) this.haveRead(0);
    this.peer.radio.stir();
  }

  /** Throws if nothing more can be sent. */
  checkLive(): void {
    if (this.isOver) throw new IOException(this.failure ?? "The other phone has closed the connection");
  }

  /** Takes bytes of a stream, or one packet. */
  write(bytes: Int8Array): void {
    this.checkLive();
    if (this.$costOf(bytes) === 0) return;
    this.$backlog.push(bytes);
    this.$held += this.$costOf(bytes);
    this.peer.radio.sendSoon();
  }

  /** Hands the peer what there is credit for, and ends the channel once it is closed and has nothing left. */
  drain(): void {
    if (this.inflow && this.$held > 0 && this.$credit > 0) {
      const all = joinBytes(this.$backlog);
      this.$backlog = [all.slice(0, this.$credit), all.slice(this.$credit)].filter(({ length }) => length > 0);
    }
    while (this.$backlog.length > 0 && this.$costOf(this.$backlog[0]) <= this.$credit) {
      const body = this.$backlog.shift() as Int8Array;
      this.$credit -= this.$costOf(body);
      this.$held -= this.$costOf(body);
      this.peer.send(KINDS.data, this.id, body);
    }
    if (this.$users.size > 0 || this.$held > 0) return;
    this.peer.send(KINDS.close, this.id);
    this.end(null);
  }

  /** Takes a frame's body. False if it is more than the other phone may send. */
  arrive(body: Int8Array): boolean {
    this.$arrived += this.$costOf(body);
    if (this.$arrived > WINDOW_BYTES || (!this.inflow && body.length > this.sizes.receive)) return false;
    // What nobody will read is dropped, or two ends that both close with a backlog would wait for each other.
    if (!this.isReading || this.$users.size === 0) this.haveRead(0);
    else if (this.inflow) this.inflow._arrive(body);
    else this.packets.push(body);
    return true;
  }

  allow(credit: number): void {
    this.$credit = Math.min(this.$credit + credit, WINDOW_BYTES);
  }

  takePacket(): Int8Array | undefined {
    const packet = this.packets.shift();
    if (packet) this.haveRead(this.$arrived - this.$read - this.$costOf(packet));
    return packet;
  }

  /** The game has read all that arrived but `unread`. */
  haveRead(unread: number): void {
    this.$read = Math.max(this.$read, this.$arrived - unread);
    if (this.$read < WINDOW_BYTES / 4 || this.isOver) return;
    const body = new Int8Array(4);
    viewOf(body).setUint32(0, this.$read);
    this.peer.send(KINDS.credit, this.id, body);
    this.peer.radio.sendSoon();
    this.$arrived -= this.$read;
    this.$read = 0;
  }

  end(failure: string | null): void {
    this.isOver = true;
    this.failure = failure;
    this.$backlog = [];
    this.inflow?._end(failure);
    this.peer.channels.delete(this.id);
  }

  private $costOf({ length }: Int8Array): number {
    return this.inflow ? length : length + PACKET_COST;
  }
}

/** The messages of javax.wireless.messaging. They only hold what they are given, and check none of it. */
import { JavaObject } from "../../java/lang/object.ts";
import type { JavaDate } from "../../java/util/calendar/date.ts";

/** What `MessageConnection.newMessage` makes. */
export abstract class Message extends JavaObject {
  /** @internal */
  _payload: string | Int8Array | null = null;
  private $address: string | null = null;

  /** Where it goes, as "sms://+4412345". */
  getAddress(): string | null {
    return this.$address;
  }

  /** Sets where it goes. */
  setAddress(address: string | null): void {
    this.$address = address;
  }

  /** Null, since only a message that has been received has a time. */
  getTimestamp(): JavaDate | null {
    return null;
  }
}

/** A message of text. */
export class TextMessage extends Message {
  /** Null until it is set. */
  getPayloadText(): string | null {
    return this._payload as string | null;
  }

  /** Sets the text. */
  setPayloadText(text: string | null): void {
    this._payload = text;
  }
}

/** A message of bytes. */
export class BinaryMessage extends Message {
  /** The very array that was set. */
  getPayloadData(): Int8Array | null {
    return this._payload as Int8Array | null;
  }

  /** Keeps the array, and does not copy it. */
  setPayloadData(data: Int8Array | null): void {
    this._payload = data;
  }
}

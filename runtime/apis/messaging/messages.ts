/** The messages of javax.wireless.messaging. They only hold what they are given, and check none of it. */
import { JavaObject } from "../../java/lang/object.ts";

export abstract class Message extends JavaObject {
  /** @internal */
  _payload: string | Int8Array | null = null;
  private $address: string | null = null;

  getAddress(): string | null {
    return this.$address;
  }

  setAddress(address: string | null): void {
    this.$address = address;
  }

  /** Null, since only a message that has been received has a time. */
  getTimestamp(): null {
    return null;
  }
}

export class TextMessage extends Message {
  getPayloadText(): string | null {
    return this._payload as string | null;
  }

  setPayloadText(text: string | null): void {
    this._payload = text;
  }
}

export class BinaryMessage extends Message {
  /** The very array that was set. */
  getPayloadData(): Int8Array | null {
    return this._payload as Int8Array | null;
  }

  setPayloadData(data: Int8Array | null): void {
    this._payload = data;
  }
}

/** com.siemens.mp.media.protocol: a sound that a game's own class supplies. */
import { JavaObject } from "../../../java/lang/object.ts";
import type { Control, Controllable } from "../../../midp/media/control.ts";

/** Names the format of a stream. */
export class ContentDescriptor extends JavaObject {
  private readonly $type: string;

  /** `type` is such as "audio/midi". */
  constructor(type: string) {
    super();
    this.$type = type;
  }

  /** The type that it was made with. */
  getContentType(): string {
    return this.$type;
  }
}

/** The bytes of a DataSource. A player reads them once, from the start to the end, and calls nothing but `read`. */
export interface SourceStream {
  /** Fills part of `buffer`, and gives the number of bytes, or -1 at the end. */
  read(buffer: Int8Array, offset: number, length: number): number;
  /** Its format. */
  getContentDescriptor?(): ContentDescriptor | null;
  /** Its length in bytes, or -1. */
  getContentLength?(): number;
  /** The size of the pieces that it is best read in, or -1. */
  getTransferSize?(): number;
  /** One of the kinds of seeking. */
  getSeekType?(): number;
  /** Moves to a position, and gives the one that it reached. */
  seek?(position: number): number;
  /** Its position. */
  tell?(): number;
  /** The control of this name, or null. */
  getControl?(name: string): Control | null;
  /** Every control. */
  getControls?(): Control[];
}

/** The kinds of seeking that a stream may offer. */
export const SourceStream = { NOT_SEEKABLE: 0, SEEKABLE_TO_START: 1, RANDOM_ACCESSIBLE: 2 } as const;

/** A source of sound for `createPlayer`, which connects and starts it, reads its first stream, and then lets it go. */
export abstract class DataSource extends JavaObject implements Controllable {
  private readonly $locator: string | null;

  /** The locator is only kept. */
  constructor(locator: string | null) {
    super();
    this.$locator = locator;
  }

  /** The locator that it was made with. */
  getLocator(): string | null {
    return this.$locator;
  }

  /** Null, unless a subclass has controls. A player does not ask for them. */
  getControl(_name: string): Control | null {
    return null;
  }

  /** Likewise empty. */
  getControls(): Control[] {
    return [];
  }

  /** Called first. */
  abstract connect(): void;
  /** Called before the stream is read. */
  abstract start(): void;
  /** The format, such as "audio/midi". */
  abstract getContentType(): string | null;
  /** The streams, of which the first is played. */
  abstract getStreams(): SourceStream[];
  /** Called after the stream has been read. */
  abstract stop(): void;
  /** Called last. */
  abstract disconnect(): void;
}

/** The kinds of address that `Connector` can open. An API adds its own through its descriptor, or through its part. */
import type { InputStream } from "../../java/io/input-stream.ts";
import type { OutputStream } from "../../java/io/output-stream.ts";
import type { Additions } from "../../kernel/additions.ts";
import { perPhone } from "../../kernel/phone.ts";

/** What `Connector` needs of a connection. */
export interface Connection {
  /** Streams that are open stay so. */
  close(): void;
  openInputStream?(): InputStream;
  openOutputStream?(): OutputStream;
}

/** Opens a whole address, such as `file:///a.txt`, in one of Connector's modes. */
export type Opener = (url: string, mode: number, timeouts: boolean) => Connection;

/** By scheme, in lower case. */
export const schemes = perPhone(() => new Map<string, Opener>());

/** @internal The same for cartridges. */
export const addedSchemes: Additions<Opener> = new Map();

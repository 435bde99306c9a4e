/** The part for the file connections of JSR 75. */
import { offer } from "../common/offer.ts";
import { FILES } from "./offer.ts";

export { ConnectionClosedException, IllegalModeException } from "./exceptions.ts";
export { FileConnection } from "./file-connection.ts";
export { FileSystemListener, FileSystemRegistry } from "./registry.ts";

offer("files", FILES);

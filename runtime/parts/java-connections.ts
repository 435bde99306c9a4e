/** The part that holds javax.microedition.io, for a port that tries to go online. */
export type * from "../midp/io/connections.ts";
export { Connector } from "../midp/io/connector.ts";
export { PushRegistry } from "../midp/io/push-registry.ts";
export type { Connection } from "../midp/io/schemes.ts";

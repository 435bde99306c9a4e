/** `candybar serve`: serves the built phone, with a relay for link play. */
import type { AddressInfo } from "node:net";
import { networkOrigins } from "../hosts/relay/addresses.ts";
import { attachRelay } from "../hosts/relay/relay.ts";
import { type Command, wholeNumber } from "./command.ts";
import { builtPage } from "./installed.ts";
import { serveFolder } from "./static-server.ts";

const DEFAULT_PORT = 2005;
const MAX_PORT = 65535;

export const command: Command = {
  summary: "Serve the phone to a browser, with a relay for link play",
  operands: [],
  flags: {
    port: { value: "N", help: `The port (default ${DEFAULT_PORT}; 0 takes any that is free)` },
    host: { help: "Open it to other devices on the network, and print their address" },
  },

  async run(_operands, flags) {
    const open = flags.host !== undefined;
    const wanted = wholeNumber(flags, "port", 0, MAX_PORT) ?? DEFAULT_PORT;
    const server = await serveFolder(builtPage(), wanted, open ? "0.0.0.0" : "127.0.0.1");
    attachRelay(server);
    const { port } = server.address() as AddressInfo;
    console.log(`Candybar is at http://127.0.0.1:${port}/`);
    for (const origin of networkOrigins(server)) console.log(`On other devices: ${origin}/`);
    return 0;
  },
};

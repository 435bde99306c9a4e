/** `candybar serve`: serves the built phone, with a relay for link play. */
import type { AddressInfo } from "node:net";
import { networkOrigins } from "../link/relay/addresses.ts";
import { attachRelay } from "../link/relay/relay.ts";
import type { Command } from "./command.ts";
import { builtPage } from "./installed.ts";
import { PORT_FLAG, portFrom, serveFolder } from "./static-server.ts";

export const command: Command = {
  summary: "Serve the phone to a browser, with a relay for link play",
  operands: [],
  flags: {
    port: PORT_FLAG,
    host: { help: "Open it to other devices on the network, and print their address" },
  },

  async run(_operands, flags) {
    const open = flags.host !== undefined;
    const server = await serveFolder(builtPage(), portFrom(flags), open ? "0.0.0.0" : "127.0.0.1");
    attachRelay(server);
    const { port } = server.address() as AddressInfo;
    console.log(`Candybar is at http://127.0.0.1:${port}/`);
    for (const origin of networkOrigins(server)) console.log(`On other devices: ${origin}/`);
    return 0;
  },
};

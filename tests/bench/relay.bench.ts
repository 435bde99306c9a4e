/**
 * The relay on loopback, holding 100 and then 1,000 matches: `npm run bench -- relay [SECONDS]`. The relay has a process
 * of its own, and the players are real link connections. It fails if any message is lost, repeated or out of order.
 */
import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import { Connection } from "../../runtime/link/connection.ts";
import { attachRelay } from "../../runtime/link/relay/relay.ts";

const MOVE_MS = 1000;
const PATIENCE_MS = 60_000;

function serve() {
  const server = createServer().listen(0, "127.0.0.1", () => process.send(server.address().port));
  // Every player comes from one address here. The other limits are the usual ones.
  attachRelay(server, { connectionsPerAddress: Infinity, codesPerAddress: Infinity });
  process.on("disconnect", () => process.exit());
  process.on("message", () => {
    gc();
    const { user, system } = process.cpuUsage();
    process.send({ ...process.memoryUsage(), cpu: user + system });
  });
}

function player(port, code, tally) {
  const self = { seat: -1, sent: 0, received: 0 };
  const platform = {
    game: { vendor: "Bench", name: "Bench", version: "1" },
    seats: { load: () => null, save() {}, remove() {} },
    secret: () => randomBytes(32).toString("hex"),
    invitation: () => null,
    dial(listener) {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/relay`);
      socket.on("open", () => listener.opened()).on("message", (frame) => listener.received(JSON.parse(frame)));
      return { send: (request) => socket.send(JSON.stringify(request)), close: () => socket.terminate() };
    },
    emit({ status, message }) {
      if (status) self.seat = status.seat;
      if (!message || message.seat === self.seat) return;
      const [index, sentAt] = new Float64Array(message.data.buffer);
      if (index !== self.received++) tally.disordered++;
      tally.delays.push(performance.now() - sentAt);
    },
  };
  self.connection = new Connection(platform, 1, "meet", code);
  self.move = () => self.connection.send(new Int8Array(Float64Array.of(self.sent++, performance.now()).buffer));
  return self;
}

async function until(done) {
  for (const end = performance.now() + PATIENCE_MS; !done() && performance.now() < end; ) await sleep(5);
}

async function run(matches, seconds) {
  const relay = fork(fileURLToPath(import.meta.url), ["--serve"], { execArgv: [...process.execArgv, "--expose-gc"] });
  const [port] = await once(relay, "message");
  const usage = async () => (await once(relay.send("usage") && relay, "message"))[0];
  const empty = await usage();
  const tally = { delays: [], disordered: 0 };
  const players = [];
  for (let match = 0; match < matches; match++) {
    const code = String(match).padStart(6, "0");
    players.push(player(port, code, tally), player(port, code, tally));
    if (match % 50 === 49) await until(() => players.every(({ seat }) => seat >= 0));
  }

  const before = await usage();
  await Promise.all(
    players.map(async ({ move }, index) => {
      await sleep((index / players.length) * MOVE_MS);
      for (let moves = 0; moves < seconds; moves++) await sleep(MOVE_MS, move());
    }),
  );
  const sent = players.length * seconds;
  await until(() => tally.delays.length >= sent);
  const after = await usage();
  for (const { connection } of players) connection.hangUp();
  relay.disconnect();

  const delays = tally.delays.sort((a, b) => a - b);
  if (delays.length !== sent || tally.disordered > 0) process.exitCode = 1;
  return {
    "messages sent": sent,
    lost: sent - delays.length,
    "out of order": tally.disordered,
    "median latency, ms": delays[delays.length >> 1],
    "99th percentile, ms": delays[Math.floor(delays.length * 0.99)],
    "relay's resident memory, MiB": after.rss / 2 ** 20,
    "relay's heap a match, KiB": (after.heapUsed - empty.heapUsed) / matches / 1024,
    "relay's CPU a message, µs": (after.cpu - before.cpu) / sent,
  };
}

if (process.argv[2] === "--serve") {
  serve();
} else {
  const seconds = Number(process.argv[2] ?? 20);
  const [few, many] = [await run(100, seconds), await run(1000, seconds)];
  const round = (value) => Number(value.toFixed(2));
  const row = (name) => ({
    "100 matches": round(few[name]),
    "1,000 matches": round(many[name]),
    ...(few[name] && { ratio: round(many[name] / few[name]) }),
  });
  console.log(`Each player sends a move a second for ${seconds} s.`);
  console.table(Object.fromEntries(Object.keys(few).map((name) => [name, row(name)])));
}

/** The replay file: a game's hash, its setup, its events and its frames' hashes, as JSON. */
import { FormatError } from "../formats/format-error.ts";
import { storesToJson } from "../formats/saves.ts";
import { decodeText, UTF_8, UTF_16 } from "../formats/text.ts";
import type { PhoneEvent } from "../kernel/host.ts";
import { DEFAULT_SETUP, type Setup } from "../kernel/setup.ts";
import { type Fields, like, list } from "./shapes.ts";
import { readSetup } from "./stored-setup.ts";

const FORMAT = "candybar-replay";
const VERSION = 1;

export interface Replay {
  /** `sha256` is of the `.cart` or `.jar`. */
  readonly game: { readonly vendor: string; readonly name: string; readonly sha256: string };
  readonly setup: Setup;
  /** Each with the phone's time at which it came. */
  readonly events: readonly (readonly [at: number, event: PhoneEvent])[];
  /** The hash of each frame in turn. */
  readonly frames: readonly string[];
  /** The phone's time at the end. */
  readonly ms: number;
}

export function writeReplay({ game, setup, events, frames, ms }: Replay): Uint8Array {
  const head = { format: FORMAT, version: VERSION, game, ms, setup: { ...setup, stores: storesToJson(setup.stores) } };
  const line = (value: unknown): string => JSON.stringify(value, (_, v) => (v instanceof Int8Array ? [...v] : v));
  const fields = Object.entries(head).map(([name, value]) => `"${name}": ${line(value)}`);
  fields.push(`"events": [\n${events.map(line).join(",\n")}\n]`, `"frames": ${line(frames)}`);
  return new TextEncoder().encode(`{\n${fields.join(",\n")}\n}\n`);
}

/** Checks the whole file, and throws a FormatError that names the first fault. */
export function readReplay(bytes: Uint8Array, fileName: string): Replay {
  const text = decodeText(bytes, bytes[0] >= 0xfe ? UTF_16 : UTF_8).trim();
  let file: Fields = {};
  try {
    file = Object(JSON.parse(text));
  } catch {
    if (text.includes(FORMAT)) throw new FormatError(`${fileName} is cut short or damaged. Record it again.`);
  }
  if (file.format !== FORMAT) throw new FormatError(`${fileName} is ${text ? "not a Candybar replay" : "empty"}.`);
  if (Number(file.version) > VERSION) {
    throw new FormatError(`${fileName} is a replay of version ${file.version}, and needs a newer Candybar.`);
  }
  if (Number(Object(file.setup).revision) > DEFAULT_SETUP.revision) {
    throw new FormatError(`${fileName} was recorded by a later release, and needs a newer Candybar.`);
  }
  try {
    const game = like({ vendor: "", name: "", sha256: "" }, file.game, "game");
    const { ms } = like({ ms: 0, version: VERSION }, file, "the file");
    const frames = list(file.frames, "frames").map(String);
    return { game, setup: readSetup(file.setup), events: readEvents(file.events, ms), frames, ms };
  } catch (error) {
    throw new FormatError(`${fileName} is damaged: ${(error as Error).message}. Record it again.`);
  }
}

/** An example of each type of event, whose fields a real one must have. */
const EVENTS: Record<PhoneEvent["type"], object> = {
  key: { code: 0, down: true },
  pointer: { action: "", x: 0, y: 0 },
  text: { text: "" },
  lifecycle: { action: "" },
  speed: { factor: 0 },
  link: { id: 0 },
  radio: { action: "" },
  message: { id: 0, sent: true },
};

function readEvents(json: unknown, ms: number): Replay["events"] {
  let last = 0;
  return list(json, "events").map((entry, index) => {
    const name = `event ${index + 1}`;
    const [at, fields] = list(entry, name);
    if (typeof at !== "number" || at < last || at > ms) throw new FormatError(`${name} has a bad time`);
    last = at;
    const event = like({ type: "key" }, fields, name) as PhoneEvent;
    if (!Object.keys(EVENTS).includes(event.type)) throw new FormatError(`${name} has an unknown type`);
    like(EVENTS[event.type], event, name);
    const bytes = (data: unknown): Int8Array => Int8Array.from(list(data, name), Number);
    if (event.type === "radio" && event.action === "data") return [at, { ...event, data: bytes(event.data) }];
    if (event.type !== "link" || !event.message) return [at, event];
    return [at, { ...event, message: { ...event.message, data: bytes(event.message.data) } }];
  });
}

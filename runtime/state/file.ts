/** A snapshot as a file: a header, the objects as JSON, the small blocks together, and then each large block. */
import { concat } from "../formats/bytes.ts";
import { FormatError } from "../formats/format-error.ts";
import { readSections, writeSections } from "../formats/state-file.ts";
import { expect, type Graph } from "./graph.ts";
import { parseHeader, type StateHeader, unlessDamaged } from "./header.ts";
import { pack, packBlock, unpack, unpackBlock } from "./packing.ts";
import type { Snapshot } from "./snapshot.ts";

/** A block of this size has a section to itself. */
const LARGE_BYTES = 1024;

export function writeState(
  { setup, ms, graph }: Snapshot,
  about: Omit<StateHeader, "setup" | "ms">,
  quick: boolean,
): Uint8Array {
  const { shapes, entries, locks, blocks } = graph;
  const json = (value: object): Uint8Array => new TextEncoder().encode(JSON.stringify(value));
  return writeSections([
    json({ ...about, setup, ms }),
    pack(json({ shapes, entries, locks, sizes: blocks.map(({ length }) => length) }), quick),
    pack(concat(blocks.filter(({ length }) => length < LARGE_BYTES)), quick),
    ...blocks.filter(({ length }) => length >= LARGE_BYTES).map((block) => packBlock(block, quick)),
  ]);
}

/** Throws a FormatError if the file is damaged, or is not of the game with this hash. */
export function readState(
  file: Uint8Array,
  fileName: string,
  game: StateHeader["game"],
): { header: StateHeader; snapshot: Snapshot } {
  const [first, ...sections] = readSections(file, fileName);
  const header = parseHeader(first, fileName);
  if (header.game.sha256 !== game.sha256) {
    const { name, vendor } = header.game;
    const other =
      name === game.name && vendor === game.vendor ? `another build of ${name}` : `${name}, not ${game.name}`;
    throw new FormatError(`${fileName} is a state of ${other}. It fits only the very file that it was saved from.`);
  }
  const graph = unlessDamaged(fileName, () => readGraph(sections));
  return { header, snapshot: { setup: header.setup, ms: header.ms, graph } };
}

function readGraph([objects, smallBlocks, ...largeBlocks]: Uint8Array[]): Graph {
  expect(smallBlocks, "it has no objects");
  const { shapes, entries, locks, sizes } = JSON.parse(new TextDecoder().decode(unpack(objects)));
  expect([shapes, entries, locks, sizes].every(Array.isArray), "it has no objects");
  const small = unpack(smallBlocks);
  let at = 0;
  let next = 0;
  const blocks = sizes.map((size: number) => {
    const block =
      size < LARGE_BYTES ? small.slice(at, at + size) : largeBlocks[next] && unpackBlock(largeBlocks[next++]);
    expect(block?.length === size, "an array has the wrong size");
    if (size < LARGE_BYTES) at += size;
    return block;
  });
  return { shapes, entries, locks, blocks };
}

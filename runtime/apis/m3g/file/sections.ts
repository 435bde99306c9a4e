/** Reads an M3G file: its sections, and the objects in them. */

import { inflate } from "../../../formats/inflate.ts";
import { claim } from "../checks.ts";
import type { Object3D } from "../object-3d.ts";
import { asNode, asObject, asTransformable, type Read } from "./inherited.ts";
import * as looks from "./looks.ts";
import * as nodes from "./nodes.ts";
import * as numbers from "./numbers.ts";
import { expect, Reader, type Table } from "./reader.ts";

const IDENTIFIER = [0xab, 0x4a, 0x53, 0x52, 0x31, 0x38, 0x34, 0xbb, 0x0d, 0x0a, 0x1a, 0x0a];
const HEADER = 0;
const EXTERNAL_REFERENCE = 255;
/** What a section has besides its objects. */
const SECTION_BYTES = 13;
const ZLIB_HEADER_BYTES = 2;

/** By object type, from 1. */
const READERS: readonly Read<Object3D>[] = [
  asObject(numbers.readController),
  asObject(numbers.readTrack),
  asObject(looks.readAppearance),
  asObject(looks.readBackground),
  asNode(nodes.readCamera),
  asObject(looks.readCompositingMode),
  asObject(looks.readFog),
  asObject(looks.readPolygonMode),
  asNode(nodes.readGroup),
  asObject(looks.readImage),
  asObject(numbers.readStrips),
  asNode(nodes.readLight),
  asObject(looks.readMaterial),
  asNode(nodes.readMesh),
  asNode(nodes.readMorphingMesh),
  asNode(nodes.readSkinnedMesh),
  asTransformable(looks.readTexture),
  asNode(nodes.readSprite),
  asObject(numbers.readSequence),
  asObject(numbers.readVertexArray),
  asObject(numbers.readVertexBuffer),
  asNode(nodes.readWorld),
];

export function isM3g(bytes: Uint8Array): boolean {
  return IDENTIFIER.every((byte, i) => bytes[i] === byte);
}

/** Gives the objects that no other refers to. `follow` loads an external reference. What follows the file is ignored. */
export function readFile(bytes: Uint8Array, follow: (uri: string) => Object3D): Object3D[] {
  const table: Table = { objects: [null], referenced: new Set() };
  const file = new Reader(bytes, table);
  file.bytes(IDENTIFIER.length);
  // Some exporters overstate the size by a few bytes, which are too few to be a section that was lost.
  for (let size = Infinity; file.at + SECTION_BYTES <= size; ) {
    const section = new Reader(readSection(file), table);
    while (section.left > 0) {
      const type = section.byte();
      const data = new Reader(section.bytes(section.int()), table);
      expect((type === HEADER) === (table.objects.length === 1), "it must have one header, at its start");
      if (type === HEADER) {
        size = readHeader(data);
        table.objects.push(null);
        continue;
      }
      expect(type <= READERS.length || type === EXTERNAL_REFERENCE, `${type} is not a type of object`);
      table.objects.push(type === EXTERNAL_REFERENCE ? follow(data.text()) : READERS[type - 1](data));
      expect(data.left === 0, `object ${table.objects.length - 1} is too long`);
    }
  }
  const roots = table.objects.filter((object): object is Object3D => object !== null && !table.referenced.has(object));
  expect(roots.length > 0, "it has no objects");
  return roots;
}

/** Gives the size of the file. */
function readHeader(header: Reader): number {
  const version = `${header.byte()}.${header.byte()}`;
  expect(version === "1.0", `it is in format ${version}, and M3G 1.1 reads only format 1.0`);
  header.boolean();
  return header.int();
}

function readSection(file: Reader): Uint8Array {
  const start = file.at;
  const [scheme, length, size] = [file.byte(), file.int(), file.int()];
  const stored = file.bytes(length - SECTION_BYTES);
  expect(adler32(file.data.subarray(start, file.at)) === file.int(), "a section's checksum is wrong");
  expect(scheme <= 1 && size >= 0, "a section is packed in an unknown way");
  if (size === 0) return stored.subarray(0, 0);
  claim(size);
  const { data, produced } =
    scheme === 1 ? inflate(stored.subarray(ZLIB_HEADER_BYTES), size) : { data: stored, produced: stored.length };
  expect(produced === size, "a section is not of its stated size");
  return data;
}

function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let i = 0; i < bytes.length; i++) {
    low = (low + bytes[i]) % 65521;
    high = (high + low) % 65521;
  }
  return (high << 16) | low;
}

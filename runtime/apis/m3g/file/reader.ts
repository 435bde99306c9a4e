/**
 * Reads the data types of an M3G file. What is wrong with them is a FormatError.
 * @unsaved A file is read within one call.
 */

import { FormatError } from "../../../formats/format-error.ts";
import { decodeText, UTF_8 } from "../../../formats/text.ts";
import type { Object3D } from "../object-3d.ts";
import { Transform } from "../transform.ts";

type Kind<Instance> = abstract new (...args: never[]) => Instance;

export function expect(valid: boolean, problem: string): void {
  if (!valid) throw new FormatError(problem);
}

/** The objects of a file so far, by their indices, and those that another refers to. */
export interface Table {
  readonly objects: (Object3D | null)[];
  readonly referenced: Set<Object3D>;
}

export class Reader {
  at = 0;
  readonly data: Uint8Array;
  readonly #view: DataView;
  readonly #table: Table;

  constructor(data: Uint8Array, table: Table) {
    this.data = data;
    this.#view = new DataView(data.buffer, data.byteOffset, data.length);
    this.#table = table;
  }

  get left(): number {
    return this.data.length - this.at;
  }

  #skip(length: number): number {
    expect(length >= 0 && length <= this.left, "it is cut short");
    this.at += length;
    return this.at - length;
  }

  bytes(length: number): Uint8Array {
    return this.data.subarray(this.#skip(length), this.at);
  }

  byte(): number {
    return this.data[this.#skip(1)];
  }

  short(): number {
    return this.#view.getUint16(this.#skip(2), true);
  }

  /** An unsigned value too large for Java's `int` comes out negative, and is refused where it is used. */
  int(): number {
    return this.#view.getInt32(this.#skip(4), true);
  }

  /** The format forbids -0 and denormals too, but exporters write them and they do no harm. */
  float(): number {
    const value = this.#view.getFloat32(this.#skip(4), true);
    expect(Number.isFinite(value), "a number is not finite");
    return value;
  }

  boolean(): boolean {
    const value = this.byte();
    expect(value <= 1, "a flag is neither true nor false");
    return value === 1;
  }

  /** A byte that stands for a value from 0 to 1. */
  fraction(): number {
    return Math.fround(this.byte() / 255);
  }

  rgb(): number {
    return (this.byte() << 16) | (this.byte() << 8) | this.byte();
  }

  /** As 0xAARRGGBB. */
  rgba(): number {
    return this.rgb() | (this.byte() << 24);
  }

  text(): string {
    const length = this.data.indexOf(0, this.at) - this.at;
    return decodeText(this.bytes(length < 0 ? -1 : length + 1), UTF_8).slice(0, -1);
  }

  /** So many items, or as many as a count before them says. Each takes at least a byte. */
  list<Item>(read: (index: number) => Item, count = this.int()): Item[] {
    expect(count >= 0 && count <= this.left, "it is cut short");
    return Array.from({ length: count }, (_, index) => read(index));
  }

  floats(count: number): number[] {
    return this.list(() => this.float(), count);
  }

  matrix(): Transform {
    const transform = new Transform();
    transform.set(this.floats(16));
    return transform;
  }

  optional<Instance>(kind: Kind<Instance>): Instance | null {
    const index = this.int();
    if (index === 0) return null;
    const object = this.#table.objects[index];
    expect(object instanceof kind, `object ${index} is missing, or is of the wrong kind`);
    this.#table.referenced.add(object as Object3D);
    return object as Instance;
  }

  required<Instance>(kind: Kind<Instance>): Instance {
    const object = this.optional(kind);
    expect(object !== null, "a reference is missing");
    return object as Instance;
  }
}

/** A JPEG frame: its components, and the coefficients that the scans fill in. */
import { u16be } from "../../bytes.ts";
import { checkSize, damaged } from "../bitmap.ts";

export interface Component {
  readonly id: number;
  /** Blocks across and down in one coding unit. */
  readonly across: number;
  readonly down: number;
  readonly quantiser: number;
  /** In samples. */
  readonly width: number;
  readonly height: number;
  /** Blocks in a row of `coefficients`, which is padded to whole coding units. */
  readonly stride: number;
  /** 64 for each block, in zigzag order. */
  readonly coefficients: Int16Array;
}

export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly progressive: boolean;
  /** The size of a coding unit, in blocks of the finest component. */
  readonly across: number;
  readonly down: number;
  /** Coding units across and down. */
  readonly columns: number;
  readonly rows: number;
  readonly components: readonly Component[];
}

/** Reads the body of a start-of-frame segment. */
export function readFrame(body: Uint8Array, progressive: boolean): Frame {
  const height = u16be(body, 1);
  const width = u16be(body, 3);
  checkSize(width, height);
  if (body[0] !== 8 || ![1, 3, 4].includes(body[5])) damaged("its colours are of an unknown kind");
  const fields = Array.from({ length: body[5] }, (_, i) => {
    const [id, sampling, quantiser] = body.subarray(6 + 3 * i);
    return { id, across: sampling >> 4, down: sampling & 15, quantiser };
  });
  if (fields.some(({ across, down }) => !across || !down || across > 4 || down > 4)) damaged("its sampling is invalid");

  const across = Math.max(...fields.map((field) => field.across));
  const down = Math.max(...fields.map((field) => field.down));
  const columns = Math.ceil(width / 8 / across);
  const rows = Math.ceil(height / 8 / down);
  const components = fields.map((field) => ({
    ...field,
    width: Math.ceil((width * field.across) / across),
    height: Math.ceil((height * field.down) / down),
    stride: columns * field.across,
    coefficients: new Int16Array(64 * columns * field.across * rows * field.down),
  }));
  return { width, height, progressive, across, down, columns, rows, components };
}

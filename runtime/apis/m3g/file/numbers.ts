/** Reads the geometry and the animations of an M3G file, which it may hold in several encodings. */

import { AnimationController } from "../animation/controller.ts";
import { KeyframeSequence } from "../animation/keyframe-sequence.ts";
import { AnimationTrack } from "../animation/track.ts";
import { oneOf } from "../checks.ts";
import { TriangleStripArray } from "../geometry/index-buffer.ts";
import { VertexArray } from "../geometry/vertex-array.ts";
import { VertexBuffer } from "../geometry/vertex-buffer.ts";
import { expect, type Reader } from "./reader.ts";

/** The bit of an index buffer's encoding that says its indices are listed. */
const EXPLICIT = 128;

export function readController(file: Reader): AnimationController {
  const controller = new AnimationController();
  controller.setSpeed(file.float(), 0);
  controller.setWeight(file.float());
  controller.setActiveInterval(file.int(), file.int());
  controller.setPosition(file.float(), file.int());
  return controller;
}

export function readTrack(file: Reader): AnimationTrack {
  const [sequence, controller] = [file.required(KeyframeSequence), file.optional(AnimationController)];
  const track = new AnimationTrack(sequence, file.int());
  track.setController(controller);
  return track;
}

export function readSequence(file: Reader): KeyframeSequence {
  const [interpolation, repeatMode, encoding] = [file.byte(), file.byte(), oneOf(file.byte(), 0, 2, "encoding")];
  const [duration, first, last, components, count] = file.list(() => file.int(), 5);
  expect(count * components <= file.left, "it is cut short");
  const sequence = new KeyframeSequence(count, components, interpolation);
  sequence.setRepeatMode(repeatMode);
  sequence.setDuration(duration);
  sequence.setValidRange(first, last);
  const bias = file.floats(encoding ? components : 0);
  const scale = file.floats(bias.length);
  const component = (i: number): number =>
    encoding ? bias[i] + scale[i] * (encoding === 1 ? file.byte() / 255 : file.short() / 65535) : file.float();
  for (let i = 0; i < count; i++) sequence.setKeyframe(i, file.int(), file.list(component, components));
  return sequence;
}

export function readStrips(file: Reader): TriangleStripArray {
  const encoding = file.byte();
  const size = oneOf(encoding & ~EXPLICIT, 0, 2, "encoding");
  const index = (): number => (size === 0 ? file.int() : size === 1 ? file.byte() : file.short());
  const indices = encoding & EXPLICIT ? file.list(index) : index();
  const lengths = file.list(() => file.int());
  return new TriangleStripArray(indices, lengths);
}

export function readVertexArray(file: Reader): VertexArray {
  const [size, components, hasDifferences] = [file.byte(), file.byte(), oneOf(file.byte(), 0, 1, "encoding")];
  const array = new VertexArray(file.short(), components, size);
  const values = size === 1 ? new Int8Array(array._values.length) : array._values;
  for (let i = 0; i < values.length; i++) {
    values[i] =
      (size === 1 ? file.byte() : file.short()) + (hasDifferences && i >= components ? values[i - components] : 0);
  }
  array._values.set(values);
  return array;
}

export function readVertexBuffer(file: Reader): VertexBuffer {
  const buffer = new VertexBuffer();
  const scaled = (): [VertexArray | null, number, number[]] => {
    const [array, bias] = [file.optional(VertexArray), file.floats(3)];
    return [array, file.float(), bias];
  };
  buffer.setDefaultColor(file.rgba());
  buffer.setPositions(...scaled());
  buffer.setNormals(file.optional(VertexArray));
  buffer.setColors(file.optional(VertexArray));
  file.list((unit) => buffer.setTexCoords(unit, ...scaled()));
  return buffer;
}

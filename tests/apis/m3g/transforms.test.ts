import fc from "fast-check";
import { expect, test } from "vitest";
import { Camera, Group, Node, Transform, World } from "../../../runtime/apis/m3g/index.ts";
import { angleOf, power } from "../../../runtime/apis/m3g/maths/scalar.ts";
import { ArithmeticException, IllegalStateException } from "../../../runtime/java/lang/throwable.ts";
import { arrayOf, expectNear, groupOf, made, read } from "./support.ts";

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

function carried(from, to, vector) {
  const transform = new Transform();
  expect(from.getTransformTo(to, transform)).toBe(true);
  transform.transform(vector);
  return vector;
}

test("powers and angles agree with Math's", () => {
  fc.assert(
    fc.property(between(0.01, 1), between(0, 128), between(-1, 1), (x, exponent, cosine) => {
      expect(power(x, exponent)).toBeCloseTo(x ** exponent, 2.5);
      expect(angleOf(x, cosine)).toBeCloseTo(Math.atan2(x, cosine), 12);
    }),
  );
});

test("a rotation is the specification's matrix", () => {
  fc.assert(
    fc.property(between(-720, 720), between(0.1, 2), between(-2, 2), between(-2, 2), (angle, ...axis) => {
      const [x, y, z] = axis.map((value) => value / Math.hypot(...axis));
      const [c, s] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
      const transform = new Transform();
      transform.postRotate(angle, ...axis);
      expectNear(read(transform, "get", 16), [
        ...[x * x * (1 - c) + c, x * y * (1 - c) - z * s, x * z * (1 - c) + y * s, 0],
        ...[y * x * (1 - c) + z * s, y * y * (1 - c) + c, y * z * (1 - c) - x * s, 0],
        ...[x * z * (1 - c) - y * s, y * z * (1 - c) + x * s, z * z * (1 - c) + c, 0],
        ...[0, 0, 0, 1],
      ]);
    }),
  );
});

test("any matrix times its inverse is the identity, and a flat one has none", () => {
  fc.assert(
    fc.property(fc.array(between(-1, 1), { minLength: 16, maxLength: 16 }), (noise) => {
      const transform = new Transform();
      transform.set(noise.map((value, i) => value + 5 * IDENTITY[i]));
      const inverse = new Transform(transform);
      inverse.invert();
      transform.postMultiply(inverse);
      expectNear(read(transform, "get", 16), IDENTITY);
    }),
  );
  const flat = new Transform();
  flat.postScale(1, 0, 1);
  expect(() => flat.invert()).toThrow(ArithmeticException);
});

test("the last multiplication acts first, on points and not on directions", () => {
  const transform = new Transform();
  transform.postTranslate(10, 0, 0);
  transform.postRotateQuat(0, 0, 3, 3);
  transform.postScale(2, 2, 2);
  const out = new Float32Array(4);
  transform.transform(arrayOf(2, [1, 0]), out, true);
  expectNear(out, [10, 2, 0, 1]);
  transform.transform(arrayOf(2, [1, 0]), out, false);
  expectNear(out, [0, 2, 0, 0]);
  transform.transpose();
  expect(read(transform, "get", 16)[12]).toBe(10);
});

test("a node's point goes through M, S, R and T, and back down into a sibling", () => {
  const matrix = new Transform();
  matrix.postTranslate(1, 0, 0);
  const node = made(new Group(), {
    Transform: matrix,
    Scale: [2, 1, 1],
    Orientation: [90, 0, 0, 1],
    Translation: [0, 0, 5],
  });
  const sibling = made(new Group(), { Translation: [0, 1, 0] });
  const root = groupOf(groupOf(node), sibling);
  expectNear(carried(node, root, [1, 0, 0, 1]), [0, 4, 5, 1]);
  expectNear(carried(node, sibling, [1, 0, 0, 1]), [0, 3, 5, 1]);
  expectNear(carried(sibling, node, [0, 3, 5, 1]), [1, 0, 0, 1]);
  expect(node.getTransformTo(new World(), matrix)).toBe(false);
});

test("preRotate turns about the parent's axis, and postRotate about the node's", () => {
  const [pre, post] = [0, 1].map(() => made(new Group(), { Orientation: [90, 0, 0, 1] }));
  pre.preRotate(90, 1, 0, 0);
  post.postRotate(90, 1, 0, 0);
  const third = 1 / Math.sqrt(3);
  expectNear(read(pre, "getOrientation", 4), [120, third, -third, third]);
  expectNear(read(post, "getOrientation", 4), [120, third, third, third]);
});

test.each([
  ["Perspective", [90, 2, 1, 3], [0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, -2, -3, 0, 0, -1, 0]],
  ["Parallel", [4, 2, 1, 3], [0.25, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, -1, -2, 0, 0, 0, 1]],
])("a camera's %s matrix", (kind, parameters, expected) => {
  const camera = made(new Camera(), { [kind]: parameters });
  const transform = new Transform();
  expect(camera.getProjection(transform)).toBe(Camera[kind.toUpperCase()]);
  expectNear(read(transform, "get", 16), expected);
  expect(read(camera, "getProjection", 4)).toEqual(parameters);
});

test("alignment points Z at its target, and Y as near to its own as it can", () => {
  fc.assert(
    fc.property(between(1, 5), between(-5, 5), between(-5, 5), (x, y, z) => {
      const node = made(new Group(), { Translation: [1, 2, 3], Orientation: [33, 1, 1, 0] });
      const target = made(new Group(), { Translation: [1 + x, 2 + y, 3 + z] });
      const root = groupOf(node, target);
      node.setAlignment(null, Node.ORIGIN, root, Node.Y_AXIS);
      root.align(target);
      const [size, level] = [Math.hypot(x, y, z), Math.hypot(x, z)];
      expectNear(carried(node, root, [0, 0, 1, 0]), [x / size, y / size, z / size, 0]);
      expectNear(carried(node, root, [1, 0, 0, 0]), [z / level, 0, -x / level, 0]);
    }),
  );
});

test("one axis aligns alone, even with its opposite, but never with a descendant", () => {
  const child = new Group();
  const node = groupOf(child);
  const below = made(new Group(), { Translation: [0, -2, 0] });
  const root = groupOf(node, below);
  node.setAlignment(null, Node.NONE, null, Node.ORIGIN);
  node.align(below);
  expectNear(carried(node, root, [0, 1, 0, 0]), [0, -1, 0, 0]);
  expect(() => node.align(child)).toThrow(IllegalStateException);
});

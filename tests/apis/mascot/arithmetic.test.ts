/** Mascot Capsule's fixed-point arithmetic, against cases worked by hand. */
import { expect, test } from "vitest";
import { AffineTrans, Util3D, Vector3D } from "../../../runtime/apis/mascot/index.ts";
import { IllegalArgumentException, NullPointerException } from "../../../runtime/java/lang/throwable.ts";
import { moved } from "./support.ts";

const xyz = ({ x, y, z }) => [x, y, z];
const vector = (x, y, z) => new Vector3D(x, y, z);
function elements(trans) {
  const all = new Int32Array(13);
  trans.get(all, 1);
  return [...all.subarray(1)];
}

test("sines are in 4096ths, of angles in 4096ths of a turn", () => {
  expect([0, 512, 1024, 2048, -1024, 4096 * 1000 + 512].map(Util3D.sin)).toEqual([0, 2896, 4096, 0, -4096, 2896]);
  expect([0, 1024, 2048, 2 ** 31 - 1].map(Util3D.cos)).toEqual([4096, 0, -4096, 4096]);
});

test("a root is rounded, and its argument is unsigned", () => {
  expect([0, 2, 3, 6, 7, -1].map(Util3D.sqrt)).toEqual([0, 1, 2, 2, 3, 65536]);
});

test.for([
  [
    [3, 0, -4],
    [2457, 0, -3276],
  ],
  [
    [3 << 28, 4 << 28, 0],
    [2457, 3276, 0],
  ],
  [
    [0, -(2 ** 31), 0],
    [0, -4096, 0],
  ],
  [
    [0, 0, 0],
    [0, 0, 0],
  ],
])("the unit vector of %j", ([given, expected]) => {
  const unit = vector(...given);
  unit.unit();
  expect(xyz(unit)).toEqual(expected);
});

test("products are not scaled, and wrap", () => {
  expect(Vector3D.innerProduct(vector(1, 2, 3), vector(4, -5, 6))).toBe(12);
  expect(vector(65536, 1, 0).innerProduct(vector(65536, 7, 0))).toBe(7);
  expect(xyz(Vector3D.outerProduct(vector(1, 2, 3), vector(4, 5, 6)))).toEqual([-3, 6, -3]);
});

test.for([
  ["rotationX", [11, 17, 32]],
  ["rotationY", [13, 22, 29]],
  ["rotationZ", [8, 21, 33]],
])("%s is right-handed and keeps the move", ([name, expected]) => {
  const trans = new AffineTrans(moved(10, 20, 30));
  trans[name](1024);
  expect(xyz(trans.transform(vector(1, 2, 3)))).toEqual(expected);
});

test("a third of a turn about the diagonal takes x to y", () => {
  const trans = new AffineTrans();
  trans.setRotation(vector(1, 1, 1), 1365);
  expect(xyz(trans.transform(vector(100, 0, 0)))).toEqual([0, 100, 0]);
});

test("the right-hand matrix of a product applies first, and may be the result", () => {
  const doubled = new AffineTrans(8192, 0, 0, 0, 0, 8192, 0, 0, 0, 0, 8192, 0);
  const trans = new AffineTrans(moved(1, 2, 3));
  trans.mul(doubled, trans);
  expect(xyz(trans.transform(vector(1, 1, 1)))).toEqual([4, 6, 8]);
});

test("lookAt puts the eye at the origin, with y down and z ahead", () => {
  const trans = new AffineTrans();
  trans.lookAt(vector(10, 20, 500), vector(0, 0, -2000), vector(0, 4096, 1000));
  expect(elements(trans)).toEqual([4096, 0, 0, -10, 0, -4096, 0, 20, 0, 0, -4096, 500]);
});

test("a matrix is set from rows, from an offset or from another, and refuses too little", () => {
  const twelve = Array.from({ length: 12 }, (_, i) => i + 1);
  const rows = [0, 4, 8].map((at) => Int32Array.from(twelve.slice(at, at + 4)));
  expect(elements(new AffineTrans(new AffineTrans(rows)))).toEqual(twelve);
  expect(elements(new AffineTrans([0, ...twelve], 1))).toEqual(twelve);
  expect(() => new AffineTrans(twelve, 1)).toThrow(IllegalArgumentException);
  expect(() => new AffineTrans(new Int32Array(0))).toThrow(IllegalArgumentException);
  expect(() => new AffineTrans([rows[0], null, rows[2]])).toThrow(NullPointerException);
  expect(() => new Vector3D(null)).toThrow(NullPointerException);
});

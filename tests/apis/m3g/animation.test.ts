import { expect, test } from "vitest";
import * as m3g from "../../../runtime/apis/m3g/index.ts";
import { IllegalStateException } from "../../../runtime/java/lang/throwable.ts";
import { expectNear, groupOf, made, read, square } from "./support.ts";

const { AnimationTrack: Track, KeyframeSequence: Sequence } = m3g;

function trackOf(property, interpolation, keys, settings = {}, controls = {}) {
  const sequence = made(new Sequence(keys.length, keys[0].length - 1, Sequence[interpolation]), { Duration: 1000 });
  for (const [i, [time, ...value]] of keys.entries()) sequence.setKeyframe(i, time, value);
  const track = new Track(made(sequence, settings), Track[property]);
  return made(track, { Controller: made(new m3g.AnimationController(), controls) });
}

function animated(object, ...tracks) {
  for (const track of tracks) object.addAnimationTrack(track);
  return object;
}

function intensities(times, ...tracks) {
  const light = animated(new m3g.Light(), ...tracks.map((track) => trackOf("INTENSITY", ...track)));
  return times.map((time) => {
    light.animate(time);
    return light.getIntensity();
  });
}

/** The angle about Z that keyframes of such angles give. */
function angleAt(time, interpolation, keys) {
  const half = Math.PI / 360;
  const turns = keys.map(([at, angle]) => [at, 0, 0, 3 * Math.sin(angle * half), 3 * Math.cos(angle * half)]);
  const node = animated(new m3g.Group(), trackOf("ORIENTATION", interpolation, turns));
  node.animate(time);
  return read(node, "getOrientation", 4)[0];
}

const RAMP = [
  [100, 10],
  [300, 30],
];
const UNEVEN = [
  [0, 0],
  [100, 10],
  [400, 70],
  [500, 40],
];

test("a constant sequence holds its ends, and a loop joins them", () => {
  expectNear(intensities([0, 150, 999], ["LINEAR", RAMP]), [10, 15, 30]);
  expectNear(intensities([0, 700, 1150, -300], ["LINEAR", RAMP, { RepeatMode: Sequence.LOOP }]), [12.5, 20, 15, 20]);
});

test("steps hold until the next keyframe, and of two at one time the later counts", () => {
  expect(intensities([299, 300], ["STEP", [...RAMP, [300, 50]]])).toEqual([10, 50]);
});

test("a valid range may wrap round", () => {
  expectNear(
    intensities(
      [150],
      [
        "LINEAR",
        [
          [300, 30],
          [0, 99],
          [100, 10],
        ],
        { ValidRange: [2, 0] },
      ],
    ),
    [15],
  );
});

test("a spline has Catmull-Rom tangents that are scaled for uneven times, and none at its ends", () => {
  // Halfway, a Hermite curve is (a + b) / 2 + (T0 - T1) / 8. From 100 to 400, T0 = 1.5 * 35 and T1 = 1.5 * 15.
  expectNear(intensities([250, 50], ["SPLINE", UNEVEN]), [40 + 30 / 8, 5 - (0.5 * 35) / 8]);
});

test("slerp turns at a steady speed, even the long way round", () => {
  expect(
    angleAt(100, "SLERP", [
      [0, 0],
      [400, 300],
    ]),
  ).toBeCloseTo(75, 3);
});

test("about one axis, squad is the spline of the angles", () => {
  expect(angleAt(250, "SQUAD", UNEVEN)).toBeCloseTo(43.75, 3);
  expect(angleAt(175, "SQUAD", UNEVEN)).toBeCloseTo(intensities([175], ["SPLINE", UNEVEN])[0], 3);
});

test("active tracks are summed by weight, and with none the property stays", () => {
  const first = ["STEP", [[0, 8]], {}, { Weight: 0.5, ActiveInterval: [10, 30] }];
  const second = ["STEP", [[0, 100]], {}, { Weight: 2, ActiveInterval: [20, 30] }];
  expect(intensities([0, 10, 20, 30], first, second)).toEqual([1, 4, 204, 204]);
});

test("a change of speed makes no jump", () => {
  const controller = made(new m3g.AnimationController(), { Position: [0, 3000], Speed: [0.5, 4000] });
  expect([controller.getPosition(5000), controller.getRefWorldTime()]).toEqual([1500, 4000]);
});

test("animate says how long nothing will change", () => {
  const validity = (time, controls) =>
    groupOf(animated(new m3g.Light(), trackOf("INTENSITY", "LINEAR", RAMP, {}, controls))).animate(time);
  expect([validity(40), validity(200), validity(300)]).toEqual([60, 0, 0x7fffffff]);
  expect(validity(10, { Speed: [2, 0] })).toBe(40);
  expect(validity(500, { ActiveInterval: [1000, 2000] })).toBe(500);
});

test.each([
  ["ALPHA", m3g.Material, [0.2], (it) => it.getColor(m3g.Material.DIFFUSE), 0x33cccccc],
  ["SPECULAR_COLOR", m3g.Material, [2, 0.2, -1], (it) => it.getColor(m3g.Material.SPECULAR), 0xff3300],
  ["SHININESS", m3g.Material, [500], (it) => it.getShininess(), 128],
  ["DENSITY", m3g.Fog, [-1], (it) => it.getDensity(), 0],
  ["FAR_DISTANCE", m3g.Fog, [-1], (it) => it.getFarDistance(), -1],
  ["SPOT_ANGLE", m3g.Light, [100], (it) => it.getSpotAngle(), 90],
  ["CROP", m3g.Background, [1.6, 0, -5, 7], (it) => [it.getCropX(), it.getCropWidth(), it.getCropHeight()], [2, 0, 7]],
  ["COLOR", m3g.VertexBuffer, [0, 0, 1], (it) => it.getDefaultColor(), 0xff0000ff | 0],
  ["VISIBILITY", m3g.Group, [0.4], (it) => it.isRenderingEnabled(), false],
  ["SCALE", m3g.Camera, [3], (it) => read(it, "getScale", 3), [3, 3, 3]],
])("%s takes the nearest valid value", (property, Type, value, get, expected) => {
  const object = animated(new Type(), trackOf(property, "STEP", [[0, ...value]]));
  object.animate(0);
  expect(get(object)).toEqual(expected);
});

test("animation reaches a material through a mesh", () => {
  const Material = animated(new m3g.Material(), trackOf("SHININESS", "LINEAR", RAMP));
  groupOf(square(0, { Material })).animate(200);
  expect(Material.getShininess()).toBe(20);
});

test("keyframes out of order or after the duration fail when they are used", () => {
  expect(() => intensities([0], ["LINEAR", RAMP.toReversed()])).toThrow(IllegalStateException);
  expect(() => intensities([0], ["LINEAR", RAMP, { Duration: 299 }])).toThrow(IllegalStateException);
});

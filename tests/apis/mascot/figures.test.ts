/** Figures, actions and textures: their files, whole and damaged, and what they draw. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { readModel } from "../../../runtime/apis/mascot/formats/mbac.ts";
import { ActionTable, Figure, MascotLight, Texture, Vector3D } from "../../../runtime/apis/mascot/index.ts";
import { unsigned } from "../../../runtime/formats/bytes.ts";
import { IOException, RuntimeException } from "../../../runtime/java/lang/throwable.ts";
import { onPhone } from "../../support/phone.ts";
import { argbOf } from "../../support/sketch.ts";
import {
  actionFile,
  bmpFile,
  figureFile,
  moved,
  plainFigureFile,
  rendered,
  sketch3d,
  track,
  words,
} from "./support.ts";

const AHEAD = track([0, 0, 0, 4096]);
const UNROLLED = track([0, 0]);
const QUARTER = track([0, 1024]);
const SLIDING = [6, track([0, 0, 0, 0], [4, 4, 0, 0]), AHEAD, UNROLLED];

function shown(figure, width = 4, height = 2) {
  return sketch3d(width, height, ({ g3, layout, effect }) => g3.renderFigure(figure, 0, 0, layout, effect));
}

test("packed normals are axes, or two components and a sign", () => {
  const { normals } = readModel(unsigned(figureFile()));
  expect([...normals.subarray(18)]).toEqual([0, 0, -4096, 0, -2048, -3547]);
});

test("version 3 packs nothing", () => {
  const { vertices, polygons } = readModel(unsigned(plainFigureFile(6)));
  expect([...vertices]).toEqual([0, 0, 0, 4, 0, 0, 0, 4, -300]);
  expect(polygons).toMatchObject([{ material: 0x10, corners: [0, 1, 2], texels: [0, 0, 200, 0, 0, 2] }]);
});

test("patterns choose groups of polygons, and each shows its own texture", () => {
  const figure = new Figure(figureFile());
  figure.setTexture(
    [
      ["99", "99"],
      ["34", "56"],
    ].map((rows) => new Texture(bmpFile(rows), true)),
  );
  expect(figure.getNumPattern()).toBe(3);
  expect(shown(figure)).toEqual(["11..", "11.."]);
  figure.setPattern(1);
  expect(shown(figure)).toEqual(["1122", "1122"]);
  figure.setPattern(2);
  expect(shown(figure)).toEqual(["1134", "1156"]);
  figure.dispose();
  expect(shown(figure)).toEqual(["....", "...."]);
});

test.for([
  [0, ".."],
  [16, "11"],
])("from behind, a polygon with flags %i shows as %s", ([flags, row]) => {
  const picture = sketch3d(2, 1, ({ g3, layout, effect }) => {
    layout.getAffineTrans().rotationY(2048);
    g3.drawFigure(new Figure(figureFile(flags)), 2, 0, layout, effect);
  });
  expect(picture).toEqual([row]);
});

test.for([
  [0, 0xff010203],
  [32, 0xff000000],
])("lit from behind, flags %i give %i", ([flags, argb]) => {
  const image = rendered(1, 1, ({ g3, layout, effect }) => {
    effect.setLight(new MascotLight(new Vector3D(0, 0, -1), 4096, 0));
    g3.drawFigure(new Figure(figureFile(flags)), 0, 0, layout, effect);
  });
  expect(argbOf(image)).toEqual([argb]);
});

test("an action moves a bone and its child between keys, holds the last, and sets the pattern", () => {
  const table = new ActionTable(
    actionFile(
      [SLIDING, [1]],
      [
        [0, 0],
        [2, 1],
      ],
    ),
  );
  const figure = new Figure(figureFile());
  const at = (frame) => {
    figure.setPosture(table, 0, frame * 65536);
    return shown(figure, 8, 1)[0];
  };
  expect([table.getNumActions(), table.getNumFrames(0)]).toEqual([1, 655360]);
  expect([-3, 1, 2, 99].map(at)).toEqual(["11......", ".11.....", "..1122..", "....1122"]);
  expect(() => figure.setPosture(table, 1, 0)).toThrow("no such action");
});

// The child rests at (2, 0, 0), so each case gives where the parent's motion takes that point.
test.for([
  ["a matrix", [0, words(moved(1, 2, 3))], [3, 2, 3]],
  ["scale, then roll, then move", [2, track([0, 1, 0, 0]), track([0, 8192, 4096, 4096]), AHEAD, QUARTER], [1, 4, 0]],
  ["a constant move and roll", [3, words(0, 0, 5), AHEAD, words(2048)], [-2, 0, 5]],
  ["roll, then aim", [4, track([0, 0, 4096, 0]), QUARTER], [0, 0, -2]],
  ["an aim alone", [5, track([0, 4096, 0, 0])], [0, 0, -2]],
  ["an aim straight back", [5, track([0, 0, 0, -4096])], [2, 0, 0]],
])("a bone moved by %s", ([, motion, place]) => {
  const figure = new Figure(figureFile());
  figure.setPosture(new ActionTable(actionFile([motion])), 0, 0);
  expect([15, 19, 23].map((at) => figure._pose[at])).toEqual(place.map((value) => expect.closeTo(value, 9)));
});

test("a missing file is an IOException, and a wrong one a RuntimeException that says why", () => {
  expect(() => onPhone(() => new Figure("/none.mbac"))).toThrow(IOException);
  expect(() => new Figure(actionFile([]))).toThrow('The figure cannot be read: it does not start with "MB".');
  expect(() => new ActionTable(actionFile([SLIDING]).slice(0, -9))).toThrow("it is cut short");
  expect(() => new Texture(figureFile(), true)).toThrow("not a BMP");
});

test("damaged files are refused, or else draw", () => {
  const files = [figureFile(96), plainFigureFile(), actionFile([SLIDING, [1]], [[0, 3]]), bmpFile(["12", "34"])];
  const damage = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.noBias(fc.nat(255))), { minLength: 1, maxLength: 3 });
  const outcomes = new Set();
  const property = fc.property(fc.nat(3), damage, fc.option(fc.nat(200), { freq: 2 }), (which, changes, length) => {
    const given = files.map((file) => file.slice());
    for (const [at, value] of changes) given[which][at % given[which].length] = value;
    if (length !== null) given[which] = given[which].slice(0, length);
    try {
      const figure = new Figure(given[which === 1 ? 1 : 0]);
      const table = new ActionTable(given[2]);
      figure.setTexture(new Texture(given[3], true));
      if (table.getNumActions() > 0) figure.setPosture(table, 0, 100_000);
      shown(figure, 8, 8);
      outcomes.add("drawn");
    } catch (error) {
      expect(error.constructor).toBe(RuntimeException);
      outcomes.add("refused");
    }
  });
  fc.assert(property, { numRuns: 600 });
  expect(outcomes.size).toBe(2);
});

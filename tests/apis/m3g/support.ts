/** Small scenes for the tests of M3G. */
import { expect } from "vitest";
import * as m3g from "../../../runtime/apis/m3g/index.ts";
import { Image } from "../../../runtime/midp/lcdui/image.ts";
import { onPhone } from "../../support/phone.ts";
import { arrayOf, made } from "./making.ts";

export { arrayOf, made };

/** A square from -1 to 1 that faces along Z, with the whole of a texture upright on it. */
export function squareBuffer(colour = -1) {
  const buffer = made(new m3g.VertexBuffer(), { DefaultColor: colour });
  buffer.setPositions(arrayOf(3, [-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0]), 1, null);
  buffer.setNormals(arrayOf(3, Array(4).fill([0, 0, 32767]).flat()));
  buffer.setTexCoords(0, arrayOf(2, [0, 1, 1, 1, 0, 0, 1, 0]), 1, null);
  return buffer;
}
export const strip = () => new m3g.TriangleStripArray(0, [4]);
export const square = (colour, looks = {}) =>
  new m3g.Mesh(squareBuffer(colour), strip(), made(new m3g.Appearance(), looks));

export function groupOf(...children) {
  const group = new m3g.Group();
  for (const child of children) group.addChild(child);
  return group;
}

/** The pixels that `draw` leaves on a white image, as 0xRRGGBB. The camera sees from -1 to 1 each way. */
export function picture(width, height, draw) {
  return onPhone(() => {
    const image = Image.createImage(width, height);
    const g3d = m3g.Graphics3D.getInstance();
    g3d.bindTarget(image.getGraphics());
    g3d.setCamera(made(new m3g.Camera(), { Parallel: [2, 1, -10, 10] }), null);
    draw(g3d, image);
    return [...image._surface.pixels].map((pixel) => pixel & 0xffffff);
  });
}

/** What a method such as `getTranslation` copies out. */
export function read(object, method, length) {
  const out = new Float32Array(length);
  object[method](out);
  return [...out];
}

export function expectNear(actual, expected, digits = 4) {
  expect([...actual]).toEqual(expected.map((value) => expect.closeTo(value, digits)));
}

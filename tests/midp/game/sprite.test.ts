/** Sprite: frames, the reference pixel and collisions. */

import fc from "fast-check";
import { expect, test } from "vitest";
import { constructOn } from "../../../runtime/java/lang/object.ts";
import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  IndexOutOfBoundsException,
  NullPointerException,
} from "../../../runtime/java/lang/throwable.ts";
import { Image } from "../../../runtime/midp/lcdui/image.ts";
import { Sprite, TiledLayer } from "../../../runtime/parts/game.ts";
import { imageOf, sketch } from "../../support/sketch.ts";

const boxOf = (sprite) => [sprite.getX(), sprite.getY(), sprite.getWidth(), sprite.getHeight()];
const shown = (sprite) => sketch(1, 1, (g) => sprite.paint(g))[0];
const fourFrames = () => new Sprite(imageOf("12", "34"), 1, 1);

test("frames are numbered row by row, and the sequence wraps both ways", () => {
  const sprite = fourFrames();
  const step = (move) => {
    sprite[move]();
    return shown(sprite);
  };
  expect(["prevFrame", "prevFrame", "nextFrame", "nextFrame", "nextFrame"].map(step).join("")).toBe("43412");
});

test("a sequence is copied and starts at its first step, and null brings back the image's order", () => {
  const sprite = fourFrames();
  const sequence = Int32Array.of(3, 3, 1);
  sprite.setFrame(2);
  sprite.setFrameSequence(sequence);
  sequence.fill(0);
  expect([sprite.getFrame(), sprite.getFrameSequenceLength(), sprite.getRawFrameCount(), shown(sprite)]).toEqual([
    0,
    3,
    4,
    "4",
  ]);
  sprite.setFrame(2);
  expect(shown(sprite)).toBe("2");
  sprite.setFrameSequence(null);
  expect([sprite.getFrameSequenceLength(), shown(sprite)]).toEqual([4, "1"]);
});

test("a new image keeps the sequence unless it has fewer frames", () => {
  const sprite = fourFrames();
  sprite.setFrameSequence([0, 3]);
  sprite.nextFrame();
  sprite.setImage(imageOf("56789"), 1, 1);
  expect([sprite.getFrameSequenceLength(), shown(sprite)]).toEqual([2, "8"]);
  sprite.setImage(imageOf("123"), 1, 1);
  expect([sprite.getFrameSequenceLength(), shown(sprite)]).toEqual([3, "1"]);
});

test.each([0, 1, 2, 3, 4, 5, 6, 7])("transform %i leaves the reference pixel where it was", (transform) => {
  const sprite = new Sprite(imageOf("123", "456"));
  sprite.defineReferencePixel(2, 1);
  sprite.setRefPixelPosition(3, 3);
  expect(boxOf(sprite)).toEqual([1, 2, 3, 2]);
  sprite.setTransform(transform);
  expect([sprite.getRefPixelX(), sprite.getRefPixelY(), sprite.getWidth()]).toEqual([3, 3, transform < 4 ? 3 : 2]);
  expect(sketch(7, 7, (g) => sprite.paint(g))[3][3]).toBe("6");
});

test("a frame of another size leaves the reference pixel where it was", () => {
  const sprite = new Sprite(imageOf("12"));
  sprite.setTransform(Sprite.TRANS_MIRROR);
  expect(boxOf(sprite)).toEqual([-1, 0, 2, 1]);
  sprite.setImage(imageOf("1234"), 4, 1);
  expect(boxOf(sprite)).toEqual([-3, 0, 4, 1]);
});

test("a copy has the same state, and goes its own way", () => {
  const sprite = new Sprite(imageOf("1234"), 2, 1);
  sprite.nextFrame();
  sprite.setTransform(Sprite.TRANS_ROT270);
  sprite.move(1, 1);
  const copy = new Sprite(sprite);
  sprite.setVisible(false);
  expect(sketch(2, 2, (g) => copy.paint(g))).toEqual([".4", ".3"]);
  expect(sketch(2, 2, (g) => sprite.paint(g))).toEqual(["..", ".."]);
});

test("a Java subclass is allocated first, and its overrides are not called behind its back", () => {
  class Ship extends Sprite {
    setPosition() {
      throw new Error("The override was called");
    }
  }
  const ship = Object.create(Ship.prototype);
  constructOn(ship, Sprite, [imageOf("12")]);
  ship.setRefPixelPosition(4, 5);
  ship.setTransform(Sprite.TRANS_ROT90);
  expect(boxOf(ship)).toEqual([4, 5, 1, 2]);
});

test("rectangles collide when they share a pixel, and never while hidden", () => {
  const [a, b] = [new Sprite(imageOf("1 ")), new Sprite(imageOf("1 "))];
  b.setPosition(2, 0);
  expect(a.collidesWith(b, false)).toBe(false);
  b.move(-1, 0);
  expect([a.collidesWith(b, false), a.collidesWith(b, true)]).toEqual([true, false]);
  b.setVisible(false);
  expect([a.collidesWith(b, false), b.collidesWith(a, false)]).toEqual([false, false]);
});

test("the collision rectangle turns with the sprite, and may reach outside it", () => {
  const sprite = new Sprite(imageOf("123"));
  const dot = imageOf("1");
  const hits = (pixelLevel) => [-4, -3, -2, -1, 0, 1].filter((x) => sprite.collidesWith(dot, x, 0, pixelLevel));
  sprite.defineCollisionRectangle(2, 0, 2, 1);
  sprite.setTransform(Sprite.TRANS_MIRROR);
  expect([hits(false), hits(true)]).toEqual([[-3, -2], [-2]]);
  sprite.defineCollisionRectangle(1, 0, 0, 1);
  expect(hits(false)).toEqual([]);
});

test("a sprite meets the cells of a tiled layer that are not empty, or their pixels", () => {
  const layer = new TiledLayer(3, 1, imageOf("1 "), 2, 1);
  layer.setCell(0, 0, 1);
  layer.setCell(2, 0, layer.createAnimatedTile(1));
  layer.setPosition(1, 0);
  const sprite = new Sprite(imageOf("1"));
  const hits = (pixelLevel) =>
    [0, 1, 2, 3, 4, 5, 6, 7].filter((x) => {
      sprite.setPosition(x, 0);
      return sprite.collidesWith(layer, pixelLevel);
    });
  expect([hits(false), hits(true)]).toEqual([
    [1, 2, 5, 6],
    [1, 5],
  ]);
});

test("two sprites collide by pixel exactly when their paintings overlap", () => {
  const row = fc.string({ unit: fc.constantFrom(" ", " ", "#"), minLength: 8, maxLength: 8 });
  const place = fc.integer({ min: 4, max: 6 });
  const sprite = fc.tuple(row, row, fc.nat(7), place, place).map(([top, bottom, transform, x, y]) => {
    const made = new Sprite(imageOf(top, bottom), 4, 2);
    made.nextFrame();
    made.setTransform(transform);
    made.setPosition(x, y);
    return made;
  });
  const property = fc.property(sprite, sprite, (a, b) => {
    const [first, second] = [a, b].map((one) => sketch(12, 12, (g) => one.paint(g)).join(""));
    expect(a.collidesWith(b, true)).toBe([...first].some((pixel, i) => pixel === "#" && second[i] === "#"));
  });
  fc.assert(property, { numRuns: 300 });
});

test.each([
  ["a null image", NullPointerException, () => new Sprite(null)],
  ["frames that do not divide the image", IllegalArgumentException, () => new Sprite(imageOf("123"), 2, 1)],
  ["frames of no size", IllegalArgumentException, () => new Sprite(imageOf("123"), 0, 1)],
  ["a step past the end", IndexOutOfBoundsException, (sprite) => sprite.setFrame(4)],
  ["an empty sequence", IllegalArgumentException, (sprite) => sprite.setFrameSequence([])],
  ["a sequence with an unknown frame", ArrayIndexOutOfBoundsException, (sprite) => sprite.setFrameSequence([4])],
  ["an unknown transform", IllegalArgumentException, (sprite) => sprite.setTransform(8)],
  ["a negative rectangle", IllegalArgumentException, (sprite) => sprite.defineCollisionRectangle(0, 0, -1, 1)],
  ["a collision with null", NullPointerException, (sprite) => sprite.collidesWith(null, true)],
])("%s is refused", (_, exception, call) => {
  expect(() => call(fourFrames())).toThrow(exception);
});

test("a translucent pixel does not collide", () => {
  const [veil, solid] = [0xfe000000, 0xff000000].map((argb) => Image.createRGBImage(Int32Array.of(argb), 1, 1, true));
  expect(new Sprite(veil).collidesWith(solid, 0, 0, true)).toBe(false);
  expect(new Sprite(solid).collidesWith(veil, 0, 0, true)).toBe(false);
  expect(new Sprite(solid).collidesWith(solid, 0, 0, true)).toBe(true);
});

test("a collision rectangle may be as large as an int allows", () => {
  const sprite = new Sprite(imageOf("1"));
  sprite.defineCollisionRectangle(5, 5, 0x7fffffff, 0x7fffffff);
  expect([4, 5, 1e9].map((at) => sprite.collidesWith(imageOf("1"), at, at, false))).toEqual([false, true, true]);
});

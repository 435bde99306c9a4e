/** MIDP's rules of drawing, on hand-worked pictures. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  NullPointerException,
  StringIndexOutOfBoundsException,
} from "../../../runtime/java/lang/throwable.ts";
import { Font } from "../../../runtime/midp/lcdui/font.ts";
import { Graphics } from "../../../runtime/midp/lcdui/graphics.ts";
import { Image } from "../../../runtime/midp/lcdui/image.ts";
import { argbOf, drawn, imageOf, pixelsOf, sketch } from "../../support/sketch.ts";

const { TOP, BOTTOM, LEFT, RIGHT, HCENTER, VCENTER, BASELINE } = Graphics;
const graphics = () => Image.createImage(10, 10).getGraphics();
const clipOf = (g) => [g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight()];

describe("shapes", () => {
  test("fillRect covers its width and height", () => {
    expect(sketch(4, 3, (g) => g.fillRect(1, 0, 2, 2))).toEqual([".##.", ".##.", "...."]);
  });

  test.each([
    [0, 2],
    [2, 0],
    [-1, 2],
    [2, -1],
  ])("a fill of %i by %i covers nothing", (width, height) => {
    const rows = sketch(3, 3, (g) => {
      g.fillRect(1, 1, width, height);
      g.fillRoundRect(1, 1, width, height, 1, 1);
      g.fillArc(1, 1, width, height, 0, 360);
    });
    expect(rows).toEqual(["...", "...", "..."]);
  });

  test("drawRect covers one more pixel than its width and height", () => {
    expect(sketch(4, 3, (g) => g.drawRect(0, 0, 2, 2))).toEqual(["###.", "#.#.", "###."]);
    expect(sketch(3, 2, (g) => g.drawRect(1, 0, 0, 1))).toEqual([".#.", ".#."]);
    expect(sketch(3, 1, (g) => g.drawRect(1, 0, -1, 0))).toEqual(["..."]);
  });

  test("a line includes both ends, and is the same from either", () => {
    expect(sketch(4, 2, (g) => g.drawLine(0, 0, 3, 1))).toEqual(["##..", "..##"]);
    expect(sketch(3, 2, (g) => g.drawLine(2, 1, 0, 0))).toEqual(sketch(3, 2, (g) => g.drawLine(0, 0, 2, 1)));
    expect(sketch(3, 1, (g) => g.drawLine(1, 0, 1, 0))).toEqual([".#."]);
  });

  test("DOTTED breaks up lines and outlines, and leaves fills alone", () => {
    const rows = sketch(5, 5, (g) => {
      g.setStrokeStyle(Graphics.DOTTED);
      g.drawLine(0, 0, 4, 0);
      g.drawRect(0, 2, 2, 2);
      g.fillRoundRect(3, 2, 2, 2, 0, 0);
    });
    expect(rows).toEqual(["#.#.#", ".....", "#.###", "...##", "#.#.."]);
  });

  test("a triangle includes the lines between its corners", () => {
    expect(sketch(4, 4, (g) => g.fillTriangle(0, 0, 3, 0, 0, 3))).toEqual(["####", "###.", "##..", "#..."]);
  });

  test("a round fill has the pixels whose centres are inside it", () => {
    expect(sketch(4, 4, (g) => g.fillArc(0, 0, 4, 4, 0, 360))).toEqual([".##.", "####", "####", ".##."]);
    expect(sketch(6, 4, (g) => g.fillRoundRect(0, 0, 6, 4, 4, 4))).toEqual([".####.", "######", "######", ".####."]);
  });

  test("a fill meets its outline without a gap, and stays inside it", () => {
    const length = fc.integer({ min: 1, max: 30 });
    const property = fc.property(length, length, length, length, (width, height, arcWidth, arcHeight) => {
      const rows = sketch(32, 32, (g) => {
        g.setColor(0x010203);
        g.fillRoundRect(0, 0, width, height, arcWidth, arcHeight);
        g.setColor(0);
        g.drawRoundRect(0, 0, width, height, arcWidth, arcHeight);
      });
      const columns = rows.map((_, x) => rows.map((row) => row[x]).join(""));
      for (const lines of [rows, columns])
        expect(lines.filter((line) => !/^\.*(#+1*#*)?\.+$/.test(line) || /1\./.test(line))).toEqual([]);
    });
    fc.assert(property);
  });

  test("arcs start at 3 o'clock and run counter-clockwise, or clockwise when negative", () => {
    expect(sketch(4, 4, (g) => g.fillArc(0, 0, 4, 4, 0, 90))).toEqual(["..#.", "..##", "....", "...."]);
    expect(sketch(4, 4, (g) => g.fillArc(0, 0, 4, 4, 0, -90))).toEqual(["....", "....", "..##", "..#."]);
    expect(sketch(4, 4, (g) => g.fillArc(0, 0, 4, 4, 450, 270))).toEqual([".#..", "##..", "####", ".##."]);
    expect(sketch(4, 4, (g) => g.fillArc(0, 0, 4, 4, 30, 0))).toEqual(["....", "....", "....", "...."]);
  });

  test("45 degrees points at the corner of the box", () => {
    const rows = sketch(80, 20, (g) => g.fillArc(0, 0, 80, 20, 0, 45));
    // The diagonal rises one pixel in four, so at 20 right of the centre it is 5 up.
    expect([rows[4][60], rows[5][60]]).toEqual([".", "#"]);
  });

  test("fractions are dropped, as a cast to int would drop them", () => {
    expect(sketch(4, 1, (g) => g.fillRect(1.9, 0.5, 2.9, 1))).toEqual([".##."]);
  });
});

describe("the clip and the origin", () => {
  test("clipping removes pixels and never moves them", () => {
    const rows = sketch(6, 3, (g) => {
      g.setClip(2, 0, 3, 3);
      g.drawLine(0, 0, 5, 2);
    });
    expect(rows).toEqual(["......", "..##..", "....#."]);
  });

  test("the clip lives in device space, and its getters subtract the translation", () => {
    const g = graphics();
    g.translate(1, 2);
    g.setClip(1, 1, 4, 5);
    g.translate(3, 3);
    expect([g.getTranslateX(), g.getTranslateY()]).toEqual([4, 5]);
    expect(clipOf(g)).toEqual([-2, -2, 4, 5]);
  });

  test("clipRect only shrinks the clip, and setClip replaces it within the surface", () => {
    const g = graphics();
    g.clipRect(2, 2, 4, 4);
    g.clipRect(4, 0, 100, 3);
    expect(clipOf(g)).toEqual([4, 2, 2, 1]);
    g.clipRect(0, 0, -1, 1);
    expect(clipOf(g).slice(2)).toEqual([0, 0]);
    g.setClip(-5, 1, 2 ** 31 - 1, 2 ** 31 - 1);
    expect(clipOf(g)).toEqual([0, 1, 10, 9]);
  });

  test("a reset gives black, the default font, SOLID and the origin, and a clip that bounds later ones", () => {
    const g = graphics();
    g.setColor(0x123456);
    g.setFont(Font.getFont(0, Font.STYLE_BOLD, 0));
    g.setStrokeStyle(Graphics.DOTTED);
    g.translate(3, 3);
    g._reset(1, 2, 3, 4);
    expect([g.getColor(), g.getStrokeStyle(), g.getTranslateX(), g.getTranslateY()]).toEqual([0, Graphics.SOLID, 0, 0]);
    expect(g.getFont()).toBe(Font.getDefaultFont());
    g.setClip(0, 0, 10, 10);
    expect(clipOf(g)).toEqual([1, 2, 3, 4]);
  });
});

describe("colours", () => {
  test("the top byte is ignored, and the components can be read back", () => {
    const image = drawn(1, 1, (g) => {
      g.setColor(0x40123456);
      g.fillRect(0, 0, 1, 1);
      expect([g.getColor(), g.getRedComponent(), g.getGreenComponent(), g.getBlueComponent()]).toEqual([
        0x123456, 0x12, 0x34, 0x56,
      ]);
      expect(g.getDisplayColor(0xff654321)).toBe(0x654321);
    });
    expect(argbOf(image)).toEqual([0xff123456]);
  });

  test("levels and greys can be read back", () => {
    const g = graphics();
    g.setColor(1, 2, 3);
    expect(g.getColor()).toBe(0x010203);
    for (const level of [0, 1, 127, 255]) {
      g.setGrayScale(level);
      expect([g.getGrayScale(), g.getColor()]).toEqual([level, level * 0x010101]);
    }
  });
});

describe("anchors", () => {
  const block = imageOf("12", "34");

  test.each([
    [0, ["....", "....", "..12", "..34"]],
    [TOP | LEFT, ["....", "....", "..12", "..34"]],
    [VCENTER | HCENTER, ["....", ".12.", ".34.", "...."]],
    [BOTTOM | RIGHT, ["12..", "34..", "....", "...."]],
  ])("anchor %i places an image", (anchor, rows) => {
    expect(sketch(4, 4, (g) => g.drawImage(block, 2, 2, anchor))).toEqual(rows);
  });

  test("anchors place text by the font's measures", () => {
    const font = Font.getDefaultFont();
    const width = font.stringWidth("Ag");
    const at = (x, y, anchor) => sketch(30, 20, (g) => g.drawString("Ag", x, y, anchor));
    expect(at(2 + width, 15, BOTTOM | RIGHT)).toEqual(at(2, 0, 0));
    expect(at(2 + (width >> 1), font.getBaselinePosition(), BASELINE | HCENTER)).toEqual(at(2, 0, 0));
  });

  test("an anchor with one axis missing defaults that axis, and warns once", () => {
    const rows = sketch(4, 4, (g, _, { seen }) => {
      g.drawImage(block, 2, 2, RIGHT);
      g.drawImage(block, 2, 2, BOTTOM);
      expect(seen.log.map(({ kind }) => kind)).toEqual(["note"]);
    });
    expect(rows).toEqual(["..12", "..34", "12..", "34.."]);
  });

  test("text takes no VCENTER, images no BASELINE, and nothing two anchors of one axis", () => {
    expect(() => graphics().drawString("a", 0, 0, VCENTER | LEFT)).toThrow(IllegalArgumentException);
    for (const anchor of [BASELINE | LEFT, TOP | BOTTOM | LEFT, TOP | LEFT | RIGHT, 128 | LEFT]) {
      expect(() => graphics().drawImage(block, 0, 0, anchor)).toThrow(IllegalArgumentException);
    }
  });
});

describe("pixels", () => {
  const TRANSFORMED = ["123/456", "456/123", "321/654", "654/321", "14/25/36", "41/52/63", "36/25/14", "63/52/41"];

  test.each([...TRANSFORMED.entries()])(
    "transform %i of 123/456 is %s, and is anchored afterwards",
    (transform, text) => {
      const rows = text.split("/");
      const [width, height] = [rows[0].length, rows.length];
      const source = imageOf("9999", "9123", "9456");
      expect(
        sketch(width, height, (g) => g.drawRegion(source, 1, 1, 3, 2, transform, width, height, BOTTOM | RIGHT)),
      ).toEqual(rows);
    },
  );

  test("alpha is blended over what is there", () => {
    const image = drawn(3, 1, (g) =>
      g.drawRGB(Int32Array.of(0x00102030, 0x80ff0000, 0xff102030), 0, 3, 0, 0, 3, 1, true),
    );
    expect(argbOf(image)).toEqual([0xffffffff, 0xffff7f7f, 0xff102030]);
  });

  test("processAlpha = false forces opaque, and leaves the array alone", () => {
    const pixels = Int32Array.of(0x00102030);
    expect(argbOf(drawn(1, 1, (g) => g.drawRGB(pixels, 0, 1, 0, 0, 1, 1, false)))).toEqual([0xff102030]);
    expect([...pixels]).toEqual([0x00102030]);
  });

  test("a scan length may be negative or zero", () => {
    expect(sketch(2, 2, (g) => g.drawRGB(pixelsOf("1234"), 2, -2, 0, 0, 2, 2, true))).toEqual(["34", "12"]);
    expect(sketch(2, 2, (g) => g.drawRGB(pixelsOf("12"), 0, 0, 0, 0, 2, 2, true))).toEqual(["12", "12"]);
  });

  test("copyArea, and an image drawn on itself, copy as if through a buffer", () => {
    const copied = (copy) =>
      sketch(3, 3, (g, image) => {
        g.drawImage(imageOf("123", "456", "789"), 0, 0, 0);
        copy(g, image);
      });
    expect(copied((g) => g.copyArea(0, 0, 2, 2, 3, 3, BOTTOM | RIGHT))).toEqual(["123", "412", "745"]);
    expect(copied((g, image) => g.drawImage(image, 1, 1, 0))).toEqual(["123", "412", "745"]);
  });

  test("the four ways to draw text agree", () => {
    const rows = sketch(12, 15, (g) => g.drawString("k", 1, 0, 0));
    expect(rows.join("")).toContain("#");
    expect(sketch(12, 15, (g) => g.drawSubstring("oki", 1, 1, 1, 0, 0))).toEqual(rows);
    expect(sketch(12, 15, (g) => g.drawChar(107, 1, 0, 0))).toEqual(rows);
    expect(sketch(12, 15, (g) => g.drawChars(Uint16Array.of(1, 107), 1, 1, 1, 0, 0))).toEqual(rows);
  });
});

test.each([
  ["a level over 255", IllegalArgumentException, (g) => g.setColor(0, 256, 0)],
  ["a negative grey", IllegalArgumentException, (g) => g.setGrayScale(-1)],
  ["an unknown stroke", IllegalArgumentException, (g) => g.setStrokeStyle(2)],
  ["a null string", NullPointerException, (g) => g.drawString(null, 0, 0, 0)],
  ["a null image", NullPointerException, (g) => g.drawImage(null, 0, 0, 0)],
  ["null pixels", NullPointerException, (g) => g.drawRGB(null, 0, 0, 0, 0, 0, 0, true)],
  ["a substring past the end", StringIndexOutOfBoundsException, (g) => g.drawSubstring("ab", 1, 2, 0, 0, 0)],
  ["characters past the end", ArrayIndexOutOfBoundsException, (g) => g.drawChars(new Uint16Array(2), 1, 2, 0, 0, 0)],
  ["pixels past the end", ArrayIndexOutOfBoundsException, (g) => g.drawRGB(new Int32Array(3), 0, 2, 0, 0, 2, 2, true)],
  ["a region outside its image", IllegalArgumentException, (g) => g.drawRegion(imageOf("1"), 0, 0, 2, 1, 0, 0, 0, 0)],
  ["an unknown transform", IllegalArgumentException, (g) => g.drawRegion(imageOf("1"), 0, 0, 1, 1, 8, 0, 0, 0)],
  [
    "a region of the target itself",
    IllegalArgumentException,
    (g, image) => g.drawRegion(image, 0, 0, 1, 1, 0, 0, 0, 0),
  ],
  ["a copy from outside the surface", IllegalArgumentException, (g) => g.copyArea(-1, 0, 2, 2, 0, 0, 0)],
])("%s is refused", (_, exception, call) => {
  expect(() => drawn(4, 4, call)).toThrow(exception);
});

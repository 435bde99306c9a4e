/** The drawing classes of the Nokia UI API, and DeviceControl. */
import { describe, expect, test } from "vitest";
import { DeviceControl, DirectGraphics, DirectUtils } from "../../../runtime/apis/nokia/index.ts";
import { encodePng } from "../../../runtime/formats/image/png-writer.ts";
import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  NullPointerException,
} from "../../../runtime/java/lang/throwable.ts";
import { Graphics } from "../../../runtime/midp/lcdui/graphics.ts";
import { COLORS } from "../../../runtime/midp/lcdui/theme.ts";
import { onPhone } from "../../support/phone.ts";
import { argbOf, drawn, imageOf, pixelsOf, rowsOf } from "../../support/sketch.ts";

const { FLIP_HORIZONTAL: H, FLIP_VERTICAL: V } = DirectGraphics;
const BLACK = 0xff000000;
const direct = (width, height, draw) =>
  drawn(width, height, (g, image) => draw(DirectUtils.getDirectGraphics(g), g, image));

test.each([
  [0, "123/456"],
  [90, "36/25/14"],
  [180, "654/321"],
  [270, "41/52/63"],
  [H, "321/654"],
  [V, "456/123"],
  [90 | V, "14/25/36"],
  [90 | H, "63/52/41"],
  [270 | H | V, "36/25/14"],
])("manipulation %i turns counter-clockwise, flips, and then anchors: %s", (manipulation, text) => {
  const rows = text.split("/");
  const [width, height] = [rows[0].length, rows.length];
  const corner = Graphics.BOTTOM | Graphics.RIGHT;
  expect(
    rowsOf(direct(width, height, (dg) => dg.drawImage(imageOf("123", "456"), width, height, corner, manipulation))),
  ).toEqual(rows);
  expect(
    rowsOf(
      direct(width, height, (dg) => dg.drawPixels(pixelsOf("123", "456"), true, 0, 3, 0, 0, 3, 2, manipulation, 8888)),
    ),
  ).toEqual(rows);
});

test("an image can be flipped onto itself", () => {
  const image = direct(3, 1, (dg, g, self) => {
    g.drawImage(imageOf("123"), 0, 0, 0);
    dg.drawImage(self, 0, 0, 0, H);
  });
  expect(rowsOf(image)).toEqual(["321"]);
});

test("the colour is shared with the Graphics, which blends it until setColor", () => {
  const image = direct(2, 1, (dg, g) => {
    dg.setARGBColor(0x80ff0000);
    expect([g.getColor(), dg.getAlphaComponent()]).toEqual([0xff0000, 0x80]);
    g.fillRect(0, 0, 1, 1);
    g.setColor(0x0000ff);
    expect(dg.getAlphaComponent()).toBe(255);
    g.fillRect(1, 0, 1, 1);
  });
  expect(argbOf(image)).toEqual([0xffff7f7f, 0xff0000ff]);
});

test("triangles have a colour of their own, and follow the origin", () => {
  const image = direct(8, 4, (dg, g) => {
    dg.drawTriangle(0, 0, 3, 0, 0, 3, 0xff010203);
    g.translate(4, 0);
    dg.fillTriangle(0, 0, 3, 0, 0, 3, 0xff020406);
    g.fillRect(3, 3, 1, 1);
  });
  expect(rowsOf(image)).toEqual(["11112222", "1.1.222.", "11..22..", "1...2..#"]);
});

test("a polygon is filled by the even-odd rule, from its offsets", () => {
  // A square and, joined to its corner, a smaller one inside it that runs the same way round.
  const xs = Int32Array.of(9, 0, 4, 4, 0, 0, 1, 3, 3, 1, 1);
  const ys = Int32Array.of(0, 0, 4, 4, 0, 1, 1, 3, 3, 1);
  expect(rowsOf(direct(5, 5, (dg) => dg.fillPolygon(xs, 1, ys, 0, 10, BLACK)))).toEqual([
    "#####",
    "#####",
    "##.##",
    "#####",
    "#####",
  ]);
});

describe("pixel formats", () => {
  test.each([
    [4444, Int16Array, 0xf18c, 0xff1188cc],
    [444, Int16Array, 0x018c, 0xff1188cc],
    [565, Int16Array, 0xfc01, 0xffff8208],
    [555, Int16Array, 0x7e01, 0xffff8408],
    [1555, Int16Array, 0xfe01, 0xffff8408],
    [888, Int32Array, 0x00123456, 0xff123456],
    [8888, Int32Array, 0xff123456, 0xff123456],
  ])("format %i is drawn and read back", (format, Pixels, pixel, argb) => {
    const out = new Pixels(2);
    const image = direct(1, 1, (dg) => {
      dg.drawPixels(Pixels.of(0, pixel), true, 1, 1, 0, 0, 1, 1, 0, format);
      dg.getPixels(out, 1, 1, 0, 0, 1, 1, format);
    });
    expect([argbOf(image), out]).toEqual([[argb], Pixels.of(0, pixel)]);
  });

  test("alpha is blended only with transparency", () => {
    const over = (transparency) =>
      argbOf(
        direct(2, 1, (dg) => dg.drawPixels(Int16Array.of(0x0000, 0x8000), transparency, 0, 2, 0, 0, 2, 1, 0, 4444)),
      );
    expect([over(true), over(false)]).toEqual([
      [0xffffffff, 0xff777777],
      [BLACK, BLACK],
    ]);
  });

  test("the native format is one that can be read", () => {
    const out = new Int16Array(1);
    direct(1, 1, (dg) => dg.getPixels(out, 0, 1, 0, 0, 1, 1, dg.getNativePixelFormat()));
    expect(out[0]).toBe(-1);
  });

  test("in rows of bits the highest is leftmost, 1 is black, and a mask's 0 is transparent", () => {
    const image = direct(4, 2, (dg, g) => {
      g.drawImage(imageOf("1111", "1111"), 0, 0, 0);
      dg.drawPixels(Int8Array.of(0b0110_0000, 0b1000_0000), Int8Array.of(-1, -1 << 5), 1, 6, 0, 0, 4, 2, 0, 1);
    });
    expect(rowsOf(image)).toEqual(["##..", ".#.."]);
    const masked = direct(2, 1, (dg) =>
      dg.drawPixels(Int8Array.of(-1), Int8Array.of(0b0100_0000), 0, 8, 0, 0, 2, 1, 0, 1),
    );
    expect(rowsOf(masked)).toEqual([".#"]);
  });

  test("in columns of bits a byte is eight rows, the lowest bit on top", () => {
    const bytes = Int8Array.of(0b0000_0001, 0b1000_0010, 0, 1);
    const out = new Int8Array(4);
    const image = direct(2, 9, (dg) => {
      dg.drawPixels(bytes, null, 0, 2, 0, 0, 2, 9, 0, -1);
      dg.getPixels(out, null, 0, 2, 0, 0, 2, 9, -1);
    });
    expect([rowsOf(image), out]).toEqual([["#.", ".#", "..", "..", "..", "..", "..", ".#", ".#"], bytes]);
  });

  test("reading bits gives dark pixels and a mask, and leaves the other bits alone", () => {
    const image = DirectUtils.createImage(3, 1, 0);
    const g = image.getGraphics();
    g.drawImage(imageOf("#. "), 0, 0, 0);
    const [bits, mask] = [Int8Array.of(0b0111_0000), Int8Array.of(0)];
    DirectUtils.getDirectGraphics(g).getPixels(bits, mask, 0, 8, 0, 0, 3, 1, 1);
    expect([bits[0] & 255, mask[0] & 255]).toEqual([0b1001_0000, 0b1100_0000]);
  });
});

test("DirectUtils' images are mutable and keep alpha", () => {
  const png = Int8Array.from(encodePng({ width: 3, height: 1, pixels: pixelsOf("1  ") }));
  for (const [image, rows] of [
    [DirectUtils.createImage(3, 1, 0), "  #"],
    [DirectUtils.createImage(png, 0, png.length), "1 #"],
  ]) {
    image.getGraphics().fillRect(2, 0, 1, 1);
    expect(rowsOf(image)).toEqual([rows]);
    expect(rowsOf(drawn(3, 1, (g) => g.drawImage(image, 0, 0, 0)))).toEqual([rows.replaceAll(" ", ".")]);
  }
  expect(argbOf(DirectUtils.createImage(1, 1, 0x40123456))).toEqual([0x40123456]);
});

test("form elements are drawn in the phone's colours", () => {
  const image = direct(4, 1, (dg, g) => {
    dg.clearClippedArea(true, true);
    dg.drawElementBorder(0, 0, 1, 1, DirectGraphics.FORM_ITEM_BORDER_TYPE, false);
    dg.drawHighlight(1, 0, 1, 1, 0);
    g.fillRect(2, 0, 1, 1);
  });
  expect(argbOf(image).map((argb) => argb & 0xffffff)).toEqual([COLORS.border, COLORS.highlight, 0, COLORS.background]);
});

test("vibration goes to the host", () => {
  const requests = onPhone(({ seen }) => {
    DeviceControl.setLights(0, 100);
    DeviceControl.flashLights(100);
    DeviceControl.startVibra(50, 200);
    DeviceControl.stopVibra();
    return seen.requests;
  });
  expect(requests).toEqual([
    { type: "vibrate", ms: 200 },
    { type: "vibrate", ms: 0 },
  ]);
});

test.each([
  ["a null Graphics", NullPointerException, () => DirectUtils.getDirectGraphics(null)],
  ["an unknown manipulation", IllegalArgumentException, (dg) => dg.drawImage(imageOf("1"), 0, 0, 0, 45)],
  [
    "a format of another width",
    IllegalArgumentException,
    (dg) => dg.getPixels(new Int32Array(1), 0, 1, 0, 0, 1, 1, 4444),
  ],
  [
    "an unsupported format",
    IllegalArgumentException,
    (dg) => dg.drawPixels(new Int8Array(1), null, 0, 1, 0, 0, 1, 1, 0, 332),
  ],
  [
    "a negative width",
    IllegalArgumentException,
    (dg) => dg.drawPixels(new Int16Array(1), true, 0, 1, 0, 0, -1, 1, 0, 444),
  ],
  [
    "too few shorts",
    ArrayIndexOutOfBoundsException,
    (dg) => dg.drawPixels(new Int16Array(3), true, 0, 2, 0, 0, 2, 2, 0, 444),
  ],
  [
    "too few bits",
    ArrayIndexOutOfBoundsException,
    (dg) => dg.drawPixels(new Int8Array(1), null, 0, 3, 0, 0, 3, 3, 0, 1),
  ],
  [
    "too few columns",
    ArrayIndexOutOfBoundsException,
    (dg) => dg.drawPixels(new Int8Array(3), null, 0, 2, 0, 0, 2, 9, 0, -1),
  ],
  [
    "too few points",
    ArrayIndexOutOfBoundsException,
    (dg) => dg.drawPolygon(new Int32Array(3), 1, new Int32Array(3), 0, 3, 0),
  ],
  ["an unknown border", IllegalArgumentException, (dg) => dg.drawElementBorder(0, 0, 1, 1, 4, false)],
  ["a frequency over 100", IllegalArgumentException, () => DeviceControl.startVibra(101, 1)],
  ["a level over 100", IllegalArgumentException, () => DeviceControl.setLights(0, 101)],
])("%s is refused", (_, exception, call) => {
  expect(() => direct(4, 4, call)).toThrow(exception);
});

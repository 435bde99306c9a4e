/** Font: its faces, sizes and styles, and that it measures what it draws. */
import { expect, test, vi } from "vitest";
import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  NullPointerException,
  StringIndexOutOfBoundsException,
} from "../../../runtime/java/lang/throwable.ts";
import { Font } from "../../../runtime/midp/lcdui/font.ts";
import { sketch } from "../../support/sketch.ts";

const SIZES = [Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE];
const FACES = [Font.FACE_SYSTEM, Font.FACE_MONOSPACE, Font.FACE_PROPORTIONAL];
const STYLES = [0, 1, 2, 3, 4, 5, 6, 7];
const FONTS = FACES.flatMap((face) => SIZES.flatMap((size) => STYLES.map((style) => Font.getFont(face, style, size))));

const picture = (font, text) =>
  sketch(70, 21, (g) => {
    g.setFont(font);
    g.drawString(text, 4, 2, 0);
  });

test("heights are 13, 15 and 17, and widths grow with them", () => {
  for (const face of FACES) {
    const fonts = SIZES.map((size) => Font.getFont(face, 0, size));
    expect(fonts.map((font) => font.getHeight())).toEqual([13, 15, 17]);
    const [small, medium, large] = fonts.map((font) => font.stringWidth("New game"));
    expect(small < medium && medium < large).toBe(true);
  }
});

test("a font reports what was asked for, and is the same object each time", () => {
  const font = Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD | Font.STYLE_UNDERLINED, Font.SIZE_LARGE);
  expect([font.getFace(), font.getStyle(), font.getSize()]).toEqual([32, 5, 16]);
  expect([font.isPlain(), font.isBold(), font.isItalic(), font.isUnderlined()]).toEqual([false, true, false, true]);
  expect(Font.getFont(32, 5, 16)).toBe(font);
  expect(Font.getFont(Font.FONT_INPUT_TEXT)).toBe(Font.getFont(0, 0, 0));
  expect(Font.getDefaultFont().isPlain()).toBe(true);
});

test("every style looks different", () => {
  for (const face of FACES) {
    for (const size of SIZES) {
      expect(new Set(STYLES.map((style) => picture(Font.getFont(face, style, size), "Hill").join())).size).toBe(8);
    }
  }
});

test("text keeps to its line, and capitals stand on the baseline", () => {
  for (const font of FONTS) {
    const inked = (text) => picture(font, text).flatMap((row, y) => (row.includes("#") ? [y - 2] : []));
    expect(inked("Åjg|_").every((y) => y >= 0 && y < font.getHeight())).toBe(true);
    if (!font.isUnderlined()) expect(inked("HE").at(-1)).toBe(font.getBaselinePosition() - 1);
  }
});

test("one font both draws and measures: an underline is as long as the string is wide", () => {
  for (const font of FONTS.filter((one) => one.isUnderlined())) {
    const underline = picture(font, "Wi m1")[2 + font.getBaselinePosition() + 1];
    expect(underline).toBe(`....${"#".repeat(font.stringWidth("Wi m1"))}`.padEnd(70, "."));
  }
});

test("the four ways to measure agree", () => {
  const font = Font.getDefaultFont();
  const width = font.charWidth("W") + font.charWidth(105);
  expect(font.charWidth("W")).toBeGreaterThan(font.charWidth("i"));
  expect([
    font.stringWidth("Wi"),
    font.substringWidth("aWib", 1, 2),
    font.charsWidth(Uint16Array.of(0, 87, 105), 1, 2),
  ]).toEqual([width, width, width]);
});

test("monospaced characters are all one width", () => {
  for (const font of FONTS.filter((one) => one.getFace() === Font.FACE_MONOSPACE)) {
    expect(new Set(Array.from("Wi .@Æé©", (character) => font.charWidth(character))).size).toBe(1);
  }
});

test("line breaks and a byte order mark are neither drawn nor measured, and a tab is a space", () => {
  const font = Font.getDefaultFont();
  expect(picture(font, "\ufeffa\r\n\0b\tc")).toEqual(picture(font, "ab c"));
});

test("a character whose part is not loaded is a box, and the part is logged once", async () => {
  vi.resetModules();
  const { Font } = await import("../../../runtime/midp/lcdui/font.ts");
  const { onPhone } = await import("../../support/phone.ts");
  const logAfter = (text) => onPhone(({ seen }) => Font.getDefaultFont().stringWidth(text) > 0 && seen.log);
  expect(logAfter("Жж中")).toEqual([
    { kind: "part", text: "glyphs-extended" },
    { kind: "part", text: "glyphs-cjk" },
  ]);
  // Arabic is in no part, and U+052F is one that its part lacks.
  await import("../../../runtime/parts/glyphs-extended.ts");
  expect(logAfter("\u0627\u052f")).toEqual([]);
  vi.resetModules();
});

test.each([
  ["an unknown face", IllegalArgumentException, () => Font.getFont(1, 0, 0)],
  ["an unknown style", IllegalArgumentException, () => Font.getFont(0, 8, 0)],
  ["an unknown size", IllegalArgumentException, () => Font.getFont(0, 0, 24)],
  ["an unknown specifier", IllegalArgumentException, () => Font.getFont(2)],
  ["a null string", NullPointerException, (font) => font.stringWidth(null)],
  ["a negative length", StringIndexOutOfBoundsException, (font) => font.substringWidth("a", 0, -1)],
  ["characters past the end", ArrayIndexOutOfBoundsException, (font) => font.charsWidth(new Uint16Array(1), 1, 1)],
])("%s is refused", (_, exception, call) => {
  expect(() => call(Font.getDefaultFont())).toThrow(exception);
});

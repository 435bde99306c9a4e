/** `Surface.text()`: the strings that can be read, however a game came to draw or erase them. */
import { expect, test } from "vitest";
import { DirectUtils } from "../../runtime/apis/nokia/direct-utils.ts";
import { Font } from "../../runtime/midp/lcdui/font.ts";
import { Image } from "../../runtime/midp/lcdui/image.ts";
import { Surface } from "../../runtime/raster/surface.ts";
import { drawn } from "../support/sketch.ts";

const textAfter = (draw) => drawn(176, 208, draw)._surface.text();

function cover(g, x, y, width, height, rgb = 0xffffff) {
  g.setColor(rgb);
  g.fillRect(x, y, width, height);
  g.setColor(0);
}

test("strings come in reading order, and a pixel or two of height does not break a line", () => {
  const text = textAfter((g) => {
    g.drawString("below", 0, 40, 0);
    g.drawString("right", 100, 10, 0);
    g.drawString("left", 0, 12, 0);
  });
  expect(text).toEqual(["left", "right", "below"]);
});

test.each([
  ["the background colour", (g) => cover(g, 0, 0, 176, 30)],
  ["its own colour", (g) => cover(g, 0, 0, 176, 30, 0)],
  ["an image", (g) => g.drawImage(Image.createImage(176, 30), 0, 0, 0)],
  ["many small tiles", (g) => Array.from({ length: 44 }, (_, i) => cover(g, 4 * i, 0, 4, 30, i * 0x030507))],
])("a string is gone once it is painted over with %s", (_, erase) => {
  const text = textAfter((g) => {
    g.drawString("Loading", 10, 10, 0);
    g.drawString("Exit", 10, 100, 0);
    erase(g);
  });
  expect(text).toEqual(["Exit"]);
});

test("a string stays when a sprite crosses a little of it", () => {
  const text = textAfter((g) => {
    g.drawString("High scores", 10, 10, 0);
    cover(g, 30, 0, 10, 40, 0xff0000);
  });
  expect(text).toEqual(["High scores"]);
});

test("a new string replaces the old one whose pixels it happens to contain", () => {
  const text = textAfter((g) => {
    g.drawString("core 1", 10 + g.getFont().charWidth("S"), 10, 0);
    cover(g, 0, 0, 176, 30);
    g.drawString("Score 10", 10, 10, 0);
  });
  expect(text).toEqual(["Score 10"]);
});

test.each([0, 0xff0000])("a shadow or an outline in colour %i counts once", (rgb) => {
  const text = textAfter((g) => {
    for (const [dx, dy] of [
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
      [2, 2],
    ])
      g.drawString("GAME OVER", 20 + dx, 20 + dy, 0);
    g.setColor(rgb);
    g.drawString("GAME OVER", 20, 20, 0);
  });
  expect(text).toEqual(["GAME OVER"]);
});

test("equal strings in different places all count", () => {
  expect(textAfter((g) => [0, 16, 32].map((x) => g.drawString("1", x, 0, 0)))).toEqual(["1", "1", "1"]);
});

test("a partial repaint keeps the strings outside its clip and those that it cuts through", () => {
  const paint = (g, lives) => {
    cover(g, 0, 0, 176, 208);
    g.drawString("A long title", 0, 0, 0);
    g.drawString(`Lives ${lives}`, 0, 100, 0);
  };
  const text = textAfter((g) => {
    paint(g, 3);
    g.setClip(0, 0, 1, 50);
    paint(g, 3);
    g.setClip(0, 100, 176, 20);
    paint(g, 2);
  });
  expect(text).toEqual(["A long title", "Lives 2"]);
});

test("a string that is clipped away, off the surface, blank or invisible is not there", () => {
  const text = textAfter((g) => {
    g.drawString("off", -100, 0, 0);
    g.drawString("   ", 0, 0, 0);
    g.setColor(0xffffff);
    g.drawString("white on white", 0, 20, 0);
    g.setColor(0);
    g.setClip(0, 100, 176, 20);
    g.drawString("clipped", 0, 50, 0);
  });
  expect(text).toEqual([]);
});

test("a long string of which only part is on the screen counts whole", () => {
  const ticker = "News from the front. ".repeat(20);
  expect(textAfter((g) => g.drawString(ticker, -700, 0, 0))).toEqual([ticker]);
});

test.each([
  ["by their widths", (font, character) => font.charWidth(character)],
  ["at a fixed pitch", () => 8],
])("characters drawn one by one, %s, are joined again", (_, step) => {
  const text = textAfter((g) => {
    let x = 0;
    for (const character of "Hit a little key") {
      g.drawChar(character, x, 0, 0);
      x += step(g.getFont(), character);
    }
  });
  expect(text).toEqual(["Hit a little key"]);
});

test("translucent text counts", () => {
  const text = textAfter((g) => {
    DirectUtils.getDirectGraphics(g).setARGBColor(0x80ff0000);
    g.drawString("Paused", 5, 5, 0);
  });
  expect(text).toEqual(["Paused"]);
});

test("strings travel with the part of a buffer that is drawn, and through a snapshot", () => {
  const buffer = drawn(100, 100, (g) => {
    g.drawString("top", 0, 0, 0);
    g.drawString("bottom", 0, 60, 0);
  });
  expect(textAfter((g) => g.drawImage(buffer, 30, 30, 0))).toEqual(["top", "bottom"]);
  expect(textAfter((g) => g.drawImage(Image.createImage(buffer), 30, 30, 0))).toEqual(["top", "bottom"]);
  expect(textAfter((g) => g.drawRegion(buffer, 0, 50, 100, 50, 0, 9, 9, 0))).toEqual(["bottom"]);
});

test("strings travel with copyArea and copyFrom", () => {
  const console = drawn(176, 208, (g) => {
    for (const [i, line] of ["one", "two", "three"].entries()) g.drawString(line, 0, 15 * i, 0);
    g.copyArea(0, 15, 176, 45, 0, 0, 0);
  });
  expect(console._surface.text()).toEqual(["two", "three"]);
  const screen = new Surface(176, 208);
  screen.copyFrom(console._surface, -5, 15, 500, 500);
  expect(screen.text()).toEqual(["three"]);
});

test("thousands of frames of moving text leave only the last", () => {
  const text = textAfter((g) => {
    g.setFont(Font.getFont(0, Font.STYLE_BOLD, Font.SIZE_SMALL));
    for (let frame = 0; frame <= 3000; frame++) {
      cover(g, 0, 0, 176, 208);
      g.drawString(`Frame ${frame}`, frame % 97, frame % 191, 0);
    }
  });
  expect(text).toEqual(["Frame 3000"]);
});

test("a screen full of single characters keeps them all", () => {
  const text = textAfter((g) => {
    g.setFont(Font.getFont(Font.FACE_MONOSPACE, 0, Font.SIZE_SMALL));
    for (let i = 0; i < 26 * 16; i++) g.drawChar(97 + (i % 26), 6 * (i % 26), 13 * Math.floor(i / 26), 0);
  });
  expect(text).toEqual(Array(16).fill("abcdefghijklmnopqrstuvwxyz"));
});

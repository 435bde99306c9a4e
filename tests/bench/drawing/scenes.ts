/** The five drawing scenes, written once against the calls that both sides of the benchmark provide. */

export const WIDTH = 176;
export const HEIGHT = 208;
const TOP_LEFT = 20;

const pixels = (count, colour) => Int32Array.from({ length: count }, (_, i) => colour(i));

/** Each scene takes a `Graphics` and a way to make images, and gives the function that draws frame `f`. */
export const SCENES = {
  tiles(g, createImage) {
    const tile = (t) => pixels(256, (i) => 0xff000000 | ((t * 32) << 16) | ((i & 15) << 12) | ((i >> 4) << 4));
    const tiles = Array.from({ length: 8 }, (_, t) => createImage(tile(t), 16, 16, false));
    return (f) => {
      for (let y = 0; y < 13; y++) {
        for (let x = 0; x < 11; x++) g.drawImage(tiles[(x + y * 3 + f) & 7], x * 16, y * 16, TOP_LEFT);
      }
    };
  },

  sprites(g, createImage) {
    const balls = pixels(64 * 16, (i) => {
      const x = (i & 15) - 8;
      const y = (i >> 6) - 8;
      return x * x + y * y < 52 ? 0xff000000 | ((x + 8) << 20) | ((y + 8) << 12) | ((i & 48) << 2) : 0;
    });
    const sheet = createImage(balls, 64, 16, true);
    return (f) => {
      for (let i = 0; i < 200; i++) {
        g.drawRegion(sheet, (i & 3) * 16, 0, 16, 16, (i >> 2) & 7, (i * 37 + f) % 160, (i * 53 + f) % 192, TOP_LEFT);
      }
    };
  },

  rects: (g) => (f) => {
    for (let i = 0; i < 500; i++) {
      g.setColor((i * 7919 + (f & 255) * 31) & 0xffffff);
      g.fillRect((i * 37 + f) % 160, (i * 53 + f) % 192, 4 + (i % 13), 4 + (i % 11));
    }
  },

  text: (g) => (f) => {
    g.setColor(0);
    g.fillRect(0, 0, WIDTH, HEIGHT);
    g.setColor(0xffffff);
    for (let i = 0; i < 20; i++) g.drawString("The quick brown fox 0123", f & 3, i * 10, TOP_LEFT);
  },

  argb(g) {
    const veil = pixels(WIDTH * HEIGHT, (i) => ((32 + (i % WIDTH)) << 24) | ((i / WIDTH) << 8) | 0x400080);
    return () => g.drawRGB(veil, 0, WIDTH, 0, 0, WIDTH, HEIGHT, true);
  },
};

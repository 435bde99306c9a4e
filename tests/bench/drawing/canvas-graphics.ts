/** The scenes' calls on Canvas2D, as an emulator without a framebuffer of its own would make them. */
import { FLIP_X, FLIP_Y, SWAP_AXES } from "../../../runtime/raster/transform.ts";

function toRgba(pixels, out) {
  for (let i = 0; i < pixels.length; i++) {
    const argb = pixels[i];
    out[i] = (argb & ~0xff00ff) | ((argb & 255) << 16) | ((argb >> 16) & 255);
  }
}

export function createContext(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Without this hint every readback would wait for the GPU, which would flatter us.
  return canvas.getContext("2d", { willReadFrequently: true });
}

export function createCanvasImage(pixels, width, height) {
  const context = createContext(width, height);
  const data = context.createImageData(width, height);
  toRgba(pixels, new Int32Array(data.data.buffer));
  context.putImageData(data, 0, 0);
  return context.canvas;
}

export function canvasGraphics(context) {
  const { width, height } = context.canvas;
  const scratch = createContext(width, height);
  const data = scratch.createImageData(width, height);
  const words = new Int32Array(data.data.buffer);
  Object.assign(context, { font: "12px sans-serif", textBaseline: "top", imageSmoothingEnabled: false });
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  return {
    setColor(rgb) {
      context.fillStyle = `#${rgb.toString(16).padStart(6, "0")}`;
    },
    fillRect: (x, y, w, h) => context.fillRect(x, y, w, h),
    drawString: (text, x, y) => context.fillText(text, x, y),
    drawImage: (image, x, y) => context.drawImage(image, x, y),
    drawRegion(image, left, top, w, h, transform, x, y) {
      if (transform === 0) return context.drawImage(image, left, top, w, h, x, y, w, h);
      const [across, dx] = transform & FLIP_X ? [-1, w] : [1, 0];
      const [down, dy] = transform & FLIP_Y ? [-1, h] : [1, 0];
      if (transform & SWAP_AXES) context.setTransform(0, across, down, 0, x + dy, y + dx);
      else context.setTransform(across, 0, 0, down, x + dx, y + dy);
      context.drawImage(image, left, top, w, h, 0, 0, w, h);
      context.resetTransform();
    },
    // A game may change its array between calls, so it is converted each time.
    drawRGB(pixels, _offset, _scanLength, x, y) {
      toRgba(pixels, words);
      scratch.putImageData(data, 0, 0);
      context.drawImage(scratch.canvas, x, y);
    },
  };
}

/** Draws an invitation as a QR code. */
import { encode } from "uqr";
import { element } from "../dom.ts";

export function drawQr(address: string): HTMLElement {
  const { size, data } = encode(address, { border: 2 });
  const canvas = element("canvas", {
    width: `${size}`,
    height: `${size}`,
    role: "img",
    "aria-label": "The invitation as a QR code",
  });
  canvas.style.cssText =
    "position:static;display:block;width:62%;height:auto;margin:auto;background:#fff;image-rendering:pixelated";
  const context = canvas.getContext("2d");
  data.forEach((row, y) => {
    for (const [x, isDark] of row.entries()) if (isDark) context?.fillRect(x, y, 1, 1);
  });
  return canvas;
}

/**
 * Shows the screen at a size that is no whole multiple of it. Repeating pixels would make some of them wider than
 * others, and blending would blur them all. So the picture is enlarged by a whole factor onto a second canvas, and the
 * browser blends only the small remainder.
 */
/** Draws an enlarged picture over the whole of a canvas, whose size it sets. */
export type Enlarge = (screen: HTMLCanvasElement, picture: ImageData, factor: number, to: HTMLCanvasElement) => void;

/** Past this, the blended edge of a pixel is too thin to see, and a larger canvas would only cost time. */
const LARGEST_FACTOR = 4;

export const repeatPixels: Enlarge = (screen, { width, height }, factor, to) => {
  const times = Math.min(Math.ceil(factor), LARGEST_FACTOR);
  const context = sized(to, width * times, height * times);
  context.imageSmoothingEnabled = false;
  context.drawImage(screen, 0, 0, to.width, to.height);
};

/** Setting a canvas's size gives it new memory, so this does it only for a change. */
export function sized(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

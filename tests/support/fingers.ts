/** Fingers on an emulated touch phone, which can hold, slide and be cancelled. */

export const TOUCH = { hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: { width: 390, height: 750 } };

/** Each call names all the fingers that are down. `at` is a time in seconds for the event to claim. */
export async function fingersOn(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, touchPoints, timestamp) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  return {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
    cancel: () => send("touchCancel", []),
    async tap(point, at = Date.now() / 1000) {
      await send("touchStart", [point], at);
      await send("touchEnd", [], at + 0.04);
    },
  };
}

/** A point of an element, as shares of its width and height. */
export async function pointIn(locator, across = 0.5, down = 0.5, id = 0) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width * across, y: y + height * down, id };
}

export const keyOf = (page, name) => page.locator(`[data-key="${name}"]`);

/** A stand-in for a standard gamepad. The page's `polls` has the time of each reading, and `rumbles` each effect. */

export async function plugGamepad(page) {
  await page.evaluate(() => {
    const vibrationActuator = { playEffect: async (_, { duration }) => window.rumbles.push(duration) };
    const pad = { connected: true, mapping: "standard", axes: [0, 0], buttons: [], vibrationActuator };
    Object.assign(window, { pad, polls: [], rumbles: [] });
    navigator.getGamepads = () => window.polls.push(performance.now()) && [window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await page.waitForFunction(() => window.polls.length > 0);
  return {
    /** Leans the left stick, and holds these buttons and no others. */
    hold: (axes, ...down) =>
      page.evaluate((state) => Object.assign(window.pad, state) && null, {
        axes,
        buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) })),
      }),
    unplug: () => page.evaluate(() => delete window.pad),
  };
}

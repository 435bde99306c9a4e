/** Keeps what the page shows in line with the phone: the picture, its text and layout, the badge and the toolbar. */
import { LiveText } from "./display/live-text.ts";
import type { Enlarge } from "./display/magnifier.ts";
import { byId } from "./dom.ts";
import { onDemand } from "./lazy.ts";
import { notifyError } from "./notices.ts";
import type { Shell } from "./shell.ts";

export function followPhone(shell: Pick<Shell, "launcher" | "pace" | "preferences" | "screen">): void {
  const { launcher, pace, preferences, screen } = shell;
  const text = new LiveText();
  let smoother: Enlarge | undefined;
  const layOut = (): void => {
    const smooth = preferences.settings.scaling === "smooth";
    screen.fit(preferences.settings, smooth ? smoother : undefined);
    if (!smooth || smoother) return;
    import("./display/smoother.ts").then(({ smoothPixels }) => {
      smoother = smoothPixels;
      layOut();
    }, notifyError);
  };
  const indicate = (): void => {
    const { paused, speed } = pace;
    const badge = !launcher.run ? "Press a key" : paused ? "Paused" : speed === 1 ? "" : `Speed ×${speed}`;
    byId("badge").textContent = badge;
    for (const [action, on] of Object.entries({ pause: paused, mute: preferences.settings.muted }))
      document.querySelector(`[data-action=${action}]`)?.setAttribute("aria-pressed", `${on}`);
  };
  const applyTheRest = (): void => onDemand((more) => more.applySettings(preferences.settings));

  layOut();
  if (preferences.settings.lcd || Object.keys(preferences.settings.keyboard).length > 0) applyTheRest();
  addEventListener("resize", layOut);
  pace.watch(indicate);
  preferences.watch(() => {
    layOut();
    indicate();
    applyTheRest();
  });
  launcher.watch({
    opening(_, setup): void {
      screen.reset(setup);
      text.reset();
      layOut();
      indicate();
    },
    frame(picture): void {
      screen.show(picture);
      text.mirror(picture.text);
    },
    device(request): void {
      if (request.type === "announce") text.announce(request.text);
    },
    idle: indicate,
  });
}

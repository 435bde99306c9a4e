/** Enters and leaves full screen. */
import { notify } from "../notices.ts";

/** Safari before 16.4 has these only under its own prefix. */
interface WebkitFullScreen {
  webkitFullscreenElement?: Element;
  webkitExitFullscreen?(): void;
  webkitRequestFullscreen?(): void;
}

export function toggleFullScreen(): void {
  const page: Document & WebkitFullScreen = document;
  const root: HTMLElement & WebkitFullScreen = document.documentElement;
  const refused = (): void => notify("Full screen is not available here.", { kind: "status" });
  if (page.fullscreenElement ?? page.webkitFullscreenElement)
    (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
  else (root.requestFullscreen ?? root.webkitRequestFullscreen ?? refused).call(root)?.catch(refused);
}

/** The pages of the Bluetooth offer: whether to host or join, the code to type, and the room while it fills. */
import { isLoopback } from "../../link/platform.ts";
import { isCode } from "../../link/protocol.ts";
import type { Entry, RoomStatus } from "../../link/radio/session.ts";
import { TEXTS } from "../../link/texts.ts";
import { element } from "../dom.ts";
import { goBack, type Page, type Row, showMenu } from "../menus/panel.ts";
import { notify } from "../notices.ts";
import type { Pace } from "../pace.ts";
import { drawQr } from "./qr.ts";

const TITLE = "Bluetooth";

export type Enter = (choice: Omit<Entry, "address">) => void;

/** `invited` is the code in the page's address, if it has one. */
export function offerPage(pace: Pace, game: string, invited: string | null, trouble: string, enter: Enter): Page {
  const rows: Row[] = [
    { label: "Host", detail: "Get a code to share", run: () => enter({ mode: "host", code: "" }) },
    { label: "Join", detail: "Type a friend's code", run: () => askForCode(pace, enter) },
    { label: "Not now", run: () => goBack(pace) },
  ];
  if (isCode(invited)) rows.unshift({ label: `Join ${invited}`, run: () => enter({ mode: "meet", code: invited }) });
  const text = trouble || `${game} looks for other phones. It can reach those with the same code, through the relay.`;
  return { title: TITLE, text, rows };
}

/** The phone's own digit keys type here, where in other menus they move about. */
function askForCode(pace: Pace, enter: Enter): void {
  const input = element("input", { type: "text", class: "wide", inputmode: "numeric", autocomplete: "off" });
  const run = (): void => {
    const code = input.value.replace(/\D/g, "");
    if (!isCode(code)) throw new Error(TEXTS.badCode);
    goBack(pace);
    enter({ mode: "join", code });
  };
  const rows = [
    { label: "Code", input, run },
    { label: "Join", run },
  ];
  const digit = (key: string): void => {
    input.value += key;
  };
  showMenu(pace, () => ({ title: TITLE, text: "Type the six digits on your friend's screen.", rows, digit }));
}

export function describeRoom({ state, trouble, inRange, away }: RoomStatus): string {
  if (state !== "inside") return trouble || (state === "connecting" ? TEXTS.connecting : TEXTS.reconnecting);
  if (away > 0) return TEXTS.away;
  return inRange === 0 ? TEXTS.waiting : `${inRange} other ${inRange === 1 ? "phone" : "phones"} in range`;
}

/** `invitation` is the address for a guest, if there is one. */
export function roomPage(pace: Pace, status: RoomStatus, invitation: string | null, leave: () => void): Page {
  const hasCode = status.state !== "connecting";
  const isNearby = invitation !== null && isLoopback(invitation);
  const rows: Row[] = [
    { label: "Back to the game", run: () => goBack(pace) },
    { label: "Disconnect", run: leave },
  ];
  const shared = hasCode && !isNearby ? invitation : null;
  if (shared && navigator.clipboard) rows.splice(1, 0, { label: "Copy the invitation", run: () => copy(shared) });
  const standing = describeRoom(status);
  return {
    title: hasCode ? `${TITLE} code ${status.code}` : TITLE,
    text: isNearby && standing === TEXTS.waiting ? TEXTS.waitingNearby : standing,
    figure: shared ? drawQr(shared) : undefined,
    rows,
  };
}

async function copy(invitation: string): Promise<void> {
  await navigator.clipboard.writeText(invitation);
  notify("The invitation has been copied.", { kind: "status" });
}

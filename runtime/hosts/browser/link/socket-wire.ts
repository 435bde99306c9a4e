/** A WebSocket to the relay that notices when it has died, and dials again. */
import type { Wire, WireListener } from "../../../link/platform.ts";
import { BEAT_MS, isRevised, QUICK_BEAT_MS, type Request } from "../../../link/protocol.ts";
import { TEXTS } from "../../../link/texts.ts";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 2000;
const CONNECT_MS = 5000;
/** A connection is given up after a silence of this many beats. */
const SILENT_BEATS = 2.5;
/** One failure may be chance. */
const FAILURES_TO_REPORT = 2;

export class SocketWire implements Wire {
  readonly #address: string | null;
  readonly #setting: string;
  readonly #listener: WireListener;
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #answered = false;

  /** `setting` is what named the relay, and is empty if we only hope that the page's server has one. */
  constructor(address: string | null, setting: string, listener: WireListener) {
    this.#address = address;
    this.#setting = setting;
    this.#listener = listener;
    addEventListener("offline", this.#offline);
    addEventListener("online", this.#online);
    this.#after(0, this.#dial);
  }

  send(request: Request): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  close(): void {
    removeEventListener("offline", this.#offline);
    removeEventListener("online", this.#online);
    this.#abandon();
  }

  readonly #dial = (): void => {
    const setting = this.#setting;
    if (!this.#address) {
      this.#listener.unreachable(setting ? `The relay setting is not an address: ${setting}` : TEXTS.noRelay, true);
      return;
    }
    let socket: WebSocket;
    try {
      socket = new WebSocket(this.#address);
    } catch {
      this.#listener.unreachable(`This page may not use the relay ${setting}. It needs a wss:// address.`, true);
      return;
    }
    this.#socket = socket;
    this.#after(CONNECT_MS, this.#lost);
    let beatMs = BEAT_MS;
    socket.onopen = () => this.#listener.opened();
    socket.onclose = this.#lost;
    socket.onmessage = ({ data }) => {
      const notice = JSON.parse(data);
      this.#answered = true;
      this.#failures = 0;
      if (notice.type === "joined" && isRevised(notice)) beatMs = QUICK_BEAT_MS;
      this.#after(SILENT_BEATS * beatMs, this.#lost);
      this.#listener.received(notice);
    };
  };

  readonly #lost = (): void => {
    this.#abandon();
    // Players come back to a restarted relay at different moments.
    const delay = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++) * (1 + Math.random() / 2);
    this.#after(delay, this.#dial);
    this.#listener.dropped();
    if (this.#answered || this.#failures < FAILURES_TO_REPORT) return;
    const setting = this.#setting;
    this.#listener.unreachable(
      setting ? `The relay ${setting} does not answer. Still trying...` : TEXTS.noRelay,
      !setting,
    );
  };

  /** A socket on a network that has gone stays open for minutes. One on loopback is simply dialled again. */
  readonly #offline = (): void => {
    if (this.#socket) this.#lost();
  };

  readonly #online = (): void => {
    if (!this.#socket) this.#after(0, this.#dial);
  };

  #abandon(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  /** There is one timer: for the next dial while down, and for giving up while up. */
  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}

/** The Bluetooth of the phones on a network. Those that were opened with the same invitation share a room. */
import type { DeviceRequest } from "../../kernel/host.ts";
import { INVITATION_PROPERTY } from "../../kernel/link.ts";
import type { RadioEvent } from "../../kernel/radio.ts";
import type { RadioPlatform } from "../../link/radio/platform.ts";
import { RadioSession } from "../../link/radio/session.ts";
import type { HeadlessPhone } from "./headless-phone.ts";

/** A wire comes back at once, but the turn in which it does must end first. */
const REDIAL_MS = 100;

interface Station {
  session?: RadioSession;
  /** Events wait here while phones run. One that came in the middle of a step could not be replayed. */
  readonly inbox: RadioEvent[];
}

export class Radios {
  readonly #stations = new Map<HeadlessPhone, Station>();
  readonly #timers = new Set<{ readonly at: number; readonly action: () => void }>();
  #now = 0;

  /** `soon` runs an action when the network is between two deliveries. */
  add(phone: HeadlessPhone, network: Pick<RadioPlatform, "dial" | "secret">, soon: (action: () => void) => void): void {
    const code = phone._phone.setup.properties[INVITATION_PROPERTY];
    if (code === undefined) return;
    const station: Station = { inbox: [] };
    const platform: RadioPlatform = {
      ...network,
      redialMs: REDIAL_MS,
      now: () => this.#now,
      after: (ms, action) => {
        const timer = { at: this.#now + ms, action: () => soon(action) };
        this.#timers.add(timer);
        return () => this.#timers.delete(timer);
      },
      emit: (event) => station.inbox.push(event),
    };
    const hear = (request: DeviceRequest): void => {
      if (request.type === "radio") station.session?.command(request);
      if (request.type !== "bluetooth" || (station.session && station.session.status.state !== "closed")) return;
      station.session = new RadioSession(platform, { mode: "meet", code, address: request.address }, ({ trouble }) => {
        if (trouble) phone._phone.logOnce("note", trouble);
      });
      if (station.session.status.trouble) phone._phone.logOnce("note", station.session.status.trouble);
    };
    this.#stations.set(phone, station);
    // A game may have asked before its first frame.
    for (const request of phone.requests) soon(() => hear(request));
    const others = phone._onDevice;
    phone._onDevice = (request) => {
      if (request.type === "radio" || request.type === "bluetooth") soon(() => hear(request));
      else others(request);
    };
  }

  /** The phone's page has closed. */
  remove(phone: HeadlessPhone): void {
    this.#stations.get(phone)?.session?.close();
    this.#stations.delete(phone);
  }

  /** Hands each phone what has come for it. Call it while none is running. */
  deliver(): void {
    for (const [phone, { inbox, session }] of this.#stations) {
      for (const event of inbox.splice(0)) phone._phone.send(event);
      if (phone.status !== "running") session?.leave();
    }
  }

  pass(ms: number): void {
    this.#now += ms;
    for (const timer of [...this.#timers]) if (timer.at <= this.#now && this.#timers.delete(timer)) timer.action();
    this.deliver();
  }
}

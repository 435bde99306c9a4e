/** Bluetooth sessions and the relay's switchboard with its real limits, on a virtual clock and over slow wires. */
import { digest, MAX_FRAME_BYTES } from "../../../runtime/link/protocol.ts";
import { RadioSession } from "../../../runtime/link/radio/session.ts";
import { DEFAULT_LIMITS } from "../../../runtime/link/relay/limits.ts";
import { Switchboard } from "../../../runtime/link/relay/switchboard.ts";

export function world(delayMs = 20) {
  let now = 0;
  let secrets = 0;
  let timers = [];
  const newRelay = () => new Switchboard(DEFAULT_LIMITS, () => now);
  let relay = newRelay();
  const refusals = [];
  const phones = [];
  const after = (ms, action) => {
    const timer = { at: now + ms, action };
    timers.splice(timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => (timers = timers.filter((other) => other !== timer));
  };

  function phone(digit, entry = {}) {
    /** `pipes` has each pipe that the phone was given: whom it leads to, what came, and whether it was lost. */
    const self = { address: `${digit}`.repeat(12), pipes: new Map(), frames: 0 };
    let listener = null;
    let line = null;
    let isClosed = false;
    self.connect = () => {
      if (line || isClosed) return;
      const own = relay.connect({
        address: "",
        send(notice) {
          if (notice.type === "refused") refusals.push(notice.reason);
          after(delayMs, () => line === own && listener.received(notice));
        },
        close: () =>
          after(delayMs, () => {
            if (line !== own) return;
            self.cut();
            self.connect();
          }),
      });
      line = own;
      listener.opened();
    };
    /** Whatever is on its way is lost. */
    self.cut = () => {
      line?.drop();
      line = null;
      if (!isClosed) listener.dropped();
    };
    const wire = {
      send(request) {
        const [own, frame] = [line, JSON.stringify(request)];
        self.frames++;
        after(delayMs, () => (frame.length > MAX_FRAME_BYTES ? own?.refuse("size") : own?.receive(JSON.parse(frame))));
      },
      close() {
        const own = line;
        [line, isClosed] = [null, true];
        after(delayMs, () => own?.drop());
      },
    };
    const platform = {
      redialMs: 500,
      now: () => now,
      after,
      secret: () => digest(`${secrets++}`),
      dial(given) {
        listener = given;
        after(0, self.connect);
        return wire;
      },
      emit({ action, pipe, address, data }) {
        if (action === "renamed") self.address = address;
        else if (action === "found") self.pipes.set(pipe, { id: pipe, address, got: [], sent: [], isLost: false });
        else if (action === "lost") self.pipes.get(pipe).isLost = true;
        else self.pipes.get(pipe).got.push(...data);
      },
    };
    self.session = new RadioSession(platform, { mode: "meet", code: "123456", address: self.address, ...entry });
    self.raw = wire.send;
    self.to = (other) => [...self.pipes.values()].findLast(({ address }) => address === other.address);
    self.send = (other, bytes) => {
      self.to(other).sent.push(...bytes);
      self.session.command({ action: "send", pipe: self.to(other).id, data: Int8Array.from(bytes) });
    };
    phones.push(self);
    return self;
  }

  return {
    phone,
    refusals,
    wait(ms) {
      const end = now + ms;
      while (timers[0]?.at <= end) {
        const timer = timers.shift();
        now = timer.at;
        timer.action();
      }
      now = end;
      relay.sweep();
    },
    restartRelay() {
      for (const each of phones) each.cut();
      relay = newRelay();
      for (const each of phones) each.connect();
    },
  };
}

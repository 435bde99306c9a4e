/** The worker's side of `candybar dev`: it reports each event, plays them again at speed, and steps by frames. */
import type { Host } from "../../kernel/host.ts";
import type { PlayCommand } from "../../kernel/sound.ts";
import { Surface } from "../../raster/surface.ts";
import { type DebugQuestions, HANG_HOOK, type Moment } from "./debugging.ts";
import type { Workbench } from "./protocol.ts";

/** A worker has it, though parts compile without a worker's types. */
declare const performance: { now(): number };

/** A step ends after this long if the game draws nothing. */
const STEP_PATIENCE_MS = 1000;
/** A retrace returns to the microtask queue this often, which tells the game's loops that they have not hung. */
const SPELL_MS = 100;

/** Call it before the phone has run. */
export function debug(bench: Workbench): DebugQuestions {
  const { phone, host } = bench;
  const { onEvent, onFrame } = phone;
  let frames = 0;
  phone.onEvent = (at, event) => {
    onEvent?.(at, event);
    host.device({ type: "heard", at, event });
  };
  phone.onFrame = (screen) => {
    onFrame?.(screen);
    frames++;
  };
  Reflect.set(globalThis, HANG_HOOK, (stack: string) => host.device({ type: "hung", stack }));
  /** The wall clock goes on from wherever the phone has been taken. */
  const arrive = (): Moment => {
    bench.use(phone);
    return { frames, ms: phone.now };
  };
  const runTo = async (time: number): Promise<void> => {
    while (phone.status === "running" && phone.now < time) {
      const end = performance.now() + SPELL_MS;
      phone.runUntil(time, () => performance.now() > end);
      await null;
    }
  };

  return {
    async retrace({ events, ms }) {
      const unmute = mute(host, new Surface(phone.screen.width, phone.screen.height));
      try {
        for (const [at, event] of events) {
          await runTo(at);
          phone.send(event);
        }
        await runTo(ms);
      } finally {
        unmute();
      }
      return arrive();
    },
    step(count) {
      const last = frames + count;
      if (count > 0) phone.runUntil(phone.now + count * STEP_PATIENCE_MS, () => frames >= last);
      return arrive();
    },
  };
}

/** Holds back frames, sounds and requests. The result ends that, and passes on the last frame and any endless sound. */
function mute(host: Host, picture: Surface): () => void {
  const { frame, sound, device } = host;
  const music = new Map<number, PlayCommand>();
  let hasDrawn = false;
  host.frame = (screen) => {
    picture.copyFrom(screen, 0, 0, screen.width, screen.height);
    hasDrawn = true;
  };
  host.sound = (command) => {
    if (command.type === "tone") return;
    const playing = command.type === "play" ? command : music.get(command.id);
    if (command.type === "stop" || !playing || playing.loops >= 0) music.delete(command.id);
    else music.set(command.id, { ...playing, volume: command.volume });
  };
  host.device = (request) => void (request.type === "vibrate" || request.type === "open" || device(request));
  return () => {
    Object.assign(host, { frame, sound, device });
    if (hasDrawn) frame(picture);
    for (const command of music.values()) sound(command);
  };
}

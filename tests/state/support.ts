/** Plays a .jar whole, and cut into pieces that go through a state file, so that the two can be compared. */
import { readFileSync } from "node:fs";
import { openSuite } from "../../runtime/formats/suite.ts";
import { createMidlet } from "../../runtime/hosts/headless/jvm.ts";
import { parseScript } from "../../runtime/hosts/headless/script.ts";
import { States, storesOf } from "../../runtime/hosts/headless/states.ts";
import { Phone } from "../../runtime/kernel/phone.ts";
import { DEFAULT_SETUP } from "../../runtime/kernel/setup.ts";
import { launch } from "../../runtime/midp/midlet/lifecycle.ts";
import { hashPixels } from "../../runtime/raster/hash.ts";
import { Surface } from "../../runtime/raster/surface.ts";
import { takeSnapshot } from "../../runtime/state/snapshot.ts";
import { SILENT_HOST } from "../../runtime/state/states.ts";
import { FROZEN } from "../support/frozen.ts";

export const TOUR = new Uint8Array(readFileSync(`${FROZEN}replays/tour.jar`));

/** Visits every screen of the Tour, and leaves a key held, a popup open or a letter half typed on the way. */
export const TOUR_KEYS = `wait:500 fire wait:300 hold:left wait:700 release:left touch:60,60 wait:600 lift soft1 wait:300
  hold:right wait:400 release:right soft1 wait:700 soft1 wait:300 2 2 3 wait:1200 down fire down fire down right down fire up
  fire wait:200 down 5 5 down down wait:300 soft1 wait:200 fire down fire soft1 wait:100 fire wait:200 4 4 5 soft1 wait:500`;

/** A script's events with their times, and the time at which it ends. */
export function timeline(keys) {
  const events = [];
  let end = 0;
  for (const step of parseScript(keys)) {
    if (typeof step === "number") end += step;
    else events.push([end, step]);
  }
  return { events, end };
}

/** A .jar on a phone that notes all that it puts out. */
export class Run {
  /** Each frame, line and store, with the time at which it came. */
  trace = [];
  sounds = [];
  requests = [];

  constructor(file, setup = {}, suite = openSuite(file)) {
    this.states = new States(suite, file);
    const note = (text) => this.trace.push(`${this.phone.now} ${text}`);
    this.host = {
      ...SILENT_HOST,
      frame: (screen) => {
        this.picture.copyFrom(screen, 0, 0, screen.width, screen.height);
        note(hashPixels(screen.rgba));
      },
      log: ({ kind, text }) => note(`${kind} ${text.split("\n")[0]}`),
      save: (name, store) => note(`${name} ${store?.version}`),
      sound: (command) => this.sounds.push(command),
      device: (request) => this.requests.push(request),
    };
    this.phone = new Phone(this.host, suite, { ...DEFAULT_SETUP, ...setup });
    this.picture = new Surface(this.phone.screen.width, this.phone.screen.height);
    launch(this.phone, () => createMidlet(suite));
  }

  get stores() {
    return storesOf(this.phone);
  }

  /** Also checks that no object has a field which its record leaves out. */
  save() {
    return this.states.write(takeSnapshot(this.phone, this.picture, true), this.stores);
  }

  load(file) {
    const { phone, picture, awake } = this.states.load(file, "test.state", this.host);
    this.phone = phone;
    this.picture = new Surface(picture.width, picture.height);
    this.picture.copyFrom(picture, 0, 0, picture.width, picture.height);
    awake();
    return this;
  }

  /** Plays on to the script's end. At each of the times in `cuts`, the phone is saved, thrown away and loaded. */
  play(keys, cuts = [], between = () => {}) {
    const { events, end } = timeline(keys);
    const start = this.phone.now;
    const moments = [...events, ...cuts.map((at) => [at, "cut"]), [end, null]].sort((a, b) => a[0] - b[0]);
    for (const [at, what] of moments) {
      this.phone.runUntil(start + at);
      if (this.phone.status !== "running") break;
      if (what === "cut") {
        const file = this.save();
        between(file);
        this.load(file);
      } else if (what) this.phone.send(what);
    }
    return this;
  }
}

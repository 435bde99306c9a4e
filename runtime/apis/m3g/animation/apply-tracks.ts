/** Blends an object's animation tracks, and sets its properties to the results. */

import { work } from "../../../raster/work.ts";
import type { Object3D } from "../object-3d.ts";
import { sampleSequence } from "./sample.ts";

/** What sampling one component counts for in `work`. */
const COMPONENT_WORK = 64;

let sample = new Float64Array(4);
let sum = new Float32Array(4);

/** Gives the world time for which the properties will stay as they are. */
export function applyTracks(object: Object3D, time: number): number {
  const tracks = object._tracks;
  let validity = Infinity;
  let isActive = false;
  for (let i = 0; i < tracks.length; i++) {
    const { _controller: controller, _sequence: sequence, _property: property } = tracks[i];
    const components = sequence._components;
    if (components > sum.length) {
      sample = new Float64Array(components);
      sum = new Float32Array(components);
    }
    if (controller && controller._weight > 0) {
      const { _start: start, _end: end, _speed: speed } = controller;
      if (start === end || (time >= start && time < end)) {
        const still = sampleSequence(sequence, controller._position(time), sample);
        for (let k = 0; k < components; k++) sum[k] = (isActive ? sum[k] : 0) + sample[k] * controller._weight;
        isActive = true;
        if (speed !== 0) validity = Math.min(validity, speed > 0 ? still / speed : 0);
        if (start !== end) validity = Math.min(validity, end - time);
        work.done += components * COMPONENT_WORK;
      } else if (time < start) validity = Math.min(validity, start - time);
    }
    if (isActive && tracks[i + 1]?._property !== property) {
      object._animate(property, sum, components);
      isActive = false;
    }
  }
  return validity;
}

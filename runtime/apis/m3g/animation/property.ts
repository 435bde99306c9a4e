/** The properties that can be animated, and how animated values become theirs. */

import { clamp } from "../maths/scalar.ts";

export const ALPHA = 256;
export const AMBIENT_COLOR = 257;
export const COLOR = 258;
export const CROP = 259;
export const DENSITY = 260;
export const DIFFUSE_COLOR = 261;
export const EMISSIVE_COLOR = 262;
export const FAR_DISTANCE = 263;
export const FIELD_OF_VIEW = 264;
export const INTENSITY = 265;
export const MORPH_WEIGHTS = 266;
export const NEAR_DISTANCE = 267;
export const ORIENTATION = 268;
export const PICKABILITY = 269;
export const SCALE = 270;
export const SHININESS = 271;
export const SPECULAR_COLOR = 272;
export const SPOT_ANGLE = 273;
export const SPOT_EXPONENT = 274;
export const TRANSLATION = 275;
export const VISIBILITY = 276;

const TRIPLES = [AMBIENT_COLOR, COLOR, DIFFUSE_COLOR, EMISSIVE_COLOR, SPECULAR_COLOR, TRANSLATION];

/** Whether keyframes of this many components can animate a property. */
export function fits(property: number, components: number): boolean {
  if (property === CROP) return components === 2 || components === 4;
  if (property === SCALE) return components === 1 || components === 3;
  if (property === ORIENTATION) return components === 4;
  return property === MORPH_WEIGHTS || components === (TRIPLES.includes(property) ? 3 : 1);
}

const level = (value: number): number => Math.round(clamp(value, 0, 1) * 255);

/** A colour of 0xAARRGGBB with its alpha animated, if that is the property, and otherwise the rest. */
export function animatedColour(argb: number, property: number, value: Float32Array): number {
  if (property === ALPHA) return (level(value[0]) << 24) | (argb & 0xffffff);
  return (argb & ~0xffffff) | (level(value[0]) << 16) | (level(value[1]) << 8) | level(value[2]);
}

/** Animates the first `components` of a crop's x, y, width and height, keeping its sides from `least` to `most`. */
export function animateCrop(
  crop: Int32Array,
  value: Float32Array,
  components: number,
  least: number,
  most: number,
): void {
  for (let i = 0; i < components; i++) {
    crop[i] = Math.round(i < 2 ? clamp(value[i], -0x80000000, 0x7fffffff) : clamp(value[i], least, most));
  }
}

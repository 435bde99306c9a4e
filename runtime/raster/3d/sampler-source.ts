/** Writes the part of an inner loop that reads one texture unit. Every name ends with the unit's number. */

import { Combine, Mipmap, type TextureUnit } from "./style.ts";
import type { Texture } from "./texture.ts";

/** Source that runs once for a triangle, and source that runs for each fragment. */
export interface Stage {
  readonly setup: string;
  readonly fragment: string;
}

/** The product of two levels from 0 to 255, as such a level. */
export const times = (a: string, b: string): string => `((${a})*(${b})*257+32896>>16)`;
/** `from` where `share` is 0, and `to` where it is 255. */
export const mix = (from: string, to: string, share: string): string =>
  `((${from}*(255-${share})+${to}*${share})*257+32896>>16)`;
export const atMost255 = (name: string, value: string): string => `${name}=${value};if(${name}>255)${name}=255;`;
/** One channel of a pixel, where 0 is red and 3 is alpha. */
export const channel = (pixel: string, index: number): string => `(${pixel}>>${index * 8}&255)`;
export const COLOURS = ["r", "g", "b"];

const isPowerOfTwo = (size: number): boolean => (size & (size - 1)) === 0;

/** A number below 2048 that is the same for two units only if their source is. */
export function samplerKey({ texture, combine, clampS, clampT, linear, mipmap }: TextureUnit): number {
  if (!texture) return 0;
  const masks = isPowerOfTwo(texture.width) && isPowerOfTwo(texture.height);
  const flags = +clampS | (+clampT << 1) | (+linear << 2) | (+masks << 3) | (+texture.hasColour << 4);
  return ((combine + 1) << 8) | (mipmap << 6) | (+texture.hasAlpha << 5) | flags;
}

/** Sets `into` to a mix of two pixels, by a share from 0 to 256. Two channels share each multiplication. */
function mixPixels(into: string, from: string, to: string, share: string): string {
  const pair = (shift: string): string =>
    `(Math.imul(${from}${shift}&16711935,256-${share})+Math.imul(${to}${shift}&16711935,${share})+8388736)`;
  return `${into}=${pair("")}>>8&16711935|${pair(">>8")}&-16711936;`;
}

/** Sets `into` to the colour at (u, v), in 256ths of a texel of the largest level, from the level that `n` names. */
function lookUp(unit: TextureUnit, { width, height }: Texture, n: string, into: string): string {
  const masks = isPowerOfTwo(width) && isPowerOfTwo(height);
  const wrap = (name: string, size: string, clamps: boolean): string => {
    if (clamps) return `if(${name}<0)${name}=0;else if(${name}>=${size})${name}=${size}-1;`;
    return masks ? `${name}&=${size}-1;` : `${name}=(${name}%${size}+${size})%${size};`;
  };
  const column = (name: string): string => wrap(name, `width${n}`, unit.clampS);
  const row = (name: string): string => `${wrap(name, `height${n}`, unit.clampT)}${name}=${name}*width${n}|0;`;
  const level = unit.mipmap ? `>>level${n}` : "";
  if (!unit.linear) return `{let i=u${level}>>8,j=v${level}>>8;${column("i")}${row("j")}${into}=texels${n}[i+j|0]}`;
  return `{let m=(u${level})-128|0,n=(v${level})-128|0,i=m>>8,j=n>>8,k=i+1,l=j+1;m&=255;n&=255;
    ${column("i")}${column("k")}${row("j")}${row("l")}
    let c0=texels${n}[i+j|0],c1=texels${n}[k+j|0],c2=texels${n}[i+l|0],c3=texels${n}[k+l|0];
    ${mixPixels("c0", "c0", "c1", "m")}${mixPixels("c2", "c2", "c3", "m")}${mixPixels(into, "c0", "c2", "n")}}`;
}

/** Picks the mipmaps afresh for every eighth pixel, from how many texels one pixel covers. */
function chooseLevels({ mipmap }: TextureUnit, n: number): string {
  const squared = (axis: string): string =>
    `(e=(s${n}${axis}-s${n}*w*q${axis})*w)*e+(e=(t${n}${axis}-t${n}*w*q${axis})*w)*e`;
  const use = (name: string, level: string): string =>
    `level${name}=Math.min(${level},levels${n}.length-1);texels${name}=levels${n}[level${name}];
    width${name}=texture${n}.width>>level${name}||1;height${name}=texture${n}.height>>level${name}||1;`;
  // The logarithm of the squared size, in 256ths, is its exponent and a straight line between powers of two.
  return `if(at>=due${n}){due${n}=at+8;let e=0;
    const size=Math.max(256,Math.min(1e9,Math.max(${squared("X")},${squared("Y")})/256))|0||256,
    power=23-Math.clz32(size),detail=(power<<8)+(size>>power)-256>>1;
    ${
      mipmap === Mipmap.NEAREST
        ? use(`${n}`, "detail+128>>8")
        : `${use(`${n}`, "detail>>8")}${use(`${n}b`, "(detail>>8)+1")}share${n}=detail&255`
    }}`;
}

function combined({ combine }: TextureUnit, { hasColour, hasAlpha }: Texture, n: number, usesAlpha: boolean): string {
  const alpha = channel("texel", 3);
  const colours = COLOURS.map((name, i) => {
    const texel = channel("texel", i);
    if (combine === Combine.ADD) return atMost255(name, `${name}+${texel}`);
    if (combine === Combine.BLEND) return `${name}=${mix(name, channel(`colour${n}`, i), texel)};`;
    if (combine === Combine.MODULATE) return `${name}=${times(name, texel)};`;
    return `${name}=${combine === Combine.DECAL && hasAlpha ? mix(name, texel, alpha) : texel};`;
  });
  const source = hasColour ? colours.join("") : "";
  if (!hasAlpha || !usesAlpha || combine === Combine.DECAL) return source;
  return `${source}a=${combine === Combine.REPLACE ? alpha : times("a", alpha)};`;
}

export function samplerStage(unit: TextureUnit, texture: Texture, n: number, usesAlpha: boolean): Stage {
  const declare = (name: string): string =>
    `let texels${name}=texture${n}.texels,width${name}=texture${n}.width|0,height${name}=texture${n}.height|0,level${name}=0;`;
  let setup = `const texture${n}=style.units[${n}].texture,colour${n}=style.units[${n}].colour|0;${declare(`${n}`)}`;
  let read = lookUp(unit, texture, `${n}`, "texel");
  if (unit.mipmap) {
    setup += `const levels${n}=texture${n}.levels();let due${n}=0,share${n}=0;${declare(`${n}b`)}`;
    read = chooseLevels(unit, n) + read;
  }
  if (unit.mipmap === Mipmap.LINEAR) {
    read += `if(share${n}){let next=0;${lookUp(unit, texture, `${n}b`, "next")}
      ${mixPixels("texel", "texel", "next", `share${n}`)}}`;
  }
  // The large offset makes truncation round down, and its fraction keeps a coordinate on a texel's edge from wavering.
  const fixed = (name: string): string => `(${name}*w+1073741824.01|0)-1073741824|0`;
  const place = `const u=${fixed(`s${n}`)},v=${fixed(`t${n}`)};let texel=0;`;
  return { setup, fragment: `{${place}${read}${combined(unit, texture, n, usesAlpha)}}` };
}

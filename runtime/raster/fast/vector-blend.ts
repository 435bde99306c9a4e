/** Draws a game's own pixels through WebAssembly's SIMD, where the engine has it. */
import { blend, OPAQUE } from "../blend.ts";
import { swapRedAndBlue } from "../rgba.ts";
import type { shortcuts } from "../shortcuts.ts";
import { BLEND_MODULE } from "./blend-module.ts";

interface Exports {
  blend(at: number, end: number, from: number, forced: number): void;
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): void };
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

const PAGE_WORDS = 1 << 14;
/** The pixels are copied in and out, which pays from this many on, and while they lie close enough together. */
const LEAST_PIXELS = 512;
const MOST_SPREAD = 8;

/** Undefined without a JIT, and in browsers from before SIMD. */
export function vectorBlend(): (typeof shortcuts)["argb"] {
  let module: Exports;
  try {
    module = new WebAssembly.Instance(new WebAssembly.Module(BLEND_MODULE)).exports;
  } catch {
    return undefined;
  }
  let words = new Int32Array(module.memory.buffer);
  return ({ rgba, width, opaque }, area, source, start, stride, translucent) => {
    const run = area.right - area.left;
    const rows = area.bottom - area.top;
    const first = area.top * width + area.left;
    const span = (rows - 1) * width + run;
    const sourceSpan = (rows - 1) * stride + run;
    const fits = run >= 4 && stride >= 0 && run * rows >= LEAST_PIXELS && span + sourceSpan <= MOST_SPREAD * run * rows;
    if (!fits || (translucent && !opaque) || !(source instanceof Int32Array)) return false;
    if (span + sourceSpan > words.length) {
      module.memory.grow(Math.ceil((span + sourceSpan - words.length) / PAGE_WORDS));
      words = new Int32Array(module.memory.buffer);
    }
    words.set(span === rgba.length ? rgba : rgba.subarray(first, first + span));
    words.set(sourceSpan === source.length ? source : source.subarray(start, start + sourceSpan), span);
    const forced = translucent ? 0 : OPAQUE;
    const whole = run & ~3;
    for (let at = 0, from = span; at < span; at += width, from += stride) {
      module.blend(at * 4, (at + whole) * 4, from * 4, forced);
      for (let i = whole; i < run; i++) words[at + i] = blend(swapRedAndBlue(words[from + i]) | forced, words[at + i]);
    }
    rgba.set(words.subarray(0, span), first);
    return true;
  };
}

/** The part with quicker ways to draw. It changes no pixel and no cost, so a game gets it after its first frame. */

import { blendInline, fillByCopying } from "../raster/fast/interpreted.ts";
import { layOut } from "../raster/fast/layouts.ts";
import { stamp } from "../raster/fast/stamps.ts";
import { vectorBlend } from "../raster/fast/vector-blend.ts";
import { shortcuts } from "../raster/shortcuts.ts";

shortcuts.stamp = stamp;
shortcuts.layOut = layOut;
shortcuts.argb = vectorBlend() ?? blendInline;
// An engine whose JIT is switched off has no WebAssembly either.
if (!("WebAssembly" in globalThis)) shortcuts.fill = fillByCopying;

/** The part with quicker ways to draw. It changes no pixel and no cost, so a game gets it once it has drawn a few frames. */

import { blendInline, fillByCopying } from "../raster/fast/interpreted.ts";
import { layOut } from "../raster/fast/layouts.ts";
import { stepLine } from "../raster/fast/lines.ts";
import { stamp } from "../raster/fast/stamps.ts";
import { drawStrips } from "../raster/fast/strips.ts";
import { vectorBlend } from "../raster/fast/vector-blend.ts";
import { shortcuts } from "../raster/shortcuts.ts";

shortcuts.stamp = (target, area, source, start, stepX, stepY) =>
  stamp(target, area, source, start, stepX, stepY) || drawStrips(target, area, source, start, stepX, stepY);
shortcuts.line = stepLine;
shortcuts.layOut = layOut;
shortcuts.argb = vectorBlend() ?? blendInline;
// An engine whose JIT is switched off has no WebAssembly either.
if (!("WebAssembly" in globalThis)) shortcuts.fill = fillByCopying;

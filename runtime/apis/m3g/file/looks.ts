/** Reads the objects of an M3G file that say how things look. */

import { signed } from "../../../formats/bytes.ts";
import { Appearance } from "../appearance/appearance.ts";
import { CompositingMode } from "../appearance/compositing-mode.ts";
import { Fog } from "../appearance/fog.ts";
import { Image2D } from "../appearance/image-2d.ts";
import { Material } from "../appearance/material.ts";
import { PolygonMode } from "../appearance/polygon-mode.ts";
import { Texture2D } from "../appearance/texture-2d.ts";
import { Background } from "../scene/background.ts";
import type { Reader } from "./reader.ts";

export function readAppearance(file: Reader): Appearance {
  const appearance = new Appearance();
  appearance.setLayer((file.byte() << 24) >> 24);
  appearance.setCompositingMode(file.optional(CompositingMode));
  appearance.setFog(file.optional(Fog));
  appearance.setPolygonMode(file.optional(PolygonMode));
  appearance.setMaterial(file.optional(Material));
  file.list((unit) => appearance.setTexture(unit, file.optional(Texture2D)));
  return appearance;
}

export function readBackground(file: Reader): Background {
  const background = new Background();
  background.setColor(file.rgba());
  background.setImage(file.optional(Image2D));
  background.setImageMode(file.byte(), file.byte());
  background.setCrop(file.int(), file.int(), file.int(), file.int());
  background.setDepthClearEnable(file.boolean());
  background.setColorClearEnable(file.boolean());
  return background;
}

export function readCompositingMode(file: Reader): CompositingMode {
  const mode = new CompositingMode();
  mode.setDepthTestEnable(file.boolean());
  mode.setDepthWriteEnable(file.boolean());
  mode.setColorWriteEnable(file.boolean());
  mode.setAlphaWriteEnable(file.boolean());
  mode.setBlending(file.byte());
  mode.setAlphaThreshold(file.fraction());
  mode.setDepthOffset(file.float(), file.float());
  return mode;
}

export function readFog(file: Reader): Fog {
  const fog = new Fog();
  fog.setColor(file.rgb());
  fog.setMode(file.byte());
  if (fog._mode === Fog.LINEAR) fog.setLinear(file.float(), file.float());
  else fog.setDensity(file.float());
  return fog;
}

export function readPolygonMode(file: Reader): PolygonMode {
  const mode = new PolygonMode();
  mode.setCulling(file.byte());
  mode.setShading(file.byte());
  mode.setWinding(file.byte());
  mode.setTwoSidedLightingEnable(file.boolean());
  mode.setLocalCameraLightingEnable(file.boolean());
  mode.setPerspectiveCorrectionEnable(file.boolean());
  return mode;
}

export function readImage(file: Reader): Image2D {
  const [format, isMutable, width, height] = [file.byte(), file.boolean(), file.int(), file.int()];
  if (isMutable) return new Image2D(format, width, height);
  const palette = signed(file.bytes(file.int()));
  return new Image2D(format, width, height, signed(file.bytes(file.int())), palette.length > 0 ? palette : undefined);
}

export function readMaterial(file: Reader): Material {
  const material = new Material();
  material._colours.set([file.rgb(), file.rgba(), file.rgb(), file.rgb()]);
  material.setShininess(file.float());
  material.setVertexColorTrackingEnable(file.boolean());
  return material;
}

export function readTexture(file: Reader): Texture2D {
  const texture = new Texture2D(file.required(Image2D));
  texture.setBlendColor(file.rgb());
  texture.setBlending(file.byte());
  texture.setWrapping(file.byte(), file.byte());
  texture.setFiltering(file.byte(), file.byte());
  return texture;
}

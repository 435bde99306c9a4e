/** Reads the nodes of an M3G file. Values go through the API, so that what it would refuse is refused. */

import { Appearance } from "../appearance/appearance.ts";
import { Image2D } from "../appearance/image-2d.ts";
import { oneOf } from "../checks.ts";
import { IndexBuffer } from "../geometry/index-buffer.ts";
import { VertexBuffer } from "../geometry/vertex-buffer.ts";
import { Background } from "../scene/background.ts";
import { Camera } from "../scene/camera.ts";
import { Group } from "../scene/group.ts";
import { Light } from "../scene/light.ts";
import { Mesh } from "../scene/mesh.ts";
import { MorphingMesh } from "../scene/morphing-mesh.ts";
import { Node } from "../scene/node.ts";
import { SkinnedMesh } from "../scene/skinned-mesh.ts";
import { Sprite3D } from "../scene/sprite-3d.ts";
import { World } from "../scene/world.ts";
import type { Reader } from "./reader.ts";

export function readCamera(file: Reader): Camera {
  const camera = new Camera();
  const type = oneOf(file.byte(), Camera.GENERIC, Camera.PERSPECTIVE, "projection");
  if (type === Camera.GENERIC) camera.setGeneric(file.matrix());
  else if (type === Camera.PARALLEL) camera.setParallel(file.float(), file.float(), file.float(), file.float());
  else camera.setPerspective(file.float(), file.float(), file.float(), file.float());
  return camera;
}

export function readLight(file: Reader): Light {
  const light = new Light();
  light.setAttenuation(file.float(), file.float(), file.float());
  light.setColor(file.rgb());
  light.setMode(file.byte());
  light.setIntensity(file.float());
  light.setSpotAngle(file.float());
  light.setSpotExponent(file.float());
  return light;
}

export function readGroup(file: Reader, group = new Group()): Group {
  file.list(() => group.addChild(file.required(Node)));
  return group;
}

export function readWorld(file: Reader): World {
  const world = new World();
  readGroup(file, world);
  world._camera = file.optional(Camera);
  world.setBackground(file.optional(Background));
  return world;
}

function readShape(file: Reader): [VertexBuffer, IndexBuffer[], (Appearance | null)[]] {
  const vertices = file.required(VertexBuffer);
  const pairs = file.list(() => [file.required(IndexBuffer), file.optional(Appearance)] as const);
  return [vertices, pairs.map(([submesh]) => submesh), pairs.map(([, appearance]) => appearance)];
}

export function readMesh(file: Reader): Mesh {
  return new Mesh(...readShape(file));
}

export function readMorphingMesh(file: Reader): MorphingMesh {
  const [base, submeshes, appearances] = readShape(file);
  const pairs = file.list(() => [file.required(VertexBuffer), file.float()] as const);
  const targets = pairs.map(([target]) => target);
  const mesh = new MorphingMesh(base, targets, submeshes, appearances);
  mesh.setWeights(pairs.map(([, weight]) => weight));
  return mesh;
}

export function readSkinnedMesh(file: Reader): SkinnedMesh {
  const mesh = new SkinnedMesh(...readShape(file), file.required(Group));
  file.list(() => {
    const [bone, first, count, weight] = [file.required(Node), file.int(), file.int(), file.int()];
    mesh.addTransform(bone, weight, first, count);
  });
  return mesh;
}

export function readSprite(file: Reader): Sprite3D {
  const [image, appearance] = [file.required(Image2D), file.optional(Appearance)];
  const sprite = new Sprite3D(file.boolean(), image, appearance);
  sprite.setCrop(file.int(), file.int(), file.int(), file.int());
  return sprite;
}

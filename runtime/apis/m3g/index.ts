/** The part for M3G, the Mobile 3D Graphics API (JSR 184). */
import { offer } from "../common/offer.ts";
import { M3G } from "./offer.ts";

export { AnimationController } from "./animation/controller.ts";
export { KeyframeSequence } from "./animation/keyframe-sequence.ts";
export { AnimationTrack } from "./animation/track.ts";
export { Appearance } from "./appearance/appearance.ts";
export { CompositingMode } from "./appearance/compositing-mode.ts";
export { Fog } from "./appearance/fog.ts";
export { Image2D } from "./appearance/image-2d.ts";
export { Material } from "./appearance/material.ts";
export { PolygonMode } from "./appearance/polygon-mode.ts";
export { Texture2D } from "./appearance/texture-2d.ts";
export type { Floats, Ints } from "./checks.ts";
export { IndexBuffer, TriangleStripArray } from "./geometry/index-buffer.ts";
export { VertexArray } from "./geometry/vertex-array.ts";
export { VertexBuffer } from "./geometry/vertex-buffer.ts";
export { Graphics3D } from "./graphics-3d.ts";
export { Loader } from "./loader.ts";
export { Object3D } from "./object-3d.ts";
export { RayIntersection } from "./picking/ray-intersection.ts";
export { Background } from "./scene/background.ts";
export { Camera } from "./scene/camera.ts";
export { Group } from "./scene/group.ts";
export { Light } from "./scene/light.ts";
export { type Appearances, Mesh, type Submeshes } from "./scene/mesh.ts";
export { MorphingMesh } from "./scene/morphing-mesh.ts";
export { Node } from "./scene/node.ts";
export { SkinnedMesh } from "./scene/skinned-mesh.ts";
export { Sprite3D } from "./scene/sprite-3d.ts";
export { World } from "./scene/world.ts";
export { Transform } from "./transform.ts";
export { Transformable } from "./transformable.ts";

offer("m3g", M3G);

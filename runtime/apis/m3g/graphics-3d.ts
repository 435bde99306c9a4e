/** M3G's `Graphics3D`. */

import { JavaBoolean } from "../../java/lang/boolean.ts";
import { checkArgument, checkIndex, checkState, notNull } from "../../java/lang/check.ts";
import { Integer } from "../../java/lang/integer.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { Hashtable } from "../../java/util/hashtable/hashtable.ts";
import { perPhone } from "../../kernel/phone.ts";
import type { Graphics } from "../../midp/lcdui/graphics.ts";
import type { Appearance } from "./appearance/appearance.ts";
import type { Image2D } from "./appearance/image-2d.ts";
import { claim, MAX_BONES_PER_VERTEX, MAX_LIGHTS, MAX_TEXTURE, MAX_VIEWPORT, TEXTURE_UNITS, upTo } from "./checks.ts";
import { Binding } from "./drawing/binding.ts";
import { clear } from "./drawing/clear.ts";
import { surface } from "./drawing/lighting.ts";
import { drawVisited, eachVisited, traverse } from "./drawing/queue.ts";
import { drawSubmesh } from "./drawing/submesh.ts";
import { view } from "./drawing/view.ts";
import type { IndexBuffer } from "./geometry/index-buffer.ts";
import { VertexBuffer } from "./geometry/vertex-buffer.ts";
import { IDENTITY, invert, type Matrix, multiply, newMatrix } from "./maths/matrix.ts";
import { OBJECT_BYTES } from "./object-3d.ts";
import type { Background } from "./scene/background.ts";
import { Camera } from "./scene/camera.ts";
import { Light } from "./scene/light.ts";
import type { Node } from "./scene/node.ts";
import { transformUp } from "./scene/paths.ts";
import type { World } from "./scene/world.ts";
import type { Transform } from "./transform.ts";

const ALL_HINTS = 30;
const PROPERTIES = {
  supportAntialiasing: false,
  supportTrueColor: false,
  supportDithering: false,
  supportMipmapping: true,
  supportPerspectiveCorrection: true,
  supportLocalCameraLighting: true,
  maxLights: MAX_LIGHTS,
  maxViewportWidth: MAX_VIEWPORT,
  maxViewportHeight: MAX_VIEWPORT,
  maxViewportDimension: MAX_VIEWPORT,
  maxTextureDimension: MAX_TEXTURE,
  maxSpriteCropDimension: MAX_TEXTURE,
  maxTransformsPerVertex: MAX_BONES_PER_VERTEX,
  numTextureUnits: TEXTURE_UNITS,
};

const spare = newMatrix();

/** @internal */
export const graphics3D = perPhone(() => new Graphics3D());

/** Draws in 3D. Bind a target, clear it, render, and release it. A null transform is always the identity. */
export class Graphics3D extends JavaObject {
  /** A hint, which changes nothing here. */
  static readonly ANTIALIAS = 2;
  /** A hint, which changes nothing here. */
  static readonly DITHER = 4;
  /** A hint, which changes nothing here. */
  static readonly TRUE_COLOR = 8;
  /** A hint that the target's pixels need not be kept. They are kept all the same. */
  static readonly OVERWRITE = 16;

  private readonly $binding = new Binding();
  private $camera: Camera | null = null;
  private readonly $cameraToWorld = newMatrix();
  private readonly $worldToCamera = newMatrix();
  private readonly $lights: (Light | null)[] = [];
  /** It may be longer than `$lights`, since matrices are used again. */
  private readonly $lightsToWorld: Matrix[] = [];

  /** The phone's one `Graphics3D`. */
  static getInstance(): Graphics3D {
    return graphics3D();
  }

  /** What it supports and its limits, under names such as "maxTextureDimension". */
  static getProperties(): Hashtable<string, Integer | JavaBoolean> {
    return describeLimits((name) => name);
  }

  /** Starts drawing on a `Graphics` or a mutable `Image2D`. The viewport becomes the target's clip. */
  bindTarget(target: unknown, depthBuffer = true, hints = 0): void {
    checkArgument((hints & ~ALL_HINTS) === 0, "the hints are not known");
    this.$binding.bind(target, depthBuffer, hints);
  }

  /** Stops drawing on the target, if there is one. */
  releaseTarget(): void {
    this.$binding.bound = null;
  }

  /** The target, or null. */
  getTarget(): Graphics | Image2D | null {
    return this.$binding.bound;
  }

  /** Whether the target was bound with a depth buffer. */
  isDepthBufferEnabled(): boolean {
    return this.$binding.usesDepth;
  }

  /** The hints that the target was bound with. */
  getHints(): number {
    return this.$binding.hints;
  }

  /** Sets the rectangle that the camera's view fills, from the target's origin. */
  setViewport(x: number, y: number, width: number, height: number): void {
    checkArgument(width >= 1 && height >= 1, "a viewport's width and height must be positive");
    checkArgument(width <= MAX_VIEWPORT && height <= MAX_VIEWPORT, "the viewport is too large");
    this.$binding.viewport.set(x | 0, y | 0, (x | 0) + (width | 0), (y | 0) + (height | 0));
  }

  /** The viewport's left edge. */
  getViewportX(): number {
    return this.$binding.viewport.left;
  }

  /** The viewport's top edge. */
  getViewportY(): number {
    return this.$binding.viewport.top;
  }

  /** The viewport's width. */
  getViewportWidth(): number {
    return this.$binding.viewport.right - this.$binding.viewport.left;
  }

  /** The viewport's height. */
  getViewportHeight(): number {
    return this.$binding.viewport.bottom - this.$binding.viewport.top;
  }

  /** Sets the depths, from 0 to 1, of the camera's near and far planes. */
  setDepthRange(near: number, far: number): void {
    upTo(far, 1, "a depth");
    this.$binding.near = upTo(near, 1, "a depth");
    this.$binding.far = far;
  }

  /** The depth of the near plane. */
  getDepthRangeNear(): number {
    return this.$binding.near;
  }

  /** The depth of the far plane. */
  getDepthRangeFar(): number {
    return this.$binding.far;
  }

  /** Clears the viewport and its depths. Null clears it to black. */
  clear(background: Background | null): void {
    this.$binding.aim();
    checkArgument(this.$binding.suits(background), "the background's image is not in the target's format");
    clear(background);
  }

  /** Clears the viewport and draws a world. Its camera and lights become the current ones. */
  render(world: World): void;
  /** Draws a mesh, a sprite or a group with the current camera and lights. `transform` takes the place of its own. */
  render(node: Node, transform: Transform | null): void;
  /** Draws one submesh with the current camera and lights. */
  render(
    vertices: VertexBuffer,
    triangles: IndexBuffer,
    appearance: Appearance,
    transform: Transform | null,
    scope?: number,
  ): void;
  render(
    what: Node | VertexBuffer,
    second?: IndexBuffer | Transform | null,
    appearance?: Appearance,
    transform?: Transform | null,
    scope = -1,
  ): void {
    notNull(what, "what to render");
    if (what instanceof VertexBuffer) {
      const triangles = notNull(second as IndexBuffer, "the index buffer");
      const looks = notNull(appearance, "the appearance");
      surface.alphaFactor = 1;
      if (this.$look(transform) && scope & view.scope) drawSubmesh(what, triangles, looks, spare, scope, null);
    } else if (second === undefined) this.$renderWorld(what as World);
    else {
      checkArgument(!(what instanceof Camera || what instanceof Light), "a camera or a light cannot be rendered");
      if (!this.$look(second as Transform | null)) return;
      traverse(what);
      drawVisited(spare);
    }
  }

  /** Sets the current camera, with a copy of its transform to the world. */
  setCamera(camera: Camera | null, transform: Transform | null): void {
    this.$place(camera ?? null, (camera && transform?._matrix) || IDENTITY);
  }

  /** The current camera. Its transform to the world is copied out, unless `transform` is null. */
  getCamera(transform: Transform | null): Camera | null {
    transform?._matrix.set(this.$cameraToWorld);
    return this.$camera;
  }

  /** Adds a current light, with a copy of its transform to the world, and gives its index. */
  addLight(light: Light, transform: Transform | null): number {
    return this.$add(notNull(light, "the light"), transform?._matrix ?? IDENTITY);
  }

  /** Replaces a current light. Null leaves its place empty. */
  setLight(index: number, light: Light | null, transform: Transform | null): void {
    checkIndex(index, this.$lights.length);
    this.$lights[index] = light ?? null;
    this.$lightsToWorld[index].set(transform?._matrix ?? IDENTITY);
  }

  /** A current light. Its transform to the world is copied out, unless `transform` is null. */
  getLight(index: number, transform: Transform | null): Light | null {
    checkIndex(index, this.$lights.length);
    transform?._matrix.set(this.$lightsToWorld[index]);
    return this.$lights[index];
  }

  /** The number of current lights, with any empty places. */
  getLightCount(): number {
    return this.$lights.length;
  }

  /** Removes every current light. */
  resetLights(): void {
    this.$lights.length = 0;
  }

  private $place(camera: Camera | null, toWorld: Matrix): void {
    invert(this.$worldToCamera, toWorld);
    this.$cameraToWorld.set(toWorld);
    this.$camera = camera;
  }

  private $add(light: Light, toWorld: Matrix): number {
    const index = this.$lights.length;
    if (index === this.$lightsToWorld.length) {
      claim(OBJECT_BYTES);
      this.$lightsToWorld.push(newMatrix());
    }
    this.$lightsToWorld[index].set(toWorld);
    return this.$lights.push(light) - 1;
  }

  /** Sets up `view`, and puts the model-view matrix in `spare`. Gives false if the camera can see nothing. */
  private $look(toWorld: Transform | null | undefined): boolean {
    this.$binding.aim();
    const camera = this.$camera as Camera;
    checkState(camera !== null, "there is no current camera");
    view.worldToCamera = this.$worldToCamera;
    view.scope = camera._scope;
    view.lights = this.$lights;
    view.lightsToWorld = this.$lightsToWorld;
    multiply(spare, this.$worldToCamera, toWorld?._matrix ?? IDENTITY);
    return camera._projection(view.projection);
  }

  private $renderWorld(world: World): void {
    const camera = world._camera as Camera;
    this.$binding.aim();
    checkState(camera?._isWithin(world), "the world has no active camera in it");
    checkState(this.$binding.suits(world._background), "the background's image is not in the target's format");
    this.$place(camera, transformUp(spare, camera, world));
    this.$lights.length = 0;
    traverse(world);
    eachVisited((node, toWorld) => node instanceof Light && this.$add(node, toWorld));
    clear(world._background);
    if (this.$look(null)) drawVisited(spare);
  }
}

/** @internal The table of `getProperties`, with its names as the caller's kind of string. */
export function describeLimits<Key>(keyOf: (name: string) => Key): Hashtable<Key, Integer | JavaBoolean> {
  const table = new Hashtable<Key, Integer | JavaBoolean>();
  for (const [name, value] of Object.entries(PROPERTIES)) {
    table.put(keyOf(name), typeof value === "number" ? new Integer(value) : new JavaBoolean(value));
  }
  return table;
}

/** M3G's `World`. */

import { notNull } from "../../../java/lang/check.ts";
import type { Object3D, References } from "../object-3d.ts";
import type { Background } from "./background.ts";
import type { Camera } from "./camera.ts";
import { Group } from "./group.ts";
import type { Node } from "./node.ts";

/** The root of a whole scene, which `Graphics3D.render` draws with its own camera, lights and background. */
export class World extends Group {
  /** @internal */
  _camera: Camera | null = null;
  /** @internal */
  _background: Background | null = null;

  /** @internal */
  override _blank(): Object3D {
    return new World();
  }

  /** @internal */
  override _canHaveParent(): boolean {
    return false;
  }

  /** @internal */
  override _relink(copyOf: <Kind extends Node | null>(node: Kind) => Kind): void {
    super._relink(copyOf);
    this._camera = copyOf(this._camera);
  }

  /** @internal */
  override _listReferences(list: References): void {
    super._listReferences(list);
    list.push(this._camera, this._background);
  }

  /** Chooses the camera, which must be in this world by the time that it is drawn. */
  setActiveCamera(camera: Camera): void {
    this._camera = notNull(camera, "the camera");
  }

  /** The camera that it is seen through. */
  getActiveCamera(): Camera | null {
    return this._camera;
  }

  /** Chooses how the view is cleared. Null clears it to black. */
  setBackground(background: Background | null): void {
    this._background = background ?? null;
  }

  /** How the view is cleared. */
  getBackground(): Background | null {
    return this._background;
  }
}

/** M3G's `AnimationTrack`. */

import { checkArgument, notNull } from "../../../java/lang/check.ts";
import { oneOf } from "../checks.ts";
import { Object3D, type References } from "../object-3d.ts";
import type { AnimationController } from "./controller.ts";
import type { KeyframeSequence } from "./keyframe-sequence.ts";
import * as Property from "./property.ts";

/** Joins a keyframe sequence to the property that it animates, and to the controller that plays it. */
export class AnimationTrack extends Object3D {
  /** A node's alpha factor, or the alpha of a background, a material or a vertex buffer. */
  static readonly ALPHA = Property.ALPHA;
  /** A material's ambient colour, as three values from 0 to 1. */
  static readonly AMBIENT_COLOR = Property.AMBIENT_COLOR;
  /** The colour of a light, a background, a fog, a texture's blend or a vertex buffer. */
  static readonly COLOR = Property.COLOR;
  /** The crop of a sprite or a background: x and y, and perhaps width and height. */
  static readonly CROP = Property.CROP;
  /** A fog's density. */
  static readonly DENSITY = Property.DENSITY;
  /** A material's diffuse colour. */
  static readonly DIFFUSE_COLOR = Property.DIFFUSE_COLOR;
  /** A material's emissive colour. */
  static readonly EMISSIVE_COLOR = Property.EMISSIVE_COLOR;
  /** The far distance of a camera or a fog. */
  static readonly FAR_DISTANCE = Property.FAR_DISTANCE;
  /** A camera's field of view. */
  static readonly FIELD_OF_VIEW = Property.FIELD_OF_VIEW;
  /** A light's intensity. */
  static readonly INTENSITY = Property.INTENSITY;
  /** A morphing mesh's weights. */
  static readonly MORPH_WEIGHTS = Property.MORPH_WEIGHTS;
  /** The near distance of a camera or a fog. */
  static readonly NEAR_DISTANCE = Property.NEAR_DISTANCE;
  /** The orientation of a node or a texture, as a quaternion. */
  static readonly ORIENTATION = Property.ORIENTATION;
  /** Whether a node can be picked: 0.5 or more if so. */
  static readonly PICKABILITY = Property.PICKABILITY;
  /** The scale of a node or a texture, as one value or three. */
  static readonly SCALE = Property.SCALE;
  /** A material's shininess. */
  static readonly SHININESS = Property.SHININESS;
  /** A material's specular colour. */
  static readonly SPECULAR_COLOR = Property.SPECULAR_COLOR;
  /** A light's spot angle. */
  static readonly SPOT_ANGLE = Property.SPOT_ANGLE;
  /** A light's spot exponent. */
  static readonly SPOT_EXPONENT = Property.SPOT_EXPONENT;
  /** The translation of a node or a texture. */
  static readonly TRANSLATION = Property.TRANSLATION;
  /** Whether a node is rendered: 0.5 or more if so. */
  static readonly VISIBILITY = Property.VISIBILITY;

  /** @internal */
  readonly _sequence: KeyframeSequence;
  /** @internal */
  readonly _property: number;
  /** @internal */
  _controller: AnimationController | null = null;

  /** A track without a controller, which does nothing until it has one. */
  constructor(sequence: KeyframeSequence, property: number) {
    super();
    this._sequence = notNull(sequence, "the sequence");
    this._property = oneOf(property, Property.ALPHA, Property.VISIBILITY, "property");
    checkArgument(Property.fits(property, sequence._components), "the keyframes are the wrong size for the property");
  }

  /** @internal */
  _blank(): Object3D {
    return new AnimationTrack(this._sequence, this._property);
  }

  /** @internal */
  override _listReferences(list: References): void {
    list.push(this._sequence, this._controller);
  }

  /** Chooses what plays it. */
  setController(controller: AnimationController | null): void {
    this._controller = controller ?? null;
  }

  /** What plays it. */
  getController(): AnimationController | null {
    return this._controller;
  }

  /** Its keyframes. */
  getKeyframeSequence(): KeyframeSequence {
    return this._sequence;
  }

  /** The property that it animates. */
  getTargetProperty(): number {
    return this._property;
  }
}

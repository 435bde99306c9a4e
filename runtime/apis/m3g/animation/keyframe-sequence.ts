/** M3G's `KeyframeSequence`. */

import { checkArgument, checkIndex, notNull } from "../../../java/lang/check.ts";
import { atLeast, claim, type Floats, oneOf } from "../checks.ts";
import { newQuaternion, normalise, setQuaternion } from "../maths/quaternion.ts";
import { Object3D } from "../object-3d.ts";
import { CONSTANT, LINEAR, LOOP, SLERP, SPLINE, SQUAD, STEP } from "./sample.ts";

const unit = newQuaternion();

/** Values at points in time, and the way to get from one to the next. It needs a duration before it can be used. */
export class KeyframeSequence extends Object3D {
  /** Interpolation: in a straight line. */
  static readonly LINEAR = LINEAR;
  /** Interpolation: quaternions, at a steady speed. */
  static readonly SLERP = SLERP;
  /** Interpolation: along a Catmull-Rom spline. */
  static readonly SPLINE = SPLINE;
  /** Interpolation: quaternions, along a spline. */
  static readonly SQUAD = SQUAD;
  /** Interpolation: each value holds until the next. */
  static readonly STEP = STEP;
  /** Repeat mode: the first and last values hold for ever. */
  static readonly CONSTANT = CONSTANT;
  /** Repeat mode: it starts again after each duration. */
  static readonly LOOP = LOOP;

  /** @internal */
  readonly _interpolation: number;
  /** @internal */
  readonly _components: number;
  /** @internal */
  readonly _times: Int32Array;
  /** @internal */
  readonly _values: Float32Array;
  /** @internal */
  _repeatMode = CONSTANT;
  /** @internal */
  _duration = 0;
  /** @internal */
  _first = 0;
  /** @internal */
  _last: number;
  /** @internal Whether the times are known to be in order and within the duration. */
  _isChecked = false;

  /** A sequence of zeros. SLERP and SQUAD need four components. */
  constructor(keyframes: number, components: number, interpolation: number) {
    super();
    checkArgument(keyframes >= 1 && components >= 1, "a sequence needs a keyframe and a component");
    this._interpolation = oneOf(interpolation, LINEAR, STEP, "interpolation");
    checkArgument(components === 4 || !this.$holdsQuaternions(), "a quaternion has four components");
    claim(4 * keyframes * (components + 1));
    this._components = components | 0;
    this._times = new Int32Array(keyframes);
    this._values = new Float32Array(this._times.length * this._components);
    this._last = this._times.length - 1;
  }

  /** @internal */
  _blank(): Object3D {
    return new KeyframeSequence(this._times.length, this._components, STEP);
  }

  /** Sets a keyframe's time and value. */
  setKeyframe(index: number, time: number, value: Floats): void {
    notNull(value, "the value");
    checkIndex(index, this._times.length);
    atLeast(value, this._components);
    checkArgument(time >= 0, "a keyframe's time is negative");
    const kept = this.$holdsQuaternions()
      ? normalise(setQuaternion(unit, value[0], value[1], value[2], value[3]))
      : value;
    for (let i = 0; i < this._components; i++) this._values[index * this._components + i] = kept[i];
    this._times[index] = time;
    this._isChecked = false;
  }

  /** A keyframe's time. Its value is put in `value`, unless that is null. */
  getKeyframe(index: number, value: Floats | null): number {
    checkIndex(index, this._times.length);
    if (value) {
      atLeast(value, this._components);
      for (let i = 0; i < this._components; i++) value[i] = this._values[index * this._components + i];
    }
    return this._times[index];
  }

  /** Chooses the keyframes that count. If `last` is before `first`, they wrap round. */
  setValidRange(first: number, last: number): void {
    checkIndex(first, this._times.length);
    checkIndex(last, this._times.length);
    this._first = first | 0;
    this._last = last | 0;
    this._isChecked = false;
  }

  /** Sets its length, which no valid keyframe may be after. */
  setDuration(duration: number): void {
    checkArgument(duration > 0, "a duration must be positive");
    this._duration = duration | 0;
    this._isChecked = false;
  }

  /** Chooses CONSTANT or LOOP. */
  setRepeatMode(mode: number): void {
    this._repeatMode = oneOf(mode, CONSTANT, LOOP, "repeat mode");
  }

  /** CONSTANT or LOOP. */
  getRepeatMode(): number {
    return this._repeatMode;
  }

  /** Its length in sequence time. */
  getDuration(): number {
    return this._duration;
  }

  /** The size of a value. */
  getComponentCount(): number {
    return this._components;
  }

  /** The number of keyframes, valid or not. */
  getKeyframeCount(): number {
    return this._times.length;
  }

  /** The interpolation that it was made with. */
  getInterpolationType(): number {
    return this._interpolation;
  }

  /** The first keyframe that counts. */
  getValidRangeFirst(): number {
    return this._first;
  }

  /** The last keyframe that counts. */
  getValidRangeLast(): number {
    return this._last;
  }

  private $holdsQuaternions(): boolean {
    return this._interpolation === SLERP || this._interpolation === SQUAD;
  }
}

/** M3G's `AnimationController`. */

import { checkArgument } from "../../../java/lang/check.ts";
import { upTo } from "../checks.ts";
import { Object3D } from "../object-3d.ts";

/** Turns the world time that `animate` is given into the sequence time of its tracks, and says when they are active. */
export class AnimationController extends Object3D {
  /** @internal */
  _start = 0;
  /** @internal */
  _end = 0;
  /** @internal */
  _speed = 1;
  /** @internal */
  _weight = 1;
  private $worldTime = 0;
  private $sequenceTime = 0;

  /** @internal */
  _blank(): Object3D {
    return new AnimationController();
  }

  /** @internal */
  _position(worldTime: number): number {
    return this.$sequenceTime + this._speed * (worldTime - this.$worldTime);
  }

  /** Makes it active from `start` until just before `end`, or always if they are equal. */
  setActiveInterval(start: number, end: number): void {
    checkArgument(start <= end, "the interval starts after its end");
    this._start = start | 0;
    this._end = end | 0;
  }

  /** The world time at which it becomes active. */
  getActiveIntervalStart(): number {
    return this._start;
  }

  /** The world time at which it stops being active. */
  getActiveIntervalEnd(): number {
    return this._end;
  }

  /** Changes the speed, without a jump at `worldTime`. */
  setSpeed(speed: number, worldTime: number): void {
    this.setPosition(this._position(worldTime), worldTime);
    this._speed = speed;
  }

  /** Sequence time for each unit of world time. */
  getSpeed(): number {
    return this._speed;
  }

  /** Makes a world time fall at a sequence time. */
  setPosition(sequenceTime: number, worldTime: number): void {
    this.$sequenceTime = sequenceTime;
    this.$worldTime = worldTime | 0;
  }

  /** The sequence time at a world time. */
  getPosition(worldTime: number): number {
    return Math.fround(this._position(worldTime));
  }

  /** The world time that was last given to `setPosition` or `setSpeed`. */
  getRefWorldTime(): number {
    return this.$worldTime;
  }

  /** Sets what its tracks' values are multiplied by. Zero turns them off. */
  setWeight(weight: number): void {
    this._weight = upTo(weight, Infinity, "a weight");
  }

  /** What its tracks' values are multiplied by. */
  getWeight(): number {
    return this._weight;
  }
}

/** M3G's `Object3D`. */

import { checkArgument, checkIndex, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { SLOW_STEP, work } from "../../raster/work.ts";
import { applyTracks } from "./animation/apply-tracks.ts";
import type { AnimationTrack } from "./animation/track.ts";
import { atLeast, claim } from "./checks.ts";

/** Where an object lists what it refers to. It may add nulls. */
export type References = (Object3D | null)[];

/** What an object counts for in the heap, apart from its arrays. */
export const OBJECT_BYTES = 512;
const FOR_EVER = 0x7fffffff;

/** Anything that can be part of a 3D world. */
export abstract class Object3D extends JavaObject {
  /** @internal */
  _userId = 0;
  /** @internal */
  _userObject: unknown = null;
  /** @internal Those of one property are next to each other. */
  _tracks: AnimationTrack[] = [];

  /** @internal A new object of the API's own class, whatever its values. */
  abstract _blank(): Object3D;

  /** @internal */
  _listReferences(list: References): void {
    for (const track of this._tracks) list.push(track);
  }

  /** @internal */
  _canAnimate(_property: number): boolean {
    return false;
  }

  /** @internal Sets a property that `_canAnimate` accepts. */
  _animate(_property: number, _value: Float32Array, _components: number): void {}

  /** @internal An object of the API's own class with the same fields, and with copies of those that are arrays. */
  _copy(): this {
    const copy = this._blank();
    for (const key of Object.keys(copy)) {
      const value = Reflect.get(this, key);
      const isArray = value !== this._userObject && (Array.isArray(value) || ArrayBuffer.isView(value));
      Reflect.set(copy, key, isArray ? (value as unknown[]).slice() : value);
    }
    claim(OBJECT_BYTES);
    return copy as this;
  }

  /** Applies the animations of all that it reaches. Gives the time for which they will change nothing more. */
  animate(time: number): number {
    let validity = FOR_EVER;
    for (const pending: Object3D[] = [this]; pending.length > 0; ) {
      validity = Math.min(validity, applyTracks(visitNext(pending), time | 0));
    }
    return Math.floor(validity);
  }

  /** A copy that refers to the same objects. A node's descendants are copied too. */
  duplicate(): this {
    return this._copy();
  }

  /** This object, or the first that it reaches, with that ID. Null if there is none. */
  find(userId: number): Object3D | null {
    for (const pending: Object3D[] = [this]; pending.length > 0; ) {
      const object = visitNext(pending);
      if (object._userId === userId) return object;
    }
    return null;
  }

  /** The number of objects that it refers to directly. They are put in `references`, unless that is null. */
  getReferences(references: (Object3D | null)[] | null): number {
    const list: References = [];
    this._listReferences(list);
    const found = list.filter((object) => object);
    work.done += list.length * SLOW_STEP;
    if (references) Object.assign(atLeast(references, found.length), found);
    return found.length;
  }

  /** Sets the number that `find` looks for. */
  setUserID(userId: number): void {
    this._userId = userId | 0;
  }

  /** The number that `find` looks for. */
  getUserID(): number {
    return this._userId;
  }

  /** Attaches anything of the game's own. */
  setUserObject(userObject: unknown): void {
    this._userObject = userObject ?? null;
  }

  /** What was attached. From a file, it is a `Hashtable` of byte arrays by `Integer`, or null. */
  getUserObject(): unknown {
    return this._userObject;
  }

  /** Adds a track, which must be for a property that this object has. */
  addAnimationTrack(track: AnimationTrack): void {
    const { _property: property, _sequence: sequence } = notNull(track, "the track");
    checkArgument(this._canAnimate(property), "the object does not have the track's property");
    checkArgument(!this._tracks.includes(track), "the track has been added already");
    let at = this._tracks.length;
    for (const [i, other] of this._tracks.entries()) {
      if (other._property !== property) continue;
      checkArgument(other._sequence._components === sequence._components, "the tracks' keyframes differ in size");
      at = i + 1;
    }
    this._tracks.splice(at, 0, track);
  }

  /** One of its tracks. */
  getAnimationTrack(index: number): AnimationTrack {
    checkIndex(index, this._tracks.length);
    return this._tracks[index];
  }

  /** Removes a track, if it has it. */
  removeAnimationTrack(track: AnimationTrack | null): void {
    this._tracks = this._tracks.filter((other) => other !== track);
  }

  /** The number of its tracks. */
  getAnimationTrackCount(): number {
    return this._tracks.length;
  }
}

const listed: References = [];

/** Takes an object from a stack, and leaves its references there so that the first comes next. */
function visitNext(pending: Object3D[]): Object3D {
  const object = pending.pop() as Object3D;
  object._listReferences(listed);
  while (listed.length > 0) {
    const reference = listed.pop();
    if (reference) pending.push(reference);
  }
  work.done += 4 * SLOW_STEP;
  return object;
}

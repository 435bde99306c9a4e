/** Reads what an object inherits. That comes first in a file, before what the object's constructor needs. */

import { signed } from "../../../formats/bytes.ts";
import { Integer } from "../../../java/lang/integer.ts";
import { Hashtable } from "../../../java/util/hashtable/hashtable.ts";
import { AnimationTrack } from "../animation/track.ts";
import { claim } from "../checks.ts";
import { OBJECT_BYTES, type Object3D } from "../object-3d.ts";
import { Node } from "../scene/node.ts";
import type { Transformable } from "../transformable.ts";
import { expect, type Reader } from "./reader.ts";

/** Reads the rest of an object, and makes it. */
export type Read<Made> = (file: Reader) => Made;

/** Each track is checked against all before it, so a file must not be able to ask for any number. */
const MOST_TRACKS = 4096;

export function asObject(read: Read<Object3D>): Read<Object3D> {
  return (file) => {
    const id = file.int();
    const tracks = file.list(() => file.required(AnimationTrack));
    expect(tracks.length <= MOST_TRACKS, "an object has too many animation tracks");
    claim(OBJECT_BYTES + tracks.length * tracks.length);
    let parameters: Hashtable | null = null;
    file.list(() => {
      parameters ??= new Hashtable();
      const key = new Integer(file.int());
      const value = file.bytes(file.int());
      claim(OBJECT_BYTES + value.length);
      expect(parameters.put(key, signed(value).slice()) === null, "a user parameter is there twice");
    });
    const object = read(file);
    object.setUserID(id);
    object.setUserObject(parameters);
    for (const track of tracks) object.addAnimationTrack(track);
    return object;
  };
}

export function asTransformable(read: Read<Transformable>): Read<Object3D> {
  return asObject((file) => {
    const parts = file.boolean() ? file.floats(10) : null;
    const matrix = file.boolean() ? file.matrix() : null;
    const object = read(file);
    object.setTransform(matrix);
    if (parts) {
      object.setTranslation(parts[0], parts[1], parts[2]);
      object.setScale(parts[3], parts[4], parts[5]);
      object.setOrientation(parts[6], parts[7], parts[8], parts[9]);
    }
    return object;
  });
}

export function asNode(read: Read<Node>): Read<Object3D> {
  return asTransformable((file) => {
    const [rendering, picking, alpha, scope] = [file.boolean(), file.boolean(), file.fraction(), file.int()];
    const aim = file.boolean() && ([file.byte(), file.byte(), file.optional(Node), file.optional(Node)] as const);
    const node = read(file);
    node.setRenderingEnable(rendering);
    node.setPickingEnable(picking);
    node.setAlphaFactor(alpha);
    node.setScope(scope);
    if (aim) node.setAlignment(aim[2], aim[0], aim[3], aim[1]);
    return node;
  });
}

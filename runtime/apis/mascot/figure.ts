/** Mascot Capsule's `Figure`. */

import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { ActionTable } from "./action-table.ts";
import { type Model, readModel } from "./formats/mbac.ts";
import { bytesOf, parse } from "./load.ts";
import { MATRIX, patternAt, pose } from "./pose.ts";
import { Texture } from "./texture.ts";

/** A model whose polygons hang on bones. */
export class Figure extends JavaObject {
  /** @internal A save state keeps the file, and reads it again. Null once disposed of, as the model is. */
  _file: Uint8Array | null;
  /** @internal */
  _model: Model | null;
  /** @internal Each bone's matrix to the model's coordinates. */
  readonly _pose: Float64Array;
  /** @internal */
  _pattern = 0;
  /** @internal */
  _textures: readonly Texture[] = [];
  private $selected: Texture | null = null;

  /** Reads an MBAC from the game's file of this name, or from bytes. */
  constructor(source: string | Int8Array) {
    super();
    this._file = bytesOf(source);
    this._model = parse(readModel, this._file);
    this._pose = new Float64Array(this._model.bones.length * MATRIX);
    pose(this._pose, this._model.bones, [], 0);
  }

  /** Takes the posture and the pattern of an action at a time, which is in 65536ths of a frame. */
  setPosture(table: ActionTable, action: number, time: number): void {
    const { motions, patterns } = notNull(table, "table")._action(action);
    const bounded = Math.max(0, time | 0);
    pose(this._pose, this._model?.bones ?? [], motions, bounded);
    this._pattern = patternAt(patterns, bounded) ?? this._pattern;
  }

  /** The texture that was set alone or selected, or null. */
  getTexture(): Texture | null {
    return this.$selected;
  }

  /** Sets its texture. An array holds the textures of a model that has several, or the choices for `selectTexture`. */
  setTexture(texture: Texture | readonly Texture[]): void {
    const isOne = texture instanceof Texture;
    const textures = isOne ? [texture] : [...notNull(texture, "texture")];
    for (const each of textures) checkArgument(notNull(each, "texture")._forModel, "the texture is a sphere map");
    this._textures = textures;
    this.$selected = isOne ? texture : null;
  }

  /** How many textures have been set. */
  getNumTextures(): number {
    return this._textures.length;
  }

  /** Shows one of the textures that have been set. */
  selectTexture(index: number): void {
    checkArgument(index in this._textures, "no such texture");
    this.$selected = this._textures[index];
  }

  /** How many groups of polygons it has, counting the one that is always shown. */
  getNumPattern(): number {
    return this._model?.patternCount ?? 0;
  }

  /** Chooses the groups of polygons to show. Group n is the bit `1 << (n - 1)`, and group 0 is always shown. */
  setPattern(pattern: number): void {
    this._pattern = pattern | 0;
  }

  /** Frees its memory. From now on it draws as nothing. */
  dispose(): void {
    this._file = this._model = this.$selected = null;
    this._textures = [];
  }
}

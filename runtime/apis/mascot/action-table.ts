/** Mascot Capsule's `ActionTable`. */

import { checkArgument } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { type Action, readActions } from "./formats/mtra.ts";
import { bytesOf, parse } from "./load.ts";
import { FRAME } from "./pose.ts";

/** The animations of a figure's bones, for `Figure.setPosture`. */
export class ActionTable extends JavaObject {
  /** @internal A save state keeps the file, and reads it again. Null once disposed of. */
  _file: Uint8Array | null;
  /** @internal */
  _actions: readonly Action[];

  /** Reads an MTRA from the game's file of this name, or from bytes. */
  constructor(source: string | Int8Array) {
    super();
    this._file = bytesOf(source);
    this._actions = parse(readActions, this._file);
  }

  /** How many actions it holds. */
  getNumActions(): number {
    return this._actions.length;
  }

  /** The length of an action, in 65536ths of a frame. */
  getNumFrames(action: number): number {
    return (this._action(action).frames * FRAME) | 0;
  }

  /** The older name of `getNumActions`. */
  getNumAction(): number {
    return this.getNumActions();
  }

  /** The older name of `getNumFrames`. */
  getNumFrame(action: number): number {
    return this.getNumFrames(action);
  }

  /** Frees its memory, and leaves it with no actions. Figures keep the postures that they took from it. */
  dispose(): void {
    this._file = null;
    this._actions = [];
  }

  /** @internal */
  _action(index: number): Action {
    checkArgument(index in this._actions, "no such action");
    return this._actions[index];
  }
}

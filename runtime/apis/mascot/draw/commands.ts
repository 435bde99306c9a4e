/** Runs a command list. */

import { checkArgument } from "../../../java/lang/check.ts";
import type { Surface } from "../../../raster/surface.ts";
import { SLOW_STEP, work } from "../../../raster/work.ts";
import type { FigureLayout } from "../figure-layout.ts";
import type { Texture } from "../texture.ts";
import { Command, OPERAND } from "./codes.ts";
import { paint } from "./paint.ts";
import { addPrimitives, type Ints, sizesOf } from "./primitives.ts";
import type { Queue } from "./queue.ts";
import { scene, setAmbient, setCentre, setLight, setProjection, setToon, setView } from "./scene.ts";

/** How many words follow each command that sets something. */
const ARGUMENTS = new Map<number, number>([
  [Command.CLIP, 4],
  [Command.CENTER, 2],
  [Command.PARALLEL_SCALE, 2],
  [Command.PARALLEL_SIZE, 2],
  [Command.PERSPECTIVE_FOV, 3],
  [Command.PERSPECTIVE_WH, 4],
  [Command.AMBIENT_LIGHT, 1],
  [Command.DIRECTION_LIGHT, 4],
  [Command.THRESHOLD, 3],
]);

export function runCommands(
  queue: Queue,
  list: Ints,
  textures: readonly Texture[],
  layout: FigureLayout,
  surface: Surface,
): void {
  checkArgument((list[0] | 0) === Command.VERSION, "the command list does not start with its version");
  queue.texture = textures[0] ?? queue.texture;
  for (let at = 1; at < list.length; ) {
    const kind = list[at] & ~OPERAND;
    const operand = list[at] & OPERAND;
    const words = ARGUMENTS.get(kind) ?? 0;
    let next = at + 1 + words;
    work.done += SLOW_STEP;
    checkArgument(next <= list.length, "the command list is cut short");
    if (kind === Command.END) return;
    if (words) setFrom(kind, list, at);
    else if (kind === Command.NOP) next += operand;
    else if (kind === Command.FLUSH) paint(queue, surface);
    else if (kind === Command.ATTRIBUTE) scene.effects = operand;
    else if (kind === Command.TEXTURE_INDEX) queue.texture = chosen(textures, operand) ?? queue.texture;
    else if (kind === Command.AFFINE_INDEX) setView(chosen(layout._choices, operand) ?? layout.getAffineTrans());
    else next = addFrom(queue, list, at);
    at = next;
  }
}

/** A choice among nothing changes nothing, so that one list can serve with an array and without. */
function chosen<Choice>(choices: readonly Choice[], index: number): Choice | undefined {
  checkArgument(index < choices.length || choices.length === 0, `the command list's index ${index} is too large`);
  return choices[index];
}

function setFrom(kind: number, list: Ints, at: number): void {
  const a = list[at + 1];
  const b = list[at + 2];
  const c = list[at + 3];
  const d = list[at + 4];
  const { originX, originY } = scene;
  if (kind === Command.CLIP)
    scene.clip.copy(scene.bounds).intersect(originX + a, originY + b, originX + c, originY + d);
  else if (kind === Command.CENTER) setCentre(a, b);
  else if (kind === Command.AMBIENT_LIGHT) setAmbient(a);
  else if (kind === Command.DIRECTION_LIGHT) setLight(a, b, c, d);
  else if (kind === Command.THRESHOLD) setToon(a, b, c);
  else setProjection(list, at);
}

/** Queues the primitives whose command is at `at`, with their count in its third byte. It gives where they end. */
function addFrom(queue: Queue, list: Ints, at: number): number {
  const command = list[at];
  const count = (command >> 16) & 255;
  const starts: number[] = [];
  let end = at + 1;
  for (const size of sizesOf(command, count)) {
    starts.push(end);
    end += size;
  }
  addPrimitives(queue, command, count, [list, list, list, list], starts);
  return end;
}

/** Anchor points: which point of an image or a string is put at the position that a game gives. */

import { IllegalArgumentException } from "../../java/lang/throwable.ts";
import { Phone } from "../../kernel/phone.ts";

export const HCENTER = 1;
export const VCENTER = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const TOP = 16;
export const BOTTOM = 32;
export const BASELINE = 64;
const HORIZONTAL = LEFT | HCENTER | RIGHT;

/** How far the anchor point is from the left edge. */
export function anchorX(anchor: number, width: number): number {
  const side = anchor & HORIZONTAL;
  if (side === LEFT) return 0;
  if (side === HCENTER) return width >> 1;
  return side === RIGHT ? width : unusual(anchor, side);
}

/** How far the anchor point is from the top. Text has a `baseline` and takes no VCENTER; an image is the reverse. */
export function anchorY(anchor: number, height: number, baseline = 0): number {
  const side = anchor & ~HORIZONTAL;
  if (side === TOP) return 0;
  if (side === (baseline ? BASELINE : VCENTER)) return baseline || height >> 1;
  return side === BOTTOM ? height : unusual(anchor, side);
}

/** The spec rejects an anchor with one axis missing, but games written on lenient phones use them. */
function unusual(anchor: number, side: number): number {
  if (side !== 0) throw new IllegalArgumentException(`anchor ${anchor} is not valid here`);
  if (anchor) Phone.current.logOnce("note", "An anchor names only one axis. The other is taken as TOP or LEFT.");
  return 0;
}

/** M3G's `Node`. */

import { checkArgument, notNull } from "../../../java/lang/check.ts";
import { work } from "../../../raster/work.ts";
import { ALPHA, PICKABILITY, VISIBILITY } from "../animation/property.ts";
import { oneOf, upTo } from "../checks.ts";
import { clamp } from "../maths/scalar.ts";
import type { References } from "../object-3d.ts";
import { matrixOf, type Transform } from "../transform.ts";
import { Transformable } from "../transformable.ts";
import { align, NONE, ORIGIN, X_AXIS, Y_AXIS, Z_AXIS } from "./alignment.ts";
import { commonAncestor, NODE_WORK, transformBetween } from "./paths.ts";

/** How far the last row of a node's matrix may be from (0, 0, 0, 1), since inverting one leaves it a little off. */
const ROUNDING = 1e-6;

/** A part of a scene graph, with a coordinate system of its own. */
export abstract class Node extends Transformable {
  /** Alignment target: the axis is not aligned. */
  static readonly NONE = NONE;
  /** Alignment target: the reference's origin. */
  static readonly ORIGIN = ORIGIN;
  /** Alignment target: the reference's X axis. */
  static readonly X_AXIS = X_AXIS;
  /** Alignment target: the reference's Y axis. */
  static readonly Y_AXIS = Y_AXIS;
  /** Alignment target: the reference's Z axis. */
  static readonly Z_AXIS = Z_AXIS;

  /** @internal */
  _parent: Node | null = null;
  /** @internal A group's, or a skinned mesh's skeleton. */
  _children: Node[] = [];
  /** @internal */
  _rendering = true;
  /** @internal */
  _picking = true;
  /** @internal */
  _alphaFactor = 1;
  /** @internal */
  _scope = -1;
  /** @internal */
  _zTarget = NONE;
  /** @internal */
  _yTarget = NONE;
  /** @internal */
  _zReference: Node | null = null;
  /** @internal */
  _yReference: Node | null = null;

  /** @internal This node and its descendants, each before its children. */
  _subtree(): Node[] {
    const nodes: Node[] = [this];
    for (const node of nodes) for (const child of node._children) nodes.push(child);
    work.done += nodes.length * NODE_WORK;
    return nodes;
  }

  /** @internal A node is within itself. */
  _isWithin(ancestor: Node): boolean {
    let node: Node | null = this;
    while (node && node !== ancestor) node = node._parent;
    return node !== null;
  }

  /** @internal */
  _hasBoneWithin(_branch: Node): boolean {
    return false;
  }

  /** @internal */
  _canHaveParent(): boolean {
    return true;
  }

  /** @internal Makes a copy refer to the copies that were made with it. */
  _relink(copyOf: <Kind extends Node | null>(node: Kind) => Kind): void {
    this._parent = copyOf(this._parent);
    this._children = this._children.map(copyOf);
    this._zReference = copyOf(this._zReference);
    this._yReference = copyOf(this._yReference);
  }

  /** @internal */
  override _listReferences(list: References): void {
    super._listReferences(list);
    for (const child of this._children) list.push(child);
  }

  /** @internal */
  override _canAnimate(property: number): boolean {
    return property === ALPHA || property === PICKABILITY || property === VISIBILITY || super._canAnimate(property);
  }

  /** @internal */
  override _animate(property: number, value: Float32Array, components: number): void {
    if (property === ALPHA) this._alphaFactor = clamp(value[0], 0, 1);
    else if (property === PICKABILITY) this._picking = value[0] >= 0.5;
    else if (property === VISIBILITY) this._rendering = value[0] >= 0.5;
    else super._animate(property, value, components);
  }

  override duplicate(): this {
    const copies = new Map<Node | null, Node>(this._subtree().map((node) => [node, node._copy()]));
    const copyOf = <Kind extends Node | null>(node: Kind): Kind => (copies.get(node) ?? node) as Kind;
    for (const copy of copies.values()) copy._relink(copyOf);
    copyOf(this)._parent = null;
    return copyOf(this);
  }

  override setTransform(transform: Transform | null): void {
    const m = transform?._matrix;
    const error = m ? Math.abs(m[12]) + Math.abs(m[13]) + Math.abs(m[14]) + Math.abs(m[15] - 1) : 0;
    checkArgument(!(error > ROUNDING), "the last row of a node's matrix must be (0, 0, 0, 1)");
    super.setTransform(transform);
  }

  /** Shows or hides it and its descendants. */
  setRenderingEnable(enable: boolean): void {
    this._rendering = enable;
  }

  /** Its own flag, whatever its ancestors' are. */
  isRenderingEnabled(): boolean {
    return this._rendering;
  }

  /** Lets it and its descendants be picked, or not. */
  setPickingEnable(enable: boolean): void {
    this._picking = enable;
  }

  /** Its own flag, whatever its ancestors' are. */
  isPickingEnabled(): boolean {
    return this._picking;
  }

  /** Sets its mask. A camera, a light or a pick reaches only the nodes that share a bit with it. */
  setScope(scope: number): void {
    this._scope = scope | 0;
  }

  /** Its mask, which starts as -1. */
  getScope(): number {
    return this._scope;
  }

  /** Sets what the alpha of it and its descendants is multiplied by. */
  setAlphaFactor(factor: number): void {
    this._alphaFactor = upTo(factor, 1, "an alpha factor");
  }

  /** Its own factor, from 0 to 1. */
  getAlphaFactor(): number {
    return this._alphaFactor;
  }

  /** The group or skinned mesh that holds it. */
  getParent(): Node | null {
    return this._parent;
  }

  /** Finds the transform from its coordinates to another node's. Gives false if they are in different graphs. */
  getTransformTo(target: Node, transform: Transform): boolean {
    return transformBetween(matrixOf(transform), this, notNull(target, "the target"));
  }

  /** Turns it and its descendants as `setAlignment` asked. `reference` stands for each null that was given there. */
  align(reference: Node | null): void {
    checkArgument(!reference || commonAncestor(this, reference) !== null, "the reference is in another scene graph");
    for (const node of this._subtree()) align(node, reference ?? this);
  }

  /** Says what `align` points its Z axis at, and then its Y axis as nearly as it can. */
  setAlignment(zReference: Node | null, zTarget: number, yReference: Node | null, yTarget: number): void {
    oneOf(zTarget, NONE, Z_AXIS, "target");
    oneOf(yTarget, NONE, Z_AXIS, "target");
    checkArgument(zReference !== yReference || zTarget !== yTarget || zTarget === NONE, "both axes have one target");
    checkArgument(zReference !== this && yReference !== this, "a node cannot be aligned to itself");
    this._zReference = zReference;
    this._zTarget = zTarget;
    this._yReference = yReference;
    this._yTarget = yTarget;
  }

  /** The target of its Y_AXIS or Z_AXIS. */
  getAlignmentTarget(axis: number): number {
    return oneOf(axis, Y_AXIS, Z_AXIS, "axis") === Y_AXIS ? this._yTarget : this._zTarget;
  }

  /** The reference of its Y_AXIS or Z_AXIS. */
  getAlignmentReference(axis: number): Node | null {
    return oneOf(axis, Y_AXIS, Z_AXIS, "axis") === Y_AXIS ? this._yReference : this._zReference;
  }
}

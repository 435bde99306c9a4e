/** What the translation of one method writes to: its pieces of code, its constants and the places where it resumes. */

import type { ConstantPool } from "../classfile/constant-pool.ts";
import { KINDS, type Kind } from "../classfile/descriptor.ts";
import type { GameClass } from "../linker/game-class.ts";
import type { Loader } from "../linker/loader.ts";
import { cpu } from "../machine/cpu.ts";
import type { Method } from "../machine/members.ts";
import { nullPointer } from "../machine/types.ts";
import { Operands, resultOf, type Value, variable } from "./operands.ts";
import type { Place, Site } from "./places.ts";
import type { Piece } from "./structure.ts";

export class Writer extends Operands {
  readonly method: Method;
  readonly pool: ConstantPool;
  readonly loader: Loader;
  /** What the code refers to. Names and strings of the class file reach it only as these, or quoted as JSON. */
  readonly constants = new Map<unknown, string>();
  /** The temporaries that hold something while the method waits. */
  readonly kept = new Set<string>();
  /** The pieces of the present block. Code goes to the last. */
  pieces: Piece[] = [];
  /** The places where it pauses, by the piece at which it goes on. */
  readonly sites = new Map<number, Site>();
  /** The offset of the present instruction. */
  offset = 0;
  /** Which handlers cover the present block. 0 is none. */
  region = 0;
  /** Whether the present block is of a quiet loop, whose fuel is in the variable `fuel`. */
  isQuiet = false;
  hasQuietLoops = false;
  resumable = false;
  callsSuspending = false;
  #ids = 0;

  constructor(method: Method) {
    super();
    const owner = method.owner as GameClass;
    this.method = method;
    this.pool = owner.file.pool;
    this.loader = owner.loader;
  }

  get cpu(): string {
    return this.use(cpu);
  }

  /** The statements that take the fuel into a quiet loop, and that hand it back if the present block is of one. */
  get takeFuel(): string {
    return `fuel=${this.cpu}.fuel|0;`;
  }

  get giveFuel(): string {
    return this.isQuiet ? `${this.cpu}.fuel=fuel;` : "";
  }

  newPiece(): Piece {
    return { parts: [], id: this.#ids++, isEntry: false };
  }

  emit(part: Piece["parts"][number]): void {
    this.pieces[this.pieces.length - 1].parts.push(part);
  }

  /** The name by which the code knows a value. */
  use(value: unknown): string {
    if (!this.constants.has(value)) this.constants.set(value, `k${this.constants.size}`);
    return this.constants.get(value) as string;
  }

  call(helper: unknown, ...args: string[]): string {
    return `${this.use(helper)}(${args.join()})`;
  }

  object(value: unknown): Value {
    return { kind: "A", code: this.use(value), reads: [], simple: true, isObject: true };
  }

  local(kind: Kind, slot: number): Value {
    this.variables.add(kind + slot);
    return variable(kind + slot);
  }

  /** A statement that throws. JavaScript's `throw` is slow, so a method's own handlers are reached by a jump. */
  raise(throwable: string): string {
    return this.region > 0 ? `{${this.giveFuel}e=${throwable};break T}` : `{${this.giveFuel}throw ${throwable}}`;
  }

  raiseIf(condition: string, throwable: string): void {
    this.emit(`if(${condition})${this.raise(throwable)}`);
  }

  popObject(): Value {
    return this.checkNotNull(this.popSimple("A"));
  }

  checkNotNull(object: Value): Value {
    if (this.isNonNull(object)) return object;
    this.raiseIf(`${object.code}===null`, this.call(nullPointer));
    this.nonNull.add(object.code);
    return object;
  }

  /** Spends fuel at the start of the present piece. If there is none, the method pauses and later starts it again. */
  spend(at: Place["at"], fuel: number, orIf = ""): void {
    const left = this.isQuiet ? `fuel=fuel-${fuel}|0` : `${this.cpu}.fuel-=${fuel}`;
    // It pauses only if the fuel was gone before, so that a pass dearer than a whole slice still runs.
    this.emit(`if((${left})<-${fuel}${orIf && `||${orIf}`})${this.#pauseAt(at)}`);
  }

  /** Follows a call that may have begun to unwind. The method then pauses, and later goes on from here. */
  allowPause(at: Place["at"]): void {
    // Resuming sets every result variable, so none may still hold an earlier result.
    for (const result of KINDS.map(resultOf)) this.protect(result);
    this.nonNull.delete(resultOf("A"));
    if (this.isEntry(at)) this.passOn(0);
    const next = this.newPiece();
    this.emit(`if(${this.cpu}.unwinding)${this.#pauseAt(at, next)}`);
    this.emit({ to: next });
    this.pieces.push(next);
  }

  /** Whether a frame from a save state comes in here. Its operands then have to be in plain variables. */
  isEntry(at: Place["at"]): boolean {
    return this.method.entry?.at === at && this.method.entry.offset === this.offset;
  }

  /** Lets a frame go on at the start of a piece. */
  admit(at: Place["at"], piece = this.pieces[this.pieces.length - 1]): void {
    for (const { reads } of this.stack) for (const name of reads) this.kept.add(name);
    this.sites.set(piece.id, { at, offset: this.offset, stack: [...this.stack], region: this.region });
    piece.isEntry = this.resumable = true;
  }

  #pauseAt(at: Place["at"], piece = this.pieces[this.pieces.length - 1]): string {
    this.admit(at, piece);
    return `{${this.giveFuel}pc=${piece.id};break U}`;
  }
}

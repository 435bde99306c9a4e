/**
 * Checks the classes of the references that a method uses. The compiler checks only the kinds of values, so damaged code
 * can use one object as another and fail in JavaScript. This runs after such a failure, and so costs sound code nothing.
 */
import { FormatError } from "../../formats/format-error.ts";
import type { Throwable } from "../../java/lang/throwable.ts";
import type { Code } from "../classfile/class-file.ts";
import { isWide, kindOf, parseSignature } from "../classfile/descriptor.ts";
import type { Instruction } from "../classfile/instructions.ts";
import * as Op from "../classfile/opcodes.ts";
import type { GameClass } from "../linker/game-class.ts";
import { running } from "../linker/loader.ts";
import { Unresolved } from "../linker/unresolved.ts";
import type { Method } from "../machine/members.ts";
import { PRIMITIVE_ARRAYS } from "../machine/types.ts";
import { asUnresolved } from "./blocks.ts";
import { analyseFlow, type Block } from "./flow.ts";

/** The descriptors that a slot may hold. One that awaits its constructor is `?`, where it was made, and its descriptor. */
type Slot = readonly string[];

interface State {
  readonly stack: Slot[];
  readonly locals: Slot[];
}

/** Null or a number, about which there is nothing to check. */
const NOTHING: Slot = [];
const OBJECT = "Ljava/lang/Object;";
const THROWABLE = "Ljava/lang/Throwable;";
const ELEMENTS = ["I", "J", "F", "D", "L[", "BZ", "C", "S"];
/** The slots that each instruction from `iadd` to `if_acmpne` pops and pushes, as pairs of digits. */
const EFFECTS = [
  "21 42 21 42 ".repeat(5), // Arithmetic.
  "11 22 11 22 ", // Negation.
  "21 32 ".repeat(3), // Shifts.
  "21 42 ".repeat(3), // Bitwise operations.
  "00 12 11 12 21 21 22 11 12 12 21 22 21 11 11 11 ", // `iinc` and conversions.
  "41 21 21 41 41 ", // Comparisons.
  "10 ".repeat(6),
  "20 ".repeat(8),
].flatMap((family) => family.trim().split(" "));

/** The VerifyError of the first method that has run and is damaged. Null if all are sound. */
export function findDamage(): Throwable | null {
  for (const method of running().loader.compiled) {
    try {
      new Verifier(method).run();
    } catch (error) {
      return asUnresolved(error, method.label).throwable();
    }
  }
  return null;
}

const descriptorOf = (name: string): string => (name[0] === "[" ? name : `L${name};`);
const slotsOf = (type: string): Slot[] =>
  isWide(kindOf(type)) ? [NOTHING, NOTHING] : [type.length > 1 ? [type] : NOTHING];

class Verifier {
  readonly #method: Method;
  readonly #owner: GameClass;
  readonly #starts = new Map<Block, State>();
  readonly #queue = new Set<Block>();
  #state: State = { stack: [], locals: [] };

  constructor(method: Method) {
    this.#method = method;
    this.#owner = method.owner as GameClass;
  }

  run(): void {
    const { info, name, isStatic, signature } = this.#method;
    const self = `${name === "<init>" ? "?" : ""}${descriptorOf(this.#owner.name)}`;
    const locals = [...(isStatic ? [] : [[self]]), ...signature.parameters.flatMap(slotsOf)];
    const { blocks } = analyseFlow(info?.code as Code);
    this.#merge(blocks[0], { stack: [], locals });
    for (const block of this.#queue) {
      this.#queue.delete(block);
      const start = this.#starts.get(block) as State;
      const state = { stack: [...start.stack], locals: [...start.locals] };
      this.#state = state;
      for (const instruction of block.instructions) {
        for (const { type, block: handler } of block.catches) {
          this.#merge(handler, { stack: [[type ? descriptorOf(type) : THROWABLE]], locals: state.locals });
        }
        this.#step(instruction);
      }
      const { op, operand } = block.instructions[block.instructions.length - 1];
      // Each call of a subroutine goes on with its own locals, which are not those of the other calls.
      if (op === Op.JSR) {
        this.#merge(block.successors[0], { stack: [...state.stack, NOTHING], locals: state.locals });
        const back = blocks.find(({ pc }) => pc === operand);
        if (back) this.#merge(back, state);
      } else if (op !== Op.RET) for (const next of block.successors) this.#merge(next, state);
    }
  }

  #merge(block: Block, { stack, locals }: State): void {
    const start = this.#starts.get(block) ?? { stack: [], locals: [] };
    let grew = !this.#starts.has(block);
    const join = (into: Slot[], from: readonly Slot[]): void => {
      from.forEach((slot = NOTHING, i) => {
        const known = into[i] ?? NOTHING;
        into[i] = [...new Set([...known, ...slot])];
        grew ||= into[i].length > known.length;
      });
    };
    join(start.stack, stack);
    join(start.locals, locals);
    this.#starts.set(block, start);
    if (grew) this.#queue.add(block);
  }

  #take(count: number): Slot[] {
    const { stack } = this.#state;
    return stack.splice(Math.max(0, stack.length - count));
  }

  #push(type: string): void {
    if (type) this.#state.stack.push(...slotsOf(type));
  }

  /** Pops a value that must be a `wanted`. An absent class fits anything, since nothing can have it. */
  #pop(wanted: string): void {
    const find = (type: string): unknown => this.#owner.loader.find(type[0] === "[" ? type : type.slice(1, -1));
    for (const type of this.#take(slotsOf(wanted).length)[0] ?? NOTHING) {
      if (type[0] === "?") throw new FormatError("it uses an object before its constructor has run");
      const [from, to] = [find(type), find(wanted)] as (GameClass | Unresolved)[];
      if (from instanceof Unresolved || to instanceof Unresolved || from.isSubtypeOf(to)) continue;
      throw new FormatError(`it uses a ${type} as a ${wanted}`);
    }
  }

  /** Pops an array whose elements' descriptor starts with one of `letters`, and returns what those may be. */
  #popArray(letters = "BCDFIJSZL["): Slot {
    const types = this.#take(1)[0] ?? NOTHING;
    const wrong = types.find((type) => type[0] !== "[" || !letters.includes(type[1]));
    if (wrong) throw new FormatError(`it uses a ${wrong} as another kind of array`);
    return types.map((type) => type.slice(1));
  }

  #step(instruction: Instruction): void {
    const { op, operand } = instruction;
    const { stack, locals } = this.#state;
    const typeAfter = (first: number): string => ["I", "J", "F", "D", OBJECT][op - first] ?? "I";
    if (op === Op.NOP || (op >= Op.GOTO && op <= Op.RET)) return;
    if (op === Op.LDC) {
      const { kind } = this.#owner.file.pool.constant(operand);
      this.#push({ string: "Ljava/lang/String;", class: "Ljava/lang/Class;" }[kind as string] ?? kind);
    } else if (op < Op.LDC)
      this.#push([Op.LCONST_0, Op.DCONST_0].some((first) => op === first || op === first + 1) ? "J" : "I");
    else if (op < Op.ALOAD) this.#push(typeAfter(Op.ILOAD));
    else if (op === Op.ALOAD) stack.push(locals[operand] ?? NOTHING);
    else if (op <= Op.SALOAD) {
      this.#take(1);
      const elements = this.#popArray(ELEMENTS[op - Op.IALOAD]);
      stack.push(...(typeAfter(Op.IALOAD) === OBJECT ? [elements] : slotsOf(typeAfter(Op.IALOAD))));
    } else if (op < Op.ASTORE) this.#pop(typeAfter(Op.ISTORE));
    else if (op === Op.ASTORE) locals[operand] = this.#take(1)[0] ?? NOTHING;
    else if (op <= Op.SASTORE) {
      this.#pop(typeAfter(Op.IASTORE));
      this.#take(1);
      this.#popArray(ELEMENTS[op - Op.IASTORE]);
    } else if (op <= Op.POP2) this.#take(op - Op.POP + 1);
    else if (op <= Op.SWAP) {
      const top = this.#take(op !== Op.SWAP && op - Op.DUP >= 3 ? 2 : 1);
      stack.push(...top, ...this.#take(op === Op.SWAP ? 1 : (op - Op.DUP) % 3), ...(op === Op.SWAP ? [] : top));
    } else if (op < Op.GOTO) {
      const [pops, pushes] = EFFECTS[op - Op.IADD];
      this.#take(Number(pops));
      stack.push(...new Array(Number(pushes)).fill(NOTHING));
    } else if (op === Op.LOOKUPSWITCH || op >= Op.IFNULL) this.#take(1);
    else if (op < Op.RETURN) this.#pop(this.#method.signature.result || "I");
    else if (op === Op.RETURN) {
      if (locals[0]?.some((type) => type.startsWith("?L"))) throw new FormatError("it calls no other constructor");
    } else if (op <= Op.INVOKEINTERFACE) this.#useMember(instruction);
    else this.#useClass(instruction);
  }

  #useMember({ op, operand }: Instruction): void {
    const { owner, name, descriptor } = this.#owner.file.pool.member(operand, op > Op.PUTFIELD);
    const isPut = op === Op.PUTSTATIC || op === Op.PUTFIELD;
    const asField = isPut ? { parameters: [descriptor], result: "" } : { parameters: [], result: descriptor };
    const { parameters, result } = op > Op.PUTFIELD ? parseSignature(descriptor) : asField;
    for (const type of [...parameters].reverse()) this.#pop(type);
    const { stack } = this.#state;
    if (name === "<init>") this.#construct(owner);
    // An inner class's constructor stores the outer object before it calls its superclass's.
    else if (op === Op.PUTFIELD && stack[stack.length - 1]?.[0] === `?L${owner};`) this.#take(1);
    else if (op > Op.PUTSTATIC && op !== Op.INVOKESTATIC) {
      this.#pop(descriptorOf(op === Op.INVOKESPECIAL ? this.#owner.name : owner));
    }
    this.#push(result);
  }

  #construct(owner: string): void {
    const { stack, locals } = this.#state;
    for (const blank of this.#take(1)[0] ?? NOTHING) {
      const type = blank.replace(/^\?\d*/, "");
      const isSuper = blank.startsWith("?L") && owner === this.#owner.parent?.name;
      if (type === blank || (type !== descriptorOf(owner) && !isSuper))
        throw new FormatError("it calls the wrong constructor");
      for (const slots of [stack, locals]) {
        slots.forEach((slot = NOTHING, i) => {
          slots[i] = slot.map((other) => (other === blank ? type : other));
        });
      }
    }
  }

  #useClass({ op, pc, operand, count }: Instruction): void {
    const named = (): string => descriptorOf(this.#owner.file.pool.className(operand));
    if (op === Op.NEW) this.#push(`?${pc}${named()}`);
    else if (op === Op.ATHROW) this.#pop(THROWABLE);
    else if (op === Op.ARRAYLENGTH) {
      this.#popArray();
      this.#push("I");
    } else if (op <= Op.ANEWARRAY || op === Op.MULTIANEWARRAY) {
      this.#take(count || 1);
      const element = op === Op.NEWARRAY ? Object.keys(PRIMITIVE_ARRAYS)[operand - Op.FIRST_ARRAY_TYPE] : named();
      this.#push(count ? element : `[${element}`);
    } else {
      this.#pop(OBJECT);
      if (op <= Op.INSTANCEOF) this.#push(op === Op.CHECKCAST ? named() : "I");
    }
  }
}

/**
 * Follows whole numbers through a suite's code, just far enough to see what it compares key codes with and what it
 * passes to drawing calls. Order is ignored: a variable has every value that is ever stored in it.
 */
import { type ClassFile, type MemberInfo, STATIC } from "../../jvm/classfile/class-file.ts";
import { parseSignature } from "../../jvm/classfile/descriptor.ts";
import { type Instruction, isInvoke } from "../../jvm/classfile/instructions.ts";
import * as Op from "../../jvm/classfile/opcodes.ts";

/** A constant, the name of a field or of a local, or null for anything else. */
export type Value = number | string | null;

export interface Call {
  readonly name: string;
  readonly args: readonly Value[];
}

const GETFIELD = Op.PUTFIELD - 1;
const IF_ICMPNE = Op.IF_ICMPEQ + 1;
const FIRST_SLOTS = [1, 2];
const KEY_CALLBACK = /^key(Pressed|Released|Repeated)\(I\)V$/;

export class Values {
  readonly calls: Call[] = [];
  /** The two sides of each test for equality, a switch's among them. */
  readonly comparisons: [Value, Value][] = [];
  /** What is stored in each variable. */
  readonly #stores = new Map<string, Set<Value>>();
  /** Where each variable is copied to. */
  readonly #copies = new Map<string, string[]>();
  readonly #keyParameters: string[] = [];

  /** Takes in one method. */
  add(
    { name: owner, parent, interfaces, pool }: ClassFile,
    method: MemberInfo,
    instructions: readonly Instruction[],
  ): void {
    const here = `${owner}.${method.name}${method.descriptor}`;
    if (KEY_CALLBACK.test(method.name + method.descriptor) && !(method.flags & STATIC)) {
      this.#keyParameters.push(`${here}1`);
    }
    // A call names the supertype's method, and runs this one.
    for (const supertype of method.flags & STATIC ? [] : [parent, ...interfaces]) {
      for (const slot of FIRST_SLOTS)
        this.#store(here + slot, `${supertype}.${method.name}${method.descriptor}${slot}`);
    }
    // Only the top of the stack is known: what the simple instructions since the last other one have pushed.
    let stack: Value[] = [];
    const pop = (): Value => stack.pop() ?? null;
    const field = (index: number): string => {
      const member = pool.member(index, false);
      return `${member.owner}.${member.name}:${member.descriptor}`;
    };
    for (const { op, operand, keys, targets } of instructions) {
      if (op === Op.SIPUSH) stack.push(operand);
      else if (op === Op.ILOAD || op === Op.ALOAD) stack.push(here + operand);
      else if (op === Op.GETSTATIC) stack.push(field(operand));
      else if (op === GETFIELD) stack.splice(-1, 1, field(operand));
      else {
        if (op === Op.ISTORE) this.#store(here + operand, pop());
        else if (op === Op.IINC) this.#store(here + operand, null);
        else if (op === Op.PUTSTATIC || op === Op.PUTFIELD) this.#store(field(operand), pop());
        else if (op === Op.IF_ICMPEQ || op === IF_ICMPNE) this.comparisons.push([pop(), pop()]);
        else if (op === Op.LOOKUPSWITCH) {
          const tested = pop();
          // A table's gaps lead to its default.
          const cases = keys.filter((_, i) => targets[i] !== targets[keys.length]);
          for (const key of cases) this.comparisons.push([tested, key]);
        } else if (isInvoke(op)) {
          const { owner: target, name, descriptor } = pool.member(operand, true);
          const types = parseSignature(descriptor).parameters;
          const args = types.map(pop).reverse();
          let slot = Number(op !== Op.INVOKESTATIC);
          types.forEach((type, i) => {
            if (type === "I") this.#store(`${target}.${name}${descriptor}${slot}`, args[i]);
            slot += type === "J" || type === "D" ? 2 : 1;
          });
          this.calls.push({ name, args });
        }
        stack = [];
      }
    }
  }

  /** The constants that a value may be. */
  constants(value: Value): number[] {
    const stored = typeof value === "string" ? [...(this.#stores.get(value) ?? [])] : [value];
    return stored.filter((one) => typeof one === "number");
  }

  /** The constant that a value always is, if there is one. */
  constant(value: Value): number | undefined {
    return typeof value === "string" && this.#stores.get(value)?.size !== 1 ? undefined : this.constants(value)[0];
  }

  /** The variables that the code of a key reaches. */
  keyVariables(): Set<Value> {
    const reached = new Set(this.#keyParameters);
    for (const variable of reached) for (const copy of this.#copies.get(variable) ?? []) reached.add(copy);
    return reached;
  }

  #store(variable: string, value: Value): void {
    const stored = this.#stores.get(variable) ?? new Set();
    if (stored.has(value)) return;
    this.#stores.set(variable, stored.add(value));
    if (typeof value !== "string") return;
    if (!this.#copies.get(value)?.push(variable)) this.#copies.set(value, [variable]);
  }
}

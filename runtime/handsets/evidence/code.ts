/** What a suite's classes tell of its phone: the makers that it needs, the key codes that it knows, the areas that it paints. */
import { FormatError } from "../../formats/format-error.ts";
import { type ClassFile, parseClass } from "../../jvm/classfile/class-file.ts";
import { decode, type Instruction, isInvoke } from "../../jvm/classfile/instructions.ts";
import { ILOAD, ISTORE, LDC, POP, SIPUSH } from "../../jvm/classfile/opcodes.ts";
import { MakerUses } from "./makers.ts";
import { type CountedSize, tally } from "./sizes.ts";
import { Values } from "./values.ts";

export interface CodeEvidence {
  /** The makers whose classes it uses with no fallback. */
  readonly makers: readonly string[];
  /** The key codes that it compares with. */
  readonly keyCodes: readonly number[];
  /** Whether it makes use of game actions, by which the joystick works whatever its codes. */
  readonly readsActions: boolean;
  /** The rectangles that it fills or clips to from the origin. */
  readonly areas: readonly CountedSize[];
  /** How often its code has each of 176, 208, 240 and 320. */
  readonly sides: readonly number[];
  /** Whether it asks for the whole screen, by MIDP's call or by Nokia's class. */
  readonly fullScreen: boolean;
  /** Whether its strings have Chinese or Japanese in them. */
  readonly ideographs: boolean;
}

const SIDES = [176, 208, 240, 320];
/** No maker's code lies outside these, and -1 is compared with for many another reason. */
const LOWEST_CODE = -255;
const HIGHEST_CODE = 57;
const AREA_CALLS = /^(fillRect|setClip|clipRect)$/;
const ACTION_CALLS = /^(getGameAction|getKeyCode|getKeyStates|getKeyName)$/;
const IDEOGRAPHS = /[\u3040-\u9fff]{2}/;
const FULL_CANVAS = "com/nokia/mid/ui/FullCanvas";

export class CodeReader {
  readonly #values = new Values();
  readonly #makers = new MakerUses();
  readonly #sides = SIDES.map(() => 0);
  #ideographs = false;
  #readsActions = false;

  /** Takes in a class file. A damaged one tells as much as can be read of it. */
  add(bytes: Uint8Array): void {
    try {
      const file = parseClass(bytes);
      this.#makers.addClass(file);
      for (const method of file.methods) {
        if (!method.code) continue;
        const instructions = decode(method.code);
        this.#values.add(file, method, instructions);
        this.#makers.addMethod(file, method.code, instructions);
        this.#readsActions ||= readsActions(file, instructions);
        for (const { op, operand } of instructions) {
          if (op === SIPUSH && SIDES.includes(operand)) this.#sides[SIDES.indexOf(operand)]++;
          if (op === LDC) this.#ideographs ||= IDEOGRAPHS.test(String(file.pool.constant(operand).value));
        }
      }
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  }

  /** `mainClasses` are the manifest's, with slashes. */
  result(mainClasses: readonly string[]): CodeEvidence {
    const reached = this.#makers.reached(mainClasses);
    return {
      makers: this.#makers.needed(reached),
      keyCodes: this.#keyCodes(),
      readsActions: this.#readsActions,
      areas: this.#areas(),
      sides: this.#sides,
      fullScreen: reached.has(FULL_CANVAS) || this.#values.calls.some(({ name }) => name === "setFullScreenMode"),
      ideographs: this.#ideographs,
    };
  }

  /** A key's way through the code is easily lost, so a negative constant counts whatever it is compared with. */
  #keyCodes(): number[] {
    const values = this.#values;
    const keys = values.keyVariables();
    const codes = new Set<number>();
    for (const pair of values.comparisons) {
      pair.forEach((value, side) => {
        if (keys.has(pair[1 - side])) for (const code of values.constants(value)) codes.add(code);
        else if (typeof value === "number" && value < -1) codes.add(value);
      });
    }
    return [...codes].filter((code) => code >= LOWEST_CODE && code <= HIGHEST_CODE).sort((a, b) => a - b);
  }

  #areas(): CountedSize[] {
    const values = this.#values;
    const rectangles = values.calls
      .filter(({ name }) => AREA_CALLS.test(name))
      .map(({ args }) => args.map((value) => values.constant(value) ?? Number.NaN));
    return tally(rectangles.filter(([x, y]) => x === 0 && y === 0).map(([, , width, height]) => ({ width, height })));
  }
}

/** Some games ask for a key's action out of habit, and never look at the answer. */
function readsActions({ pool }: ClassFile, instructions: readonly Instruction[]): boolean {
  const loaded = new Set(instructions.filter(({ op }) => op === ILOAD).map(({ operand }) => operand));
  return instructions.some(({ op, operand }, index) => {
    if (!isInvoke(op) || !ACTION_CALLS.test(pool.member(operand, true).name)) return false;
    const next = instructions[index + 1];
    return next?.op === ISTORE ? loaded.has(next.operand) : next?.op !== POP;
  });
}

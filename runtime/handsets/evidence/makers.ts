/** Finds the makers whose own classes a suite uses with nothing to fall back on. */
import type { ClassFile, Code, Handler } from "../../jvm/classfile/class-file.ts";
import { type Instruction, isInvoke } from "../../jvm/classfile/instructions.ts";
import * as Op from "../../jvm/classfile/opcodes.ts";

/** A class file spells a class's name with slashes, and a string with dots. */
const MAKERS = /^(?:com[./](nokia|siemens|samsung|motorola)|mmpp)[./]/;
/** Sending a text is asked for by the player, and its failure is reported. Every other use of an API is taken for vital. */
const MESSAGING = /\/(SMS?|Call)$/;
/** The name of a class, for `Class.forName`, or the one system property by which games told a Siemens.
 * The name of a player's control is for `getControl`, and asks after nothing. */
const PROBE = /^(mmpp|com\.\w+\.[a-z]+)\.(?!.*\.control\.|.*IMEI$)([a-z_\d]+\.)*[A-Z]\w*$|^com\.siemens\.OSVersion$/;
const CATCHES_ABSENCE = /^java\/lang\/(Throwable|Error|LinkageError|NoClassDefFoundError)$/;
/** A `try` of more bytes than this is a game's last resort, around its whole loop, and no plan for an absent class. */
const MAX_FALLBACK_BYTES = 160;
const MIDLET = "javax/microedition/midlet/MIDlet";

function makerOf(name: string): string | null {
  const match = MAKERS.exec(name);
  return match && (match[1] ?? "lg");
}

function isFallback({ start, end, type }: Handler): boolean {
  return end - start <= MAX_FALLBACK_BYTES && CATCHES_ABSENCE.test(type ?? "");
}

export class MakerUses {
  /** The classes that each class uses outside any fallback. */
  readonly #uses = new Map<string, Set<string>>();
  readonly #midlets: string[] = [];
  /** The makers that the suite asks after by name, with `Class.forName` or `System.getProperty`. */
  readonly #probed = new Set<string | null>();

  addClass({ name, parent, interfaces }: ClassFile): void {
    this.#uses.set(name, new Set([parent, ...interfaces]));
    if (parent === MIDLET) this.#midlets.push(name);
  }

  addMethod({ name, pool }: ClassFile, code: Code, instructions: readonly Instruction[]): void {
    const fallbacks = code.handlers.filter(isFallback);
    for (const { op, operand, pc } of instructions) {
      const text = op === Op.LDC ? String(pool.constant(operand).value) : "";
      if (PROBE.test(text)) this.#probed.add(makerOf(text));
      if (op < Op.GETSTATIC || op > Op.NEW || fallbacks.some(({ start, end }) => pc >= start && pc < end)) continue;
      this.#uses.get(name)?.add(op === Op.NEW ? pool.className(operand) : pool.member(operand, isInvoke(op)).owner);
    }
  }

  /** The classes, its own and the phone's, that a run reaches from the MIDlet without a fallback on the way. */
  reached(mainClasses: readonly string[]): Set<string> {
    const reached = new Set([...this.#midlets, ...mainClasses]);
    for (const name of reached) for (const used of this.#uses.get(name) ?? []) reached.add(used);
    return reached;
  }

  /** The makers of those classes, but for any that the suite first asks after. */
  needed(reached: ReadonlySet<string>): string[] {
    const makers = [...reached].filter((name) => !this.#uses.has(name) && !MESSAGING.test(name)).map(makerOf);
    return [...new Set(makers)].filter((maker): maker is string => maker !== null && !this.#probed.has(maker)).sort();
  }
}

/** javax.microedition.lcdui.Command. */
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import type { Callback } from "../../kernel/task.ts";
import type { Displayable } from "./displayable.ts";

/** Told when the player chooses a command. */
export interface CommandListener {
  /** Called on the event thread, with the command and the screen that it was on. */
  commandAction(command: Command, displayable: Displayable): Callback;
}

/** An action on a soft key or in the Options menu. BACK, CANCEL, STOP and EXIT go to the right soft key. */
export class Command extends JavaObject {
  /** Acts on the screen as a whole. */
  static readonly SCREEN = 1;
  /** Returns to the screen before. */
  static readonly BACK = 2;
  /** Says no to what the screen asks. */
  static readonly CANCEL = 3;
  /** Says yes to what the screen asks. */
  static readonly OK = 4;
  /** Asks for help. */
  static readonly HELP = 5;
  /** Stops work that is under way. */
  static readonly STOP = 6;
  /** Leaves the game. The listener still has to call `notifyDestroyed`. */
  static readonly EXIT = 7;
  /** Acts on the item or element that has the focus. */
  static readonly ITEM = 8;

  private readonly $label: string;
  private readonly $longLabel: string | null;
  private readonly $type: number;
  private readonly $priority: number;

  /** A lower `priority` comes earlier in the menu. */
  constructor(label: string, type: number, priority: number);
  constructor(label: string, longLabel: string | null, type: number, priority: number);
  constructor(label: string, ...rest: [number, number] | [string | null, number, number]) {
    super();
    this.$label = notNull(label, "label");
    [this.$longLabel, this.$type, this.$priority] = rest.length === 3 ? rest : [null, ...rest];
    checkArgument(this.$type >= Command.SCREEN && this.$type <= Command.ITEM, "Unknown command type");
  }

  /** The label of the soft key. */
  getLabel(): string {
    return this.$label;
  }

  /** The label in the Options menu, or null if it is the short one. */
  getLongLabel(): string | null {
    return this.$longLabel;
  }

  /** One of the constants from SCREEN to ITEM. */
  getCommandType(): number {
    return this.$type;
  }

  /** The priority given to the constructor. */
  getPriority(): number {
    return this.$priority;
  }
}

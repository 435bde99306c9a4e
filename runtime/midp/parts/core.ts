/** The part that every game gets: threads and time, MIDlet, Canvas and its drawing, alerts and records. */
export { Random } from "../../kernel/random.ts";
export { type Printer, System } from "../../kernel/system.ts";
export type { Callback, Runnable, Task } from "../../kernel/task.ts";
export { Thread } from "../../kernel/thread.ts";
export {
  ArithmeticException,
  ArrayIndexOutOfBoundsException,
  Exception,
  IllegalArgumentException,
  IllegalStateException,
  IllegalThreadStateException,
  IndexOutOfBoundsException,
  InterruptedException,
  IOException,
  NullPointerException,
  OutOfMemoryError,
  RuntimeException,
  SecurityException,
  StringIndexOutOfBoundsException,
  Throwable,
} from "../../kernel/throwable.ts";
export { Alert } from "../lcdui/alert.ts";
export { AlertType } from "../lcdui/alert-type.ts";
export { Canvas } from "../lcdui/canvas.ts";
export { Command, type CommandListener } from "../lcdui/command.ts";
export { Display } from "../lcdui/display.ts";
export { Displayable } from "../lcdui/displayable.ts";
export { Font } from "../lcdui/font.ts";
export { Graphics } from "../lcdui/graphics.ts";
export { Image } from "../lcdui/image.ts";
export { Screen } from "../lcdui/screen.ts";
export { Ticker } from "../lcdui/ticker.ts";
export { Manager } from "../media/manager.ts";
export { ConnectionNotFoundException, MIDlet, MIDletStateChangeException } from "../midlet/midlet.ts";
export { FullCanvas } from "../nokia/full-canvas.ts";
export * from "../rms/index.ts";

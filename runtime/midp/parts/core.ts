/** The part that every game gets: threads and time, MIDlet, Canvas and its drawing, alerts and records. */

export { FullCanvas } from "../../apis/nokia/full-canvas.ts";
export { type Printer, System } from "../../java/lang/system.ts";
export { Thread } from "../../java/lang/thread.ts";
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
} from "../../java/lang/throwable.ts";
export { Random } from "../../java/util/random.ts";
export type { InputDevice } from "../../kernel/host.ts";
export type { Callback, Runnable, Task } from "../../kernel/task.ts";
export { Alert } from "../lcdui/alert.ts";
export { AlertType } from "../lcdui/alert-type.ts";
export { Canvas } from "../lcdui/canvas.ts";
export { Command, type CommandListener } from "../lcdui/command.ts";
export { Device } from "../lcdui/device.ts";
export { Display } from "../lcdui/display.ts";
export { Displayable } from "../lcdui/displayable.ts";
export { Font } from "../lcdui/font.ts";
export { Graphics } from "../lcdui/graphics.ts";
export { Image } from "../lcdui/image.ts";
export { Screen } from "../lcdui/screen.ts";
export { Ticker } from "../lcdui/ticker.ts";
export { Manager } from "../media/manager.ts";
export { ConnectionNotFoundException, MIDlet, MIDletStateChangeException } from "../midlet/midlet.ts";
export * from "../rms/index.ts";

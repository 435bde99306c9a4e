/** The part that every game gets: threads and time, MIDlet, Canvas and its drawing, alerts and records. */

export { FullCanvas } from "../apis/nokia/full-canvas.ts";
export { type Printer, System } from "../java/lang/system.ts";
export { Thread } from "../java/lang/thread.ts";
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
} from "../java/lang/throwable.ts";
export { Random } from "../java/util/random.ts";
export type { InputDevice } from "../kernel/host.ts";
export type { Callback, Runnable, Task } from "../kernel/task.ts";
export { Alert } from "../midp/lcdui/alert.ts";
export { AlertType } from "../midp/lcdui/alert-type.ts";
export { Canvas } from "../midp/lcdui/canvas.ts";
export { Command, type CommandListener } from "../midp/lcdui/command.ts";
export { Device } from "../midp/lcdui/device.ts";
export { Display } from "../midp/lcdui/display.ts";
export { Displayable } from "../midp/lcdui/displayable.ts";
export { Font } from "../midp/lcdui/font.ts";
export { Graphics } from "../midp/lcdui/graphics.ts";
export { Image } from "../midp/lcdui/image.ts";
export { Screen } from "../midp/lcdui/screen.ts";
export { Ticker } from "../midp/lcdui/ticker.ts";
export { Manager } from "../midp/media/manager.ts";
export { ConnectionNotFoundException, MIDlet, MIDletStateChangeException } from "../midp/midlet/midlet.ts";
export * from "../midp/rms/index.ts";

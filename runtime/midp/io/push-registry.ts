/** javax.microedition.io.PushRegistry, on a phone that never starts a game by itself. */
import { checkArgument } from "../../java/lang/check.ts";
import { ClassNotFoundException } from "../../java/lang/exceptions.ts";
import { Phone } from "../../kernel/phone.ts";
import { ConnectionNotFoundException } from "../midlet/midlet.ts";

/** Nothing can be registered, so nothing is ever found. */
export class PushRegistry {
  /** Checks its arguments, and throws ConnectionNotFoundException. */
  static registerConnection(url: string | null, midlet: string | null, filter: string | null): void {
    checkArgument(!!url?.includes(":") && !!filter, "A connection needs an address and a filter");
    checkMidlet(midlet);
    throw new ConnectionNotFoundException(`The phone cannot listen on ${url}`);
  }

  /** Throws ConnectionNotFoundException, or ClassNotFoundException if the manifest has no such MIDlet. */
  static registerAlarm(midlet: string | null, _time: number): number {
    checkMidlet(midlet);
    throw new ConnectionNotFoundException("The phone cannot start a game at a set time");
  }

  /** Always false. */
  static unregisterConnection(_url: string | null): boolean {
    return false;
  }

  /** Always empty. */
  static listConnections(_available: boolean): string[] {
    return [];
  }

  /** Always null. */
  static getFilter(_url: string | null): string | null {
    return null;
  }

  /** Always null. */
  static getMIDlet(_url: string | null): string | null {
    return null;
  }
}

/** Only a class that a `MIDlet-n` line names could be started. The first number that is missing ends the list. */
function checkMidlet(name: string | null): void {
  for (let n = 1; ; n++) {
    const line = Phone.current.bundle.property(`MIDlet-${n}`);
    if (line === null) throw new ClassNotFoundException(`${name} is not a MIDlet of this suite`);
    if (line.slice(line.lastIndexOf(",") + 1).trim() === name) return;
  }
}

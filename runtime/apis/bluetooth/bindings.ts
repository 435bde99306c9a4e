/** The members of javax.bluetooth that take or give Java's own values: exact longs, and strings as objects. */
import { constructOn } from "../../java/lang/object.ts";
import { intern, JavaString } from "../../jvm/bindings/java/string.ts";
import { block, cpu, settle } from "../../jvm/machine/cpu.ts";
import { initThrowable } from "../../jvm/machine/throwing.ts";
import { andThen, call } from "../../kernel/routine.ts";
import { DataElement } from "./data-element.ts";
import type { DiscoveryAgent } from "./discovery-agent.ts";
import { type BluetoothConnectionException, checkFault } from "./exceptions.ts";
import type { UUID } from "./uuid.ts";

export const DATA_ELEMENT = {
  "<init>(IJ)"(this: DataElement, type: number, low: number, high: number): void {
    constructOn(this, DataElement, [{ type, content: [low, high] }]);
  },
  "<init>(I<Object>)"(this: DataElement, type: number, value: unknown): void {
    constructOn(this, DataElement, [type, value instanceof JavaString ? value.text : value]);
  },
  "getLong()J"(this: DataElement): number {
    const [low, high] = this._halves();
    cpu.high = high;
    return low;
  },
  "getValue()<Object>"(this: DataElement): unknown {
    return asJava(this.getValue());
  },
};

export const SELECT_SERVICE = "selectService(<UUID>IZ)<String>";

export const DISCOVERY_AGENT = {
  [SELECT_SERVICE](this: DiscoveryAgent, uuid: UUID | null, security: number, master: number): unknown {
    settle();
    return block(andThen(this.selectService(uuid, security, master !== 0), call(null, asJava)));
  },
};

function initFault(this: BluetoothConnectionException, status: number, message: JavaString | null): void {
  checkFault(status);
  initThrowable(this, message?.text ?? null);
  this.status = status;
}

export const CONNECTION_EXCEPTION = {
  "<init>(I)"(this: BluetoothConnectionException, status: number): void {
    initFault.call(this, status, null);
  },
  "<init>(I<String>)": initFault,
};

export function asJava(value: unknown): unknown {
  return typeof value === "string" ? intern(value) : value;
}

/** The members of javax.bluetooth that take or give Java's own values: exact longs, and strings as objects. */
import { checkArgument } from "../../java/lang/check.ts";
import { constructOn } from "../../java/lang/object.ts";
import { intern, JavaString } from "../../jvm/bindings/java/string.ts";
import { block, cpu, settle } from "../../jvm/machine/cpu.ts";
import { initThrowable } from "../../jvm/machine/throwing.ts";
import { andThen, call } from "../../kernel/routine.ts";
import { DataElement } from "./data-element.ts";
import type { DiscoveryAgent } from "./discovery-agent.ts";
import { type BluetoothConnectionException, FAULTS } from "./exceptions.ts";
import { UUID } from "./uuid.ts";
import { isBytes, isLong, isSequence, isText, TYPES, type Value } from "./values.ts";

/** `isKind` says whether this constructor makes that type at all. */
function construct(element: DataElement, isKind: boolean, type: number, content: Value["content"]): void {
  checkArgument(isKind, `The value does not fit the type ${type}`);
  constructOn(element, DataElement, [{ type, content }]);
}

export const DATA_ELEMENT = {
  "<init>(I)"(this: DataElement, type: number): void {
    construct(this, type === TYPES.NULL || isSequence(type), type, isSequence(type) ? [] : null);
  },
  "<init>(Z)"(this: DataElement, value: number): void {
    construct(this, true, TYPES.BOOL, value !== 0);
  },
  "<init>(IJ)"(this: DataElement, type: number, low: number, high: number): void {
    construct(this, isLong(type), type, [low, high]);
  },
  "<init>(I<Object>)"(this: DataElement, type: number, value: unknown): void {
    if (value instanceof JavaString) construct(this, isText(type), type, value.text);
    else if (value instanceof UUID) construct(this, type === TYPES.UUID, type, value._digits);
    else
      construct(
        this,
        value instanceof Int8Array && isBytes(type),
        type,
        value instanceof Int8Array ? [...value] : null,
      );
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
  checkArgument(status >= FAULTS.UNKNOWN_PSM && status <= FAULTS.UNACCEPTABLE_PARAMS, `${status} is no such fault`);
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

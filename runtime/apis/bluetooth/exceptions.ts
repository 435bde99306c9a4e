/** The exceptions of javax.bluetooth. */
import { IOException } from "../../java/lang/throwable.ts";

/** The radio is too busy for a request. */
export class BluetoothStateException extends IOException {
  static override _className = "javax.bluetooth.BluetoothStateException";
}

/** A service's record cannot be published. */
export class ServiceRegistrationException extends IOException {
  static override _className = "javax.bluetooth.ServiceRegistrationException";
}

/** Why a connection could not be made. */
export const FAULTS = {
  UNKNOWN_PSM: 1,
  SECURITY_BLOCK: 2,
  NO_RESOURCES: 3,
  FAILED_NOINFO: 4,
  TIMEOUT: 5,
  UNACCEPTABLE_PARAMS: 6,
} as const;

/** A connection could not be made. */
export class BluetoothConnectionException extends IOException {
  static override _className = "javax.bluetooth.BluetoothConnectionException";
  declare status: number;

  /** One of `FAULTS`. */
  getStatus(): number {
    return this.status;
  }
}

export function checkConnection(valid: unknown, fault: keyof typeof FAULTS, problem: string): asserts valid {
  if (!valid) throw Object.assign(new BluetoothConnectionException(problem), { status: FAULTS[fault] });
}

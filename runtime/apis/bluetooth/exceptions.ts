/** The exceptions of javax.bluetooth. */
import { checkArgument } from "../../java/lang/check.ts";
import { IOException } from "../../java/lang/throwable.ts";

/** The radio is too busy for a request. */
export class BluetoothStateException extends IOException {
  /** @internal */
  static override _className = "javax.bluetooth.BluetoothStateException";
}

/** A service's record cannot be published. */
export class ServiceRegistrationException extends IOException {
  /** @internal */
  static override _className = "javax.bluetooth.ServiceRegistrationException";
}

/** A connection could not be made. */
export class BluetoothConnectionException extends IOException {
  /** @internal */
  static override _className = "javax.bluetooth.BluetoothConnectionException";
  /** The other phone has no such L2CAP service. */
  static readonly UNKNOWN_PSM = 1;
  /** The two ends want different security. */
  static readonly SECURITY_BLOCK = 2;
  /** Too many connections or services are open. */
  static readonly NO_RESOURCES = 3;
  /** No reason is known. */
  static readonly FAILED_NOINFO = 4;
  /** The other phone did not answer. */
  static readonly TIMEOUT = 5;
  /** The address's parameters cannot be met. */
  static readonly UNACCEPTABLE_PARAMS = 6;

  /** @internal */
  declare status: number;

  /** `status` is one of the class's constants. */
  constructor(status: number, message: string | null = null) {
    super(message);
    checkFault(status);
    this.status = status;
  }

  /** One of the class's constants. */
  getStatus(): number {
    return this.status;
  }
}

type Fault = Extract<keyof typeof BluetoothConnectionException, Uppercase<string>>;

export function checkFault(status: number): void {
  const { UNKNOWN_PSM, UNACCEPTABLE_PARAMS } = BluetoothConnectionException;
  checkArgument(status >= UNKNOWN_PSM && status <= UNACCEPTABLE_PARAMS, `${status} is no such fault`);
}

export function checkConnection(valid: unknown, fault: Fault, problem: string): asserts valid {
  if (!valid) throw new BluetoothConnectionException(BluetoothConnectionException[fault], problem);
}

/** javax.microedition.pki.CertificateException. The phone never throws one, but a game may catch or make one. */
import { IOException } from "../../java/lang/throwable.ts";
import { initThrowable } from "../machine/throwing.ts";
import type { Reference } from "../machine/types.ts";
import type { JavaString } from "./java/string.ts";

const CERTIFICATE_FAULTS = `BAD_EXTENSIONS CERTIFICATE_CHAIN_TOO_LONG EXPIRED UNAUTHORIZED_INTERMEDIATE_CA
  MISSING_SIGNATURE NOT_YET_VALID SITENAME_MISMATCH UNRECOGNIZED_ISSUER UNSUPPORTED_SIGALG INAPPROPRIATE_KEY_USAGE
  BROKEN_CHAIN ROOT_CA_EXPIRED UNSUPPORTED_PUBLIC_KEY_TYPE VERIFICATION_FAILED`.split(/\s+/);

export const CERTIFICATE_CONSTANTS = Object.fromEntries(CERTIFICATE_FAULTS.map((name, i) => [name, i + 1]));

export class CertificateException extends IOException {
  static override _className = "javax.microedition.pki.CertificateException";
  declare certificate: Reference | null;
  declare reason: number;

  "<init>(<Certificate>B)"(certificate: Reference | null, reason: number): void {
    Object.assign(initThrowable(this, CERTIFICATE_FAULTS[reason - 1] ?? null), { certificate, reason });
  }

  "<init>(<String><Certificate>B)"(message: JavaString | null, certificate: Reference | null, reason: number): void {
    Object.assign(initThrowable(this, message?.text ?? null), { certificate, reason });
  }

  "getCertificate()<Certificate>"(): Reference | null {
    return this.certificate;
  }

  "getReason()B"(): number {
    return this.reason;
  }
}

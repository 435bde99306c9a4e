/** What the makers' classes for calls and text messages share. This phone has no network, so nothing is ever sent. */
import { checkArgument } from "../../java/lang/check.ts";

export const NO_NETWORK = "This phone has no network";

export function checkNumber(number: string | null): void {
  checkArgument(/^\+?[\d*#]+$/.test(number ?? ""), `${number} is not a phone number`);
}

/** Checks that a suite can start, and reads from it what the menu shows. */
import { cartridgePhone } from "../../formats/cartridge-phone.ts";
import { FormatError } from "../../formats/format-error.ts";
import type { Suite } from "../../formats/suite.ts";
import type { NewEntry } from "../../hosts/browser/storage/library-changes.ts";
import { checkSuite } from "../../jvm/main-class.ts";
import { menuIcon } from "../files/icon.ts";

/** Throws a FormatError for a suite that cannot be used. */
export function describe(suite: Suite): NewEntry {
  const { vendor, name, version } = suite;
  const common = { vendor, name, version, icon: menuIcon(suite) };
  if (suite.kind === "cart") {
    const parts = suite.property("Candybar-Parts")?.match(/\S+/g) ?? [];
    return { ...common, midlets: [name], parts, packedFor: cartridgePhone(suite) };
  }
  checkMainClasses(suite);
  return { ...common, midlets: suite.midlets.map((midlet) => midlet.name), parts: ["jvm"] };
}

/** One MIDlet that can start is enough. Otherwise this throws what is wrong with the first. */
function checkMainClasses(suite: Suite): void {
  for (let midlet = suite.midlets.length; midlet > 1; midlet--) {
    try {
      checkSuite(suite, midlet);
      return;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
    }
  }
  checkSuite(suite);
}

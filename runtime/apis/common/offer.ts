/** How an API's part gives cartridges what its descriptor gives a `.jar`. */
import { addedProperties } from "../../java/lang/system.ts";
import { addedSchemes, type Opener } from "../../midp/io/schemes.ts";

/** What a game reaches by a string, and not by a class. */
export interface Offer {
  /** Only this maker's handsets have them, since games probe for them to learn where they are. */
  readonly maker?: string;
  /** For `Connector.open`, in lower case. */
  readonly schemes?: Readonly<Record<string, Opener>>;
  /** For `System.getProperty`. */
  readonly properties: Readonly<Record<string, string>>;
}

export function offer(part: string, { maker, schemes = {}, properties }: Offer): void {
  addedSchemes.set(part, { maker, values: schemes });
  addedProperties.set(part, { maker, values: properties });
}

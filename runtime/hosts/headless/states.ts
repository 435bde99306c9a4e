/** Save states in Node, with the records of every API. */
import "./jvm.ts";
import { JAR_PARTS } from "./parts.ts";

export { fingerprintStores, readStateHeader } from "../../state/header.ts";
export { States } from "../../state/states.ts";
export { adoptStores, storesOf } from "../../state/stores.ts";

for (const [name, load] of Object.entries(JAR_PARTS)) if (name.startsWith("state-")) await load();

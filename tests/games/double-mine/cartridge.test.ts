import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { pack } from "../../../runtime/tools/pack/pack.ts";

test("the cartridge keeps to its 19 KiB share of what loads before the first frame", async () => {
  expect(gzipSync(await pack("games/double-mine")).length).toBeLessThanOrEqual(19 * 1024);
});

import { expect, test } from "vitest";
import { openSuite } from "../../../runtime/formats/suite.ts";
import { pack } from "../../../runtime/tools/pack/pack.ts";
import { MANIFEST, workspace } from "../../support/cli.ts";

test.each([
  ['import { Sprite as S } from "candybar"; export default S;', "game"],
  ['export { Sprite as default } from "candybar";', "game"],
  ['import * as api from "candybar"; export default api.Sprite;', "game"],
  ['import { Canvas } from "candybar"; export default (own) => [Canvas, own.Sprite];', ""],
  ['import { Canvas, Sprite } from "candybar"; export default Canvas;', ""],
  ['import { UUID } from "candybar"; export default UUID;', "bluetooth"],
  ['import { Connector } from "candybar"; export default () => Connector.open("http://a/file:");', "java-connections"],
  [
    'import { Connector } from "candybar"; export default (a) => Connector.open("FILE:///" + a);',
    "files java-connections",
  ],
  [
    'import { Connector } from "candybar"; export default () => Connector.open("sms://1");',
    "java-connections messaging",
  ],
  ['import { System } from "candybar"; export default () => System.getProperty("bluetooth.api.version");', "bluetooth"],
  ['import { System } from "candybar"; export default () => [System.getProperty("constructor"), "sms://1"];', ""],
  ['"use checked arrays"; export default (a, i) => a[i];', "java-language"],
])("`%s` needs the parts %j", async (source, parts) => {
  const bytes = await pack(workspace({ "MANIFEST.MF": MANIFEST, "main.ts": source }).path());
  expect(openSuite(bytes).property("Candybar-Parts")).toBe(parts);
});

/** Fits a readable script for a browser's debugger: a source map inside it, and loops that say when they hang. */
import { type ESTree, parseSync, Visitor } from "rolldown/utils";
import { HANG_HOOK } from "../../hosts/browser/debugging.ts";
import { HANG_MS } from "../../hosts/headless/watchdog.ts";
import { PROLOGUE_LINES } from "./trace.ts";

const TURN = "--$turns>0||$lookForHang();";

/**
 * Every loop counts its turns, and now and then this looks at the clock. A microtask runs only once the game has
 * returned. A long gap counts for little, since it may have been spent at a breakpoint.
 */
const LOOKOUT = `
var $turns, $stride, $busyMs, $lookedAt;
function $lookForHang() {
  const now = performance.now();
  const gap = now - $lookedAt;
  if ($busyMs === undefined) {
    $busyMs = 0;
    Promise.resolve().then(() => { $busyMs = undefined; });
  } else if (($busyMs += Math.min(gap, 250)) > ${HANG_MS}) {
    $busyMs = -Infinity;
    const frames = new Error().stack.split("\\n").filter((line) => /main.js:/.test(line));
    globalThis.${HANG_HOOK}?.(frames.slice(1).join("\\n"));
  }
  $turns = $stride = gap < 2 ? Math.min(2 * $stride, 512) : 16;
  $lookedAt = now;
}`;

/** No line moves, so `mapJson` still holds for the result. */
export function debuggable(code: string, mapJson: string): string {
  const map = JSON.parse(mapJson);
  const placed = { ...map, sourceRoot: "game:///", mappings: ";".repeat(PROLOGUE_LINES) + map.mappings };
  const base64 = Buffer.from(JSON.stringify(placed)).toString("base64");
  // The name is in two pieces, or tools would take this line for this file's own map.
  return `${countTurns(code)}${LOOKOUT}\n//# source${"MappingURL"}=data:application/json;base64,${base64}`;
}

function countTurns(code: string): string {
  const insertions: [at: number, text: string][] = [];
  const count = ({ body }: { body: ESTree.Statement }): void => {
    if (body.type === "BlockStatement") insertions.push([body.start + 1, TURN]);
    else insertions.push([body.start, `{${TURN}`], [body.end, "}"]);
  };
  new Visitor({
    DoWhileStatement: count,
    ForInStatement: count,
    ForOfStatement: count,
    ForStatement: count,
    WhileStatement: count,
  }).visit(parseSync("main.js", code).program);
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(([at, text], index) => text + code.slice(at, insertions[index + 1]?.[0]));
  return code.slice(0, insertions[0]?.[0]) + pieces.join("");
}

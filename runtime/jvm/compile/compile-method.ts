/**
 * Compiles a method to a JavaScript function. One that can neither wait nor catch is plain code. The fullest form is:
 *
 *     function (parameters, depth, frame) {
 *       if (frame) { restore pc and the variables }
 *       U: for (;;) {
 *         T: try { body; to pause, set pc and break U } catch (error) { e = caught(error) }
 *         switch (region) { to catch e, set pc and continue }
 *         throw e;
 *       }
 *       saveFrame(method, pc, variables);
 *     }
 */

import { Throwable } from "../../java/lang/throwable.ts";
import { type Code, SYNCHRONIZED } from "../classfile/class-file.ts";
import { isWide, type Kind, kindOf } from "../classfile/descriptor.ts";
import * as Op from "../classfile/opcodes.ts";
import { isAtomic } from "../machine/cpu.ts";
import { saveFrame } from "../machine/frames.ts";
import { generate } from "../machine/generate.ts";
import type { Callable, Method } from "../machine/members.ts";
import { caught, functionName, spareOverflow } from "../machine/throwing.ts";
import { asUnresolved, Blocks } from "./blocks.ts";
import { lock, unlock } from "./calls.ts";
import { analyseFlow, type Flow } from "./flow.ts";
import { resultOf } from "./operands.ts";
import { findQuietLoops } from "./quiet-loops.ts";
import { layOut } from "./structure.ts";
import { Writer } from "./writer.ts";

/** At this depth of calls the stack is moved into saved frames, so that its limit is the same in every engine. */
const MAX_DEPTH = 400;

export function compileMethod(method: Method): Callable {
  const w = new Writer(method);
  let flow: Flow;
  try {
    flow = analyseFlow(method.info?.code as Code);
  } catch (error) {
    return asUnresolved(error, method.label).thrower();
  }
  w.loader.compiled.push(method);
  const parameters = nameParameters(method);
  const { body, regions } = translateBody(w, flow);
  const locals = [...w.variables].filter((name) => !parameters.includes(name));
  const declarations = locals.flatMap(withHigh).map((name) => {
    const initial = name === "A0" && !method.isStatic ? "this" : name[0] === "A" ? "null" : 0;
    // Only what may be saved or read before it is assigned needs a first value.
    return isTemporary(name) && !w.resumable ? name : `${name}=${initial}`;
  });
  const names = [...parameters.flatMap(withHigh), ...(w.resumable ? ["depth", "frame"] : [])];
  const head = `function ${functionName(method.label)}(${names}){let ${["pc=0", ...(w.hasQuietLoops ? ["fuel=0"] : []), ...declarations]};`;
  return generate(`${head}${wrap(w, body, regions, [...parameters, ...locals])}}`, w.constants);
}

function nameParameters(method: Method): string[] {
  let slot = method.isStatic ? 0 : 1;
  return method.signature.parameters.map(kindOf).map((kind) => {
    slot += isWide(kind) ? 2 : 1;
    return kind + (slot - (isWide(kind) ? 2 : 1));
  });
}

function withHigh(name: string): string[] {
  return name[0] === "J" ? [name, `${name}h`] : [name];
}

function isTemporary(name: string): boolean {
  return name[1] === "t";
}

function translateBody(w: Writer, { blocks, cost }: Flow): { body: string; regions: ReadonlyMap<string, number> } {
  const keepsThis =
    !w.method.isStatic &&
    !blocks.some(({ instructions }) => instructions.some(({ op, operand }) => op === Op.ASTORE && operand === 0));
  const neverNull = keepsThis ? ["A0"] : [];
  const quiet = findQuietLoops(blocks);
  const translator = new Blocks(w, neverNull, quiet);
  w.hasQuietLoops = quiet.size > 0;
  const [first, toll, rest] = [w.newPiece(), w.newPiece(), w.newPiece()];
  const prologue = [rest];
  w.pieces = prologue;
  w.nonNull = new Set(neverNull);
  if (w.method.flags & SYNCHRONIZED) lock(w);
  w.emit(translator.jumpTo(blocks[0], []));
  const pieces = translator.translateAll(blocks);

  // Every cycle of calls is made of methods like this one, so recursion spends fuel as a loop does.
  w.pieces = [toll];
  w.stack = [];
  w.offset = w.region = 0;
  w.isQuiet = false;
  if (w.callsSuspending) w.spend("entry", cost, `depth>${MAX_DEPTH}&&!${w.call(isAtomic)}`);
  else if (w.isEntry("entry")) w.admit("entry");
  return { body: layOut([first, toll, ...prologue, ...pieces]), regions: translator.regions };
}

/** Surrounds the body with what catching and resuming need. */
function wrap(w: Writer, body: string, regions: ReadonlyMap<string, number>, variables: readonly string[]): string {
  const { catches } = w.method;
  let code = `{${body}}`;
  if (catches) {
    const cases = [...regions].map(([clauses, region]) => (region ? `case ${region}:${clauses}break;` : ""));
    const rethrow = w.resumable ? "if(e)break T;" : "";
    const handle = `switch(region){${cases.join("")}}${unlock(w)}throw e`;
    code = `for(;;e=null){T:try{${rethrow}${body}}catch(error){${receive(w)}}${handle}}`;
  }
  const prefix = catches ? "let region=0,e=null;" : "";
  if (!w.resumable) return prefix + code;

  const results = variables.filter((name) => name === resultOf(name[0] as Kind));
  const saved = variables
    .filter((name) => !results.includes(name) && (!isTemporary(name) || w.kept.has(name)))
    .flatMap(withHigh);
  const restore = [
    w.hasQuietLoops ? w.takeFuel : "",
    ...saved.map((name, i) => restored(name, `values[${i}]`)),
    ...results.map((name) => restored(name, name[0] === "A" ? "frame.reference" : "frame.number")),
    results.includes(resultOf("J")) ? restored(`${resultOf("J")}h`, "frame.high") : "",
    catches ? `region=values[${saved.length}];e=frame.thrown;` : "",
  ];
  w.method.layout = { saved: [...saved, ...(catches ? ["region"] : [])], sites: w.sites, constants: w.constants };
  const save = w.call(saveFrame, w.use(w.method), "pc", `[${w.method.layout.saved}]`);
  const { result } = w.method.signature;
  const placeholder = result && (kindOf(result) === "A" ? "null" : 0);
  return `${prefix}if(frame){pc=frame.site|0;const values=frame.values;${restore.join("")}}U:${code}${save};return ${placeholder}`;
}

/** Puts what was thrown in `e`. With the stack so full that even this call overflows it, handlers must still run. */
function receive(w: Writer): string {
  const convert = `try{e=${w.call(caught, "e")}}catch(again){if(again===e)throw e;e=${w.use(spareOverflow())}}`;
  return `e=error;if(!(e instanceof ${w.use(Throwable)}))${convert}`;
}

/** The conversion tells the engine that a restored variable is still a number of its kind. */
function restored(name: string, source: string): string {
  if (name[0] === "A") return `${name}=${source};`;
  return "IJ".includes(name[0]) ? `${name}=${source}|0;` : `${name}=+${source};`;
}

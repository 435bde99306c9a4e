/** Translates Java sources to TypeScript. This is the order of the passes. */
import { format } from "oxfmt";
import { FormatError } from "../../formats/format-error.ts";
import { analyse } from "./analysis/knowledge.ts";
import type { Api } from "./model/api.ts";
import { type Library, makerOf } from "./model/library.ts";
import type { Program } from "./model/tree.ts";
import { type GameClass, isGame, isMidlet } from "./model/types.ts";
import { nodesOf } from "./model/walk.ts";
import { printProgram } from "./print/files.ts";
import { programOf, type Resolved, resolveSources } from "./resolve/program.ts";
import { INVALID } from "./syntax/parse.ts";
import { describe, type Remark, type Source } from "./syntax/source.ts";

export interface Request {
  readonly sources: readonly Source[];
  readonly api: Api;
  readonly library: Library;
  readonly resources: ReadonlySet<string>;
  /** The class that the manifest lists, and which of the sources' MIDlets to take if there is no such class. */
  readonly midlet: { readonly className?: string; readonly count: number };
  readonly trustsCounters: boolean;
}

export interface Translation {
  /** By path. */
  readonly files: ReadonlyMap<string, string>;
  readonly midlet: string;
  /** The other MIDlets that are in the sources. */
  readonly others: readonly string[];
  readonly classCount: number;
  /** Those whose APIs it uses. */
  readonly makers: readonly string[];
  /** Where the port may differ from Java, each as `file:line: message`. */
  readonly notes: readonly string[];
  /** Why a file that the game does not use was left out, in the same form. */
  readonly omissions: readonly string[];
}

const MOST_REFUSALS = 40;

/** Throws a FormatError with a line for each place that cannot be translated. */
export async function translate(request: Request): Promise<Translation> {
  const omissions: Remark[] = [];
  const { className, count } = request.midlet;
  let { sources } = request;
  for (;;) {
    const resolved = resolveSources(sources, request.api);
    const midlets = resolved.classes.filter((type) => isMidlet(type) && !type.modifiers.has("abstract"));
    const named = (name: string): boolean => name.toLowerCase() === className?.toLowerCase();
    const midlet =
      midlets.find(({ fullName }) => named(fullName)) ?? midlets.find(({ name }) => named(name)) ?? midlets[count - 1];
    if (!midlet)
      throw refusal(resolved.refusals, `There is no MIDlet${count > 1 ? ` ${count}` : ""} among the sources.`);

    const program = programOf(resolved.classes);
    const printed = resolved.refusals.length > 0 ? null : printProgram(analyse({ ...request, program }), midlet);
    const refusals = printed?.refusals ?? resolved.refusals;
    if (printed && refusals.length === 0) {
      return {
        files: new Map(await Promise.all([...printed.files].map(formatFile))),
        midlet: midlet.fullName,
        others: midlets.filter((each) => each !== midlet).map(({ fullName }) => fullName),
        makers: makersUsedBy(program),
        classCount: resolved.classes.length,
        notes: inOrder(printed.notes),
        omissions: inOrder(omissions),
      };
    }
    // A project often holds tools and leftovers that never were part of the game.
    const used = filesUsedBy(midlet, resolved);
    // A refusal with no message may only follow from a name in one of those, and is looked at again without them.
    const stated = refusals.filter(({ message }) => message);
    if (stated.length === 0 || stated.some(({ at }) => used.has(at.source.path))) {
      const mayMatter = ({ at }: Remark): boolean =>
        used.has(at.source.path) || !resolved.classes.some((it) => it.at.source === at.source);
      throw refusal([...omissions, ...refusals.filter(mayMatter)]);
    }
    const faulty = new Map(stated.toReversed().map((each) => [each.at.source, each]));
    omissions.push(...faulty.values());
    sources = sources.filter((source) => !faulty.has(source));
  }
}

function filesUsedBy(midlet: GameClass, { uses }: Resolved): Set<string> {
  const used = new Set([midlet.at.source.path]);
  for (const path of used) for (const type of uses.get(path) ?? []) used.add(type.at.source.path);
  return used;
}

function makersUsedBy({ routines }: Program): string[] {
  const owners = routines.flatMap(nodesOf).flatMap((node) => ("method" in node ? node.method.owner : []));
  return [...new Set(owners.flatMap((owner) => (isGame(owner) ? [] : (makerOf(owner) ?? []))))];
}

function inOrder(remarks: readonly Remark[]): string[] {
  const sorted = remarks.toSorted(
    (a, b) => a.at.source.path.localeCompare(b.at.source.path, "en") || a.at.from - b.at.from,
  );
  return [...new Set(sorted.filter(({ message }) => message).map(describe))];
}

function refusal(refusals: readonly Remark[], ...last: string[]): FormatError {
  // One missing class may be named on a hundred lines of a file.
  const firsts = new Map(refusals.toReversed().map((each) => [`${each.at.source.path} ${each.message}`, each]));
  // The classes of a file that cannot be parsed are missing wherever they are named, which says nothing more.
  const faults = refusals.filter(({ message }) => message.startsWith(INVALID));
  const lines = inOrder(faults.length > 0 ? faults : [...firsts.values()]);
  const more = lines.length > MOST_REFUSALS ? [`There are ${lines.length - MOST_REFUSALS} more.`] : [];
  return new FormatError([...lines.slice(0, MOST_REFUSALS), ...more, ...(faults.length > 0 ? [] : last)].join("\n"));
}

async function formatFile([path, text]: [string, string]): Promise<[string, string]> {
  const { code, errors } = await format(path, text, { printWidth: 120 });
  if (errors.length > 0)
    throw new Error(`The translator printed ${path} wrongly: ${errors[0].codeframe ?? errors[0].message}`);
  return [path, code];
}

/** Runs the analyses, each after those that it needs. */
import type { Api } from "../model/api.ts";
import type { Library } from "../model/library.ts";
import type { Program } from "../model/tree.ts";
import type { Field, Variable } from "../model/types.ts";
import { assignedIn, nodesOf, symbolOf } from "../model/walk.ts";
import { Access } from "./access.ts";
import { Calls } from "./calls.ts";
import { Flows } from "./flows.ts";
import { Initialization } from "./initialization.ts";
import { Names } from "./names.ts";
import { Narrowing } from "./narrowing.ts";
import { Nulls } from "./nulls.ts";
import { Ranges } from "./ranges.ts";
import { Reflection } from "./reflection.ts";
import { Streams } from "./streams.ts";
import { Waits } from "./waits.ts";

/** What the analyses are given. */
export interface Subject {
  readonly program: Program;
  readonly api: Api;
  readonly library: Library;
  /** The paths of the game's resources, without a leading slash. */
  readonly resources: ReadonlySet<string>;
  /** Whether counters are taken not to wrap round. See `counters.ts`. */
  readonly trustsCounters: boolean;
}

/** All that the printer needs to know. */
export interface Knowledge extends Subject {
  readonly calls: Calls;
  readonly flows: Flows;
  readonly nulls: Nulls;
  readonly narrowing: Narrowing;
  readonly ranges: Ranges;
  readonly streams: Streams;
  readonly waits: Waits;
  readonly initialization: Initialization;
  readonly access: Access;
  readonly names: Names;
  readonly reflection: Reflection;
  readonly assigned: ReadonlySet<Variable | Field>;
  /** The variables and fields that any code names. */
  readonly named: ReadonlySet<Variable | Field | null>;
}

export function analyse(subject: Subject): Knowledge {
  const { program, library } = subject;
  const nodes = program.routines.flatMap(nodesOf);
  const calls = new Calls(program);
  const flows = new Flows(program, calls);
  const nulls = new Nulls(program, flows, library);
  const streams = new Streams(program, flows);
  const waits = new Waits(program, calls, flows, streams, library);
  return {
    ...subject,
    calls,
    flows,
    nulls,
    streams,
    waits,
    narrowing: new Narrowing(program, flows, nulls),
    ranges: new Ranges(program, calls, flows, library, subject.trustsCounters),
    initialization: new Initialization(program, calls, waits),
    access: new Access(program, calls, library),
    names: new Names(program, calls, library),
    reflection: new Reflection(program, subject.resources),
    assigned: assignedIn(nodes),
    named: new Set(nodes.map(symbolOf)),
  };
}

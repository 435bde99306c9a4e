/** A snapshot: the whole of a running `.jar` between two steps, in memory. */
import { FormatError } from "../formats/format-error.ts";
import type { Suite } from "../formats/suite.ts";
import { boot } from "../jvm/boot.ts";
import { running } from "../jvm/linker/loader.ts";
import { cpu } from "../jvm/machine/cpu.ts";
import type { Host } from "../kernel/host.ts";
import { Phone, slotGetters } from "../kernel/phone.ts";
import type { Setup } from "../kernel/setup.ts";
import { shelf } from "../midp/rms/shelf.ts";
import { Surface } from "../raster/surface.ts";
import { capture } from "./capture.ts";
import { codeStamp, describeClasses, prepareClass, restoreStatics } from "./classes.ts";
import { expect, type Graph, type Value } from "./graph.ts";
import { rebuild } from "./rebuild.ts";
import { slots } from "./record.ts";
import "./records/index.ts";

export interface Snapshot {
  /** Without its stores, which are in the graph. */
  readonly setup: Setup;
  /** The phone's clock. */
  readonly ms: number;
  readonly graph: Graph;
  /** For one that this process took: which compiled code fits it. */
  readonly codeStamp?: string;
}

export interface Restored {
  readonly phone: Phone;
  /** The last frame that the host was given. */
  readonly picture: Surface;
  /** Tells the host of the sounds that are playing, and of a text field that has the focus. */
  awake(): void;
}

/** `picture` is the last frame, which the screen may have moved on from. `strict` is for tests: see `capture`. */
export function takeSnapshot(phone: Phone, picture: Surface, strict = false): Snapshot {
  return phone.enter(() => {
    const { loader } = running();
    if (!loader) throw new FormatError("Only a .jar that has started has a state.");
    if (phone.status !== "running") throw new FormatError("The game has ended, so it has no state.");
    // Until the shelf is made, the records are in the setup alone.
    shelf();
    const root = {
      phone,
      picture,
      slots: keptSlots(phone),
      classes: describeClasses(loader),
      allocated: cpu.allocated,
    };
    const setup = { ...phone.setup, stores: [] };
    return { setup, ms: phone.now, graph: capture(root, strict), codeStamp: codeStamp(loader) };
  });
}

/**
 * A new phone that is where the snapshot's was. Throws a FormatError if the snapshot does not fit the suite.
 * `predecessor` is a phone of the same run that will not run again; its compiled code is taken over if that fits.
 */
export function restoreSnapshot(snapshot: Snapshot, suite: Suite, host: Host, predecessor?: Phone): Restored {
  const phone = new Phone(host, suite, snapshot.setup);
  const inherits = predecessor?.enter(() => codeStamp(running().loader) === snapshot.codeStamp);
  return phone.enter(() => {
    if (predecessor && inherits) handOver(predecessor, phone);
    boot(suite, running().loader);
    try {
      const { graph } = snapshot;
      const { slots: keptAt, classes } = fieldsOf(graph, [0]);
      for (const state of elementsOf(graph, classes)) prepareClass(fieldsOf(graph, state) as never);
      const { root, awake } = rebuild(graph, existingSlots(fieldsOf(graph, keptAt)));
      expect(root.phone === phone && root.picture instanceof Surface, "it has no phone");
      for (const state of root.classes) restoreStatics(state);
      cpu.allocated = root.allocated | 0;
      return { phone, picture: root.picture, awake: () => phone.enter(awake) };
    } catch (error) {
      // Whatever else goes wrong comes of values that no phone wrote.
      throw error instanceof FormatError ? error : new FormatError(`its objects make no sense (${error})`);
    }
  });
}

function keptSlots(phone: Phone): Record<string, unknown> {
  const kept: Record<string, unknown> = {};
  phone.slots.forEach((value, index) => {
    const record = slots.get(slotGetters[index]);
    if (!record) throw new Error(`A perPhone value has no record: ${Object.keys(value as object)}`);
    if (record.name) kept[record.name] = value;
  });
  return kept;
}

/** A slot's value is made as usual and then filled, which leaves it wired to the new phone. */
function existingSlots(kept: Record<string, Value>): Map<number, object> {
  const getters = new Map([...slots].map(([get, { name }]) => [name, get]));
  return new Map(
    Object.entries(kept).map(([name, reference]) => {
      const get = getters.get(name);
      expect(get, `it has a ${name}, which this phone lacks`);
      return [(reference as [number])[0], get() as object];
    }),
  );
}

function handOver(from: Phone, to: Phone): void {
  from.slots.forEach((value, index) => {
    const record = slots.get(slotGetters[index]);
    if (!record?.handOver) return;
    record.handOver(value as never);
    to.slots[index] = value;
  });
}

/** Looks into the graph before it is rebuilt. */
function elementsOf({ entries }: Graph, reference: Value): Value[] {
  return entries[(reference as [number])[0]].slice(1);
}

function fieldsOf(graph: Graph, reference: Value): Record<string, Value> {
  const { fields = [] } = graph.shapes[graph.entries[(reference as [number])[0]][0]];
  const values = elementsOf(graph, reference);
  return Object.fromEntries(fields.map((field, i) => [field, values[i]]));
}

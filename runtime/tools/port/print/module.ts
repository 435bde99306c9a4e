/** One TypeScript file in the making: what it imports, and which of those it needs while it loads. */
import type { Knowledge } from "../analysis/knowledge.ts";
import { firstFree, upperFirst } from "../analysis/words.ts";
import { type GameClass, isLocal } from "../model/types.ts";
import { nodesOf, ofKind } from "../model/walk.ts";

export interface Import {
  readonly local: string;
  isValue: boolean;
}

/** The class in whose file a class is printed. */
export function hostOf(type: GameClass): GameClass {
  return isLocal(type) ? hostOf(type.outer as GameClass) : type;
}

export class Module {
  /** Null for `main.ts`. */
  readonly host: GameClass | null;
  readonly fromApi = new Map<string, Import>();
  readonly fromGame = new Map<GameClass, Import>();
  /** The classes whose files must have loaded before this one. */
  readonly needs = new Set<GameClass>();
  checksArrays = false;
  readonly #known: Knowledge;
  readonly #variables: ReadonlySet<string>;

  constructor(known: Knowledge, host: GameClass | null) {
    this.#known = known;
    this.host = host;
    const routines = known.program.routines.filter(({ owner }) => hostOf(owner as GameClass) === host);
    const variables = routines.flatMap((routine) => [
      ...routine.parameters,
      ...ofKind(nodesOf(routine), "declare").map(({ variable }) => variable),
      ...ofKind(nodesOf(routine), "try").flatMap(({ catches }) => catches.map(({ variable }) => variable)),
    ]);
    this.#variables = new Set(variables.map(({ name }) => known.names.local(name)));
  }

  /** Whether the Java in this file has no use for a name. */
  isFree(name: string): boolean {
    return !this.#variables.has(name) && this.#known.names.local(name) === name;
  }

  /** Imports a name from `candybar`, and gives what it is called here. */
  api(name: string, isValue = true): string {
    const local = firstFree([name, `${name === upperFirst(name) ? "Api" : "api"}${upperFirst(name)}`], (it) =>
      this.isFree(it),
    );
    return use(this.fromApi, name, local, isValue);
  }

  game(type: GameClass, isValue = true): string {
    const name = this.#known.names.of(type);
    return type === this.host || isLocal(type) ? name : use(this.fromGame, type, name, isValue);
  }
}

function use<Key>(imports: Map<Key, Import>, key: Key, local: string, isValue: boolean): string {
  imports.set(key, { local, isValue: isValue || !!imports.get(key)?.isValue });
  return local;
}

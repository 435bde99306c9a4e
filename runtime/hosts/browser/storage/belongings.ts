/**
 * What features other than the library keep for a game, such as its states. Their keys have the form `kind["id"]` or
 * `kind["id",...]`, with the game's id, so a backup can carry them and a removal delete them without knowing the kind.
 */
import type { Change, Database } from "./database.ts";

export interface Belonging {
  readonly kind: string;
  readonly id: string;
  /** The rest of the key's list. */
  readonly rest: readonly unknown[];
}

/** Whether keys of this kind go by a game's id. The library's own go by vendor and name. */
export function isBelongingKind(kind: string): boolean {
  return /^(?!(saves|game|file)$)[a-z][a-z-]*$/.test(kind);
}

export function belongingKey({ kind, id, rest }: Belonging): string {
  return kind + JSON.stringify([id, ...rest]);
}

/** Every game's, without reading the values. */
export async function listBelongings(database: Database): Promise<Belonging[]> {
  return (await database.keys("")).flatMap((key) => {
    const [, kind = "", list] = /^([^[]*)(\[".*\])$/.exec(key) ?? [];
    if (!isBelongingKind(kind)) return [];
    const [id, ...rest] = JSON.parse(list);
    return [{ kind, id, rest }];
  });
}

/** The changes that delete one game's, or only those of one kind. */
export async function withoutBelongings(database: Database, id: string, kind?: string): Promise<Change[]> {
  const doomed = (await listBelongings(database)).filter((kept) => kept.id === id && kept.kind === (kind ?? kept.kind));
  return doomed.map((kept) => [belongingKey(kept), undefined]);
}

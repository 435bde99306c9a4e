/**
 * Where a game's entry, file and saves are kept. The place goes by vendor and name, so that it outlives a version of the
 * game. The first file to come under a vendor and name has the plain place, and each further one a `build` as well.
 */
export interface Identity {
  readonly vendor: string;
  readonly name: string;
  readonly build?: string;
}

export type Kind = "saves" | "game" | "file";

/** A database key. JSON keeps vendor "a b" with name "c" apart from vendor "a" with name "b c". */
export function keyOf(kind: Kind, { vendor, name, build }: Identity): string {
  return kind + JSON.stringify(build ? [vendor, name, build] : [vendor, name]);
}

export function isSamePlace(a: Identity, b: Identity): boolean {
  return keyOf("saves", a) === keyOf("saves", b);
}

/** Saves and library entries belong to vendor plus name, so that they outlive a version of a game. */
export interface Identity {
  readonly vendor: string;
  readonly name: string;
}

export type Kind = "saves" | "game" | "file";

/** A database key. JSON keeps vendor "a b" with name "c" apart from vendor "a" with name "b c". */
export function keyOf(kind: Kind, game: Identity): string {
  return kind + JSON.stringify([game.vendor, game.name]);
}

/** One of a game's source files, parsed once for all the checks that read it. */
import { type ESTree, parseSync } from "rolldown/utils";

export class SourceFile {
  readonly program: ESTree.Program;
  /** The files that its relative imports lead to, by the text of the import. */
  readonly imports = new Map<string, SourceFile>();

  /** `path` counts from the game's folder. */
  constructor(
    readonly path: string,
    readonly code: string,
  ) {
    this.program = parseSync(path, code).program;
  }

  /** As in `main.ts:12`. */
  placeOf({ start }: ESTree.Span): string {
    return `${this.path}:${this.code.slice(0, start).split("\n").length}`;
  }
}

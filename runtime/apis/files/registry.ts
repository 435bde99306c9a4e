/** javax.microedition.io.file.FileSystemRegistry, and the enumeration that it shares with `list`. */
import { notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { type Enumeration, Enumerator } from "../../java/util/enumeration.ts";
import { perPhone } from "../../kernel/phone.ts";
import { LISTED_ROOTS } from "./address.ts";

/** Names, as they were when they were asked for. */
export class Names extends Enumerator<string> {
  private readonly $names: readonly string[];
  private $next = 0;

  constructor(names: readonly string[]) {
    super();
    this.$names = names;
  }

  hasMoreElements(): boolean {
    return this.$next < this.$names.length;
  }

  protected take(): string {
    return this.$names[this.$next++];
  }
}

/** They are never called, since the card is never taken out. */
export const rootListeners = perPhone(() => new Set<object>());

export class FileSystemRegistry extends JavaObject {
  static listRoots(): Enumeration<string> {
    return new Names([...LISTED_ROOTS]);
  }

  static addFileSystemListener(listener: object | null): boolean {
    rootListeners().add(notNull(listener, "listener"));
    return true;
  }

  static removeFileSystemListener(listener: object | null): boolean {
    return rootListeners().delete(notNull(listener, "listener"));
  }
}

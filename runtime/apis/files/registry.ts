/** javax.microedition.io.file.FileSystemRegistry, and the enumeration that it shares with `list`. */
import { notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { type Enumeration, Enumerator } from "../../java/util/enumeration.ts";
import { perPhone } from "../../kernel/phone.ts";
import type { Callback } from "../../kernel/task.ts";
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

/** Would hear of a card that is put in or taken out. This phone's never is. */
export interface FileSystemListener {
  /** `state` is ROOT_ADDED or ROOT_REMOVED. */
  rootChanged(state: number, rootName: string): Callback;
}

/** The states that a FileSystemListener is told of. */
export const FileSystemListener = { ROOT_ADDED: 0, ROOT_REMOVED: 1 } as const;

/** They are never called. */
export const rootListeners = perPhone(() => new Set<FileSystemListener>());

/** The roots that a `file:` address can start with. */
export class FileSystemRegistry extends JavaObject {
  /** "C:/" and "E:/", which are two names for the one card. */
  static listRoots(): Enumeration<string> {
    return new Names([...LISTED_ROOTS]);
  }

  /** Always true. */
  static addFileSystemListener(listener: FileSystemListener | null): boolean {
    rootListeners().add(notNull(listener, "listener"));
    return true;
  }

  /** False if it had not been added. */
  static removeFileSystemListener(listener: FileSystemListener | null): boolean {
    return rootListeners().delete(notNull(listener, "listener"));
  }
}

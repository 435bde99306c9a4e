/** javax.microedition.io.file.FileConnection. */
import type { Card } from "../../formats/card/card.ts";
import { type Entry, HIDDEN, READ_ONLY, UNREADABLE } from "../../formats/card/entry.ts";
import { folderOf, isName, joinPath, nameOf } from "../../formats/card/paths.ts";
import { CARD_BYTES } from "../../formats/card/store.ts";
import { DataInputStream } from "../../java/io/data-input-stream.ts";
import { DataOutputStream } from "../../java/io/data-output-stream.ts";
import type { InputStream } from "../../java/io/input-stream.ts";
import type { OutputStream } from "../../java/io/output-stream.ts";
import { checkArgument, notNull } from "../../java/lang/check.ts";
import { client } from "../../java/lang/client.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { IOException } from "../../java/lang/throwable.ts";
import type { Enumeration } from "../../java/util/enumeration.ts";
import { Connector } from "../../midp/io/connector.ts";
import { type Address, escapePath, fitsFilter, isUsualFolder, parseAddress, unescapeName } from "./address.ts";
import { drive } from "./drive/drive.ts";
import { ConnectionClosedException, IllegalModeException } from "./exceptions.ts";
import { Names } from "./registry.ts";
import { FileInput, FileOutput } from "./streams.ts";

const { READ, WRITE } = Connector;
const EITHER = 0;
/** Listing one name takes as long as moving this many bytes. */
const NAME_WORK = 256;

/** A file or a folder on the game's memory card, which need not exist yet. `Connector.open("file:///E:/a.dat")` gives one. */
export class FileConnection extends JavaObject {
  private $address: Address;
  private readonly $mode: number;
  private $isOpen = true;
  private $input: FileInput | null = null;
  private $output: FileOutput | null = null;

  /** @internal */
  constructor(url: string, mode: number) {
    super();
    this.$address = parseAddress(url);
    this.$mode = mode;
  }

  /** True until `close`. */
  isOpen(): boolean {
    return this.$isOpen;
  }

  /** Streams that are open stay so. */
  close(): void {
    this.$isOpen = false;
  }

  /** Reads the file from its start. A connection has one such stream open at a time. */
  openInputStream(): InputStream {
    demand(this.$isOpen, "The connection is closed");
    const file = this.$usable(READ, false);
    demand(!this.$input?._isOpen, "An input stream is already open");
    this.$input = new FileInput(file.id);
    return this.$input;
  }

  /** It writes over what is there, from `offset` or from the end, whichever comes first. */
  openOutputStream(offset = 0): OutputStream {
    demand(this.$isOpen, "The connection is closed");
    checkArgument(offset >= 0, "The offset is negative");
    const file = this.$usable(WRITE, false);
    demand(!this.$output?._isOpen, "An output stream is already open");
    this.$output = new FileOutput(file.id, Math.min(offset, file.size));
    return this.$output;
  }

  /** Like `openInputStream`, for values. */
  openDataInputStream(): DataInputStream {
    return new DataInputStream(this.openInputStream());
  }

  /** Like `openOutputStream`, for values. */
  openDataOutputStream(): DataOutputStream {
    return new DataOutputStream(this.openOutputStream());
  }

  /** The size of the card, in bytes. */
  totalSize(): number {
    this.$card(READ);
    return CARD_BYTES;
  }

  /** The bytes that are free on the card. */
  availableSize(): number {
    return this.$card(READ).free;
  }

  /** The bytes that are taken on the card. */
  usedSize(): number {
    return this.$card(READ).used;
  }

  /** -1 if there is no such folder. */
  directorySize(includeSubDirs: boolean): number {
    const entry = this.$find(READ);
    if (!entry) return -1;
    demand(entry.isFolder, `${entry.path} is not a folder`);
    return listed(entry, includeSubDirs).reduce((sum, { size }) => sum + size, 0);
  }

  /** -1 if there is no such file. */
  fileSize(): number {
    const entry = this.$find(READ);
    demand(!entry?.isFolder, `${this.getURL()} is a folder`);
    return entry?.size ?? -1;
  }

  /** Whether the file or the folder is there. */
  exists(): boolean {
    return this.$find(READ) !== undefined;
  }

  /** Whether it is there, and is a folder. */
  isDirectory(): boolean {
    return this.$find(READ)?.isFolder ?? false;
  }

  /** In milliseconds since 1970, or 0 if it is not there. */
  lastModified(): number {
    return this.$find(READ)?.modified ?? 0;
  }

  /** Whether it is there, and is readable. */
  canRead(): boolean {
    return this.$has(UNREADABLE) === false;
  }

  /** Whether it is there, and is writable. */
  canWrite(): boolean {
    return this.$has(READ_ONLY) === false;
  }

  /** Whether it is there, and is hidden. */
  isHidden(): boolean {
    return this.$has(HIDDEN) === true;
  }

  /** Allows or forbids the reading of its content. */
  setReadable(readable: boolean): void {
    drive().card.mark(this.$existing(WRITE), UNREADABLE, !readable);
  }

  /** Allows or forbids changes to its content. */
  setWritable(writable: boolean): void {
    drive().card.mark(this.$existing(WRITE), READ_ONLY, !writable);
  }

  /** Says whether `list` leaves it out. */
  setHidden(hidden: boolean): void {
    drive().card.mark(this.$existing(WRITE), HIDDEN, hidden);
  }

  /** In order of name. A folder's name ends in a slash. */
  list(filter: string | null = "*", includeHidden = false): Enumeration<string> {
    this.$card(READ);
    const pattern = unescapeName(notNull(filter, "filter"));
    checkArgument(pattern === "" || isName(pattern.replace(/\*/g, "x")), `${filter} is not a valid filter`);
    const shown = listed(this.$usable(READ, true), false).filter(
      ({ path, attributes }) => (includeHidden || !(attributes & HIDDEN)) && fitsFilter(nameOf(path), pattern),
    );
    return new Names(shown.map(({ path, isFolder }) => nameOf(path) + (isFolder ? "/" : "")));
  }

  /** Makes an empty file. Throws IOException if it is there already, or its folder is not. */
  create(): void {
    this.$card(WRITE);
    demand(!this.$address.slash, `${this.getURL()} names a folder`);
    this.$make(false);
  }

  /** Like `create`, for a folder. */
  mkdir(): void {
    this.$make(true);
  }

  /** Closes the streams. A folder must be empty. */
  delete(): void {
    drive().card.delete(this.$existing(WRITE));
    this.$closeStreams();
  }

  /** Closes the streams. The connection follows its file. */
  rename(newName: string | null): void {
    const card = this.$card(WRITE);
    const name = plainName(newName);
    const entry = this.$existing(WRITE);
    const path = joinPath(folderOf(this.$address.path), name);
    demand(isName(name) && (entry.isFolder || !newName?.endsWith("/")), `${newName} is not a valid name`);
    demand(name !== nameOf(entry.path), `${newName} already exists`);
    card.move(entry, path);
    this.$closeStreams();
    this.$address = { ...this.$address, path };
  }

  /** Cuts a file to this many bytes, if it has more. */
  truncate(byteOffset: number): void {
    const card = this.$card(WRITE);
    checkArgument(byteOffset >= 0, "The offset is negative");
    card.truncate(this.$usable(WRITE, false), byteOffset);
  }

  /** Moves from a folder to something in it, or with ".." to the folder above. */
  setFileConnection(fileName: string | null): void {
    const card = this.$card(EITHER);
    const name = plainName(fileName);
    const from = this.$address.path;
    demand(this.$existing(EITHER).isFolder, `${from} is not a folder`);
    demand(name === ".." ? from !== "" : isName(name), `${fileName} leads nowhere from ${this.getURL()}`);
    const path = name === ".." ? folderOf(from) : joinPath(from, name);
    const entry = card.find(path);
    checkArgument(entry !== undefined, `There is no ${path}`);
    this.$address = { ...this.$address, path, slash: entry?.isFolder === true };
  }

  /** With a slash after it for a folder. A root has no name. */
  getName(): string {
    const { path, slash } = this.$address;
    return path && nameOf(path) + (slash || drive().card.find(path)?.isFolder ? "/" : "");
  }

  /** Of the folder that it is in, from the slash before the root to the one before the name. */
  getPath(): string {
    const { root, path } = this.$address;
    return `/${root}/${joinPath(folderOf(path), "")}`;
  }

  /** Its whole address, escaped. */
  getURL(): string {
    return `file://${this.$address.host}${escapePath(this.getPath() + this.getName())}`;
  }

  /** The card, if the connection is open and its mode allows this `use`. */
  private $card(use: number): Card {
    if (!this.$isOpen) throw new ConnectionClosedException("The connection is closed");
    if ((this.$mode & use) !== use) {
      throw new IllegalModeException(`The connection was not opened for ${use === READ ? "reading" : "writing"}`);
    }
    return drive().card;
  }

  private $find(use: number): Entry | undefined {
    const entry = this.$card(use).find(this.$address.path);
    return this.$address.slash && !entry?.isFolder ? undefined : entry;
  }

  private $existing(use: number): Entry {
    const entry = this.$find(use);
    if (!entry) throw new IOException(`${this.getURL()} does not exist`);
    return entry;
  }

  /** The file or folder, if its attributes allow this `use` of its content. */
  private $usable(use: number, isFolder: boolean): Entry {
    const entry = this.$existing(use);
    demand(entry.isFolder === isFolder, `${this.getURL()} is ${isFolder ? "not " : ""}a folder`);
    demand(!(entry.attributes & (use === READ ? UNREADABLE : READ_ONLY)), `${this.getURL()} is protected`);
    return entry;
  }

  private $has(attribute: number): boolean | undefined {
    const entry = this.$find(READ);
    return entry && (entry.attributes & attribute) !== 0;
  }

  private $make(isFolder: boolean): void {
    const card = this.$card(WRITE);
    const { path } = this.$address;
    const folder = folderOf(path);
    demand(path !== "", `${this.getURL()} already exists`);
    if (isUsualFolder(folder)) card.createFolders(folder);
    demand(!((card.find(folder)?.attributes ?? 0) & READ_ONLY), `${folder} is protected`);
    card.create(path, isFolder);
  }

  private $closeStreams(): void {
    this.$input?.close();
    this.$output?.close();
  }
}

function demand(holds: boolean, fault: string): void {
  if (!holds) throw new IOException(fault);
}

/** A name as `list` gives it, escaped or not, without a folder's slash. */
function plainName(given: string | null): string {
  const name = unescapeName(notNull(given, "name")).replace(/\/$/, "");
  checkArgument(!name.includes("/"), `${given} is a path, and not a name`);
  return name;
}

function listed(folder: Entry, deep: boolean): Entry[] {
  const entries = drive().card.list(folder, deep);
  client().spend(entries.length * NAME_WORK);
  return entries;
}

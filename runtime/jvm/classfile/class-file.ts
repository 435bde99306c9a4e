/** Parses a class file into plain data. A damaged one throws FormatError. */
import { FormatError } from "../../formats/format-error.ts";
import { ByteReader } from "./byte-reader.ts";
import { type Constant, ConstantPool } from "./constant-pool.ts";

export const PUBLIC = 0x1;
export const PRIVATE = 0x2;
export const PROTECTED = 0x4;
export const STATIC = 0x8;
export const FINAL = 0x10;
export const SYNCHRONIZED = 0x20;
export const NATIVE = 0x100;
export const INTERFACE = 0x200;
export const ABSTRACT = 0x400;

const MAGIC = 0xcafebabe | 0;

export interface ClassFile {
  readonly pool: ConstantPool;
  readonly flags: number;
  readonly name: string;
  readonly parent: string;
  readonly interfaces: readonly string[];
  readonly fields: readonly MemberInfo[];
  readonly methods: readonly MemberInfo[];
}

export interface MemberInfo {
  readonly flags: number;
  readonly name: string;
  readonly descriptor: string;
  /** A static field's first value. */
  constant?: Constant;
  code?: Code;
}

export interface Code {
  readonly bytes: Uint8Array;
  readonly handlers: readonly Handler[];
}

export interface Handler {
  readonly start: number;
  /** Exclusive. */
  readonly end: number;
  readonly target: number;
  /** The class that is caught, or null for `finally`. */
  readonly type: string | null;
}

export function parseClass(bytes: Uint8Array): ClassFile {
  const reader = new ByteReader(bytes);
  if (reader.s4() !== MAGIC) throw new FormatError("it is not a class file");
  // The version is not checked: a class is usable if its constants and its instructions are.
  reader.skip(4);
  const pool = new ConstantPool(reader);
  const className = (): string => pool.className(reader.u2());
  const file = {
    pool,
    flags: reader.u2(),
    name: className(),
    parent: className(),
    interfaces: reader.list(className),
    fields: reader.list(() => readMember(reader, pool, false)),
    methods: reader.list(() => readMember(reader, pool, true)),
  };
  reader.list(() => readAttribute(reader));
  return file;
}

function readAttribute(reader: ByteReader): [nameIndex: number, body: Uint8Array] {
  return [reader.u2(), reader.take(reader.s4())];
}

function readMember(reader: ByteReader, pool: ConstantPool, isMethod: boolean): MemberInfo {
  const member: MemberInfo = {
    flags: reader.u2(),
    name: pool.text(reader.u2()),
    descriptor: pool.descriptor(reader.u2(), isMethod),
  };
  for (const [nameIndex, body] of reader.list(() => readAttribute(reader))) {
    const name = pool.text(nameIndex);
    if (isMethod && name === "Code") member.code = readCode(new ByteReader(body), pool);
    else if (!isMethod && name === "ConstantValue") member.constant = pool.constant(new ByteReader(body).u2());
  }
  if (isMethod && !member.code && !(member.flags & (ABSTRACT | NATIVE))) {
    throw new FormatError(`its method ${member.name} has no code`);
  }
  return member;
}

function readCode(reader: ByteReader, pool: ConstantPool): Code {
  // The limits on the stack and the locals, which the compiler has no need of.
  reader.skip(4);
  const bytes = reader.take(reader.s4());
  if (bytes.length === 0 || bytes.length > 0xffff) throw new FormatError("it has a method of an impossible length");
  const handlers = reader.list(() => {
    const [start, end, target, type] = reader.list(() => reader.u2(), 4);
    return { start, end, target, type: type ? pool.className(type) : null };
  });
  return { bytes, handlers };
}

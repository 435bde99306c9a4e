/** Writes class files from text, for bytecode that no Java compiler makes. */
const OPCODES =
  `nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0 lconst_1 fconst_0
  fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w iload lload fload dload aload ${"- ".repeat(20)}
  iaload laload faload daload aaload baload caload saload istore lstore fstore dstore astore ${"- ".repeat(20)}
  iastore lastore fastore dastore aastore bastore castore sastore pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap
  iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul dmul idiv ldiv fdiv ddiv irem lrem frem drem ineg lneg fneg dneg
  ishl lshl ishr lshr iushr lushr iand land ior lor ixor lxor iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c
  i2s lcmp fcmpl fcmpg dcmpl dcmpg ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt
  if_icmple if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch ireturn lreturn freturn dreturn areturn return
  getstatic putstatic getfield putfield invokevirtual invokespecial invokestatic invokeinterface - new newarray anewarray
  arraylength athrow checkcast instanceof monitorenter monitorexit wide multianewarray ifnull ifnonnull goto_w
  jsr_w`.split(/\s+/);
const FLAGS = {
  public: 1,
  private: 2,
  static: 8,
  synchronized: 0x20,
  native: 0x100,
  interface: 0x200,
  abstract: 0x400,
};

const u2 = (n) => [(n >> 8) & 255, n & 255];
const u4 = (n) => [...u2(n >> 16), ...u2(n)];
const list = (items) => [...u2(items.length), ...items.flat()];

class Pool {
  entries = new Map();

  add(...bytes) {
    const key = `${bytes}`;
    if (!this.entries.has(key)) this.entries.set(key, { index: this.entries.size + 1, bytes });
    return u2(this.entries.get(key).index);
  }

  text(text) {
    const bytes = [...new TextEncoder().encode(text)];
    return this.add(1, ...u2(bytes.length), ...bytes);
  }

  type(name) {
    return this.add(7, ...this.text(name));
  }

  member(tag, owner, name, descriptor) {
    return this.add(tag, ...this.type(owner), ...this.add(12, ...this.text(name), ...this.text(descriptor)));
  }
}

function encode([word, ...args], pool, offsetOf) {
  const op = OPCODES.indexOf(word);
  if (op < 0) throw new Error(`No instruction ${word}`);
  const [number, second] = args.map(Number);
  const isWide = number > 255 || Math.abs(second) > 127;
  if (/^(.load|.store|ret)$/.test(word)) return isWide ? [196, op, ...u2(number)] : [op, number];
  if (word === "iinc") return isWide ? [196, op, ...u2(number), ...u2(second)] : [op, number, second];
  if (/^(bipush|newarray)$/.test(word)) return [op, number];
  if (word === "sipush") return [op, ...u2(number)];
  if (word === "ldc_w") return [op, ...pool.add(8, ...pool.text(decodeURIComponent(args[0])))];
  if (/^(if|goto|jsr)/.test(word)) return [op, ...(word.endsWith("_w") ? u4 : u2)(offsetOf(args[0]))];
  if (/^(get|put)/.test(word)) return [op, ...pool.member(9, ...args.map(decodeURIComponent))];
  if (word === "invokeinterface") return [op, ...pool.member(11, ...args), 1, 0];
  if (word.startsWith("invoke")) return [op, ...pool.member(10, ...args.map(decodeURIComponent))];
  return args.length > 0 ? [op, ...pool.type(args[0])] : [op];
}

/** Statements end with a newline or ` ; `. `name:` is a label, and `catch FROM TO HANDLER [CLASS]` a handler. */
function codeAttribute(source, pool) {
  const statements = source
    .split(/\n| ; |(?<=:) /)
    .map((line) => line.trim().split(" "))
    .filter(([word]) => word);
  const labels = new Map();
  let code = [];
  // The first pass finds the labels.
  for (let pass = 0; pass < 2; pass++) {
    code = [];
    for (const statement of statements) {
      if (statement[0].endsWith(":")) labels.set(statement[0].slice(0, -1), code.length);
      else if (statement[0] !== "catch") code.push(...encode(statement, pool, (to) => labels.get(to) - code.length));
    }
  }
  const handlers = statements
    .filter(([word]) => word === "catch")
    .map(([, ...args]) => [
      ...args.slice(0, 3).flatMap((label) => u2(labels.get(label))),
      ...(args[3] ? pool.type(args[3]) : u2(0)),
    ]);
  const body = [...u2(16), ...u2(400), ...u4(code.length), ...code, ...list(handlers), ...u2(0)];
  return [...pool.text("Code"), ...u4(body.length), ...body];
}

function split(heading) {
  const words = heading.split(" ");
  const flags = words.reduce((sum, word) => sum + (Object.hasOwn(FLAGS, word) ? FLAGS[word] : 0), 0);
  return [u2(flags), ...words.filter((word) => !Object.hasOwn(FLAGS, word)).map(decodeURIComponent)];
}

/**
 * Class files by their paths. A class is `"FLAGS NAME [PARENT [INTERFACE...]]"`, and a member is
 * `"FLAGS NAME DESCRIPTOR"` with its code or null. Names and strings may have %-escapes.
 */
export function assemble(classes) {
  const files = Object.entries(classes).map(([heading, members]) => {
    const pool = new Pool();
    const [flags, name, parent = "java/lang/Object", ...interfaces] = split(heading);
    const [fields, methods] = [[], []];
    for (const [member, source] of Object.entries(members)) {
      const [modifiers, memberName, descriptor] = split(member);
      const attributes = list(source ? [codeAttribute(source, pool)] : []);
      (descriptor[0] === "(" ? methods : fields).push([
        ...modifiers,
        ...pool.text(memberName),
        ...pool.text(descriptor),
        ...attributes,
      ]);
    }
    const types = [...pool.type(name), ...pool.type(parent), ...list(interfaces.map((one) => pool.type(one)))];
    const constants = [...u2(pool.entries.size + 1), ...[...pool.entries.values()].flatMap(({ bytes }) => bytes)];
    const bytes = [
      0xca,
      0xfe,
      0xba,
      0xbe,
      0,
      3,
      0,
      45,
      ...constants,
      ...flags,
      ...types,
      ...list(fields),
      ...list(methods),
      0,
      0,
    ];
    return [`${name}.class`, Uint8Array.from(bytes)];
  });
  return Object.fromEntries(files);
}

/** A constructor that only calls its superclass's. */
export const constructorFor = (parent = "java/lang/Object") => ({
  "public <init> ()V": `aload 0 ; invokespecial ${parent} <init> ()V ; return`,
});

/** Prints the value on top of the stack. */
export const PRINT = "invokestatic Main print (I)V";
export const PRINT_OBJECT = "invokestatic Main print (Ljava/lang/Object;)V";

/** A class `Main` whose `main` is `code`, with methods to print. */
export function program(code, members = {}, others = {}) {
  const print = (type, load) =>
    `getstatic java/lang/System out Ljava/io/PrintStream; ; ${load} 0 ; invokevirtual java/io/PrintStream println (${type})V ; return`;
  const main = {
    "public static main ([Ljava/lang/String;)V": `${code}\nreturn`,
    "static print (I)V": print("I", "iload"),
    "static print (Ljava/lang/Object;)V": print("Ljava/lang/Object;", "aload"),
  };
  return assemble({ "public Main": { ...main, ...members }, ...others });
}

/** Parses Java with Lezer's grammar, into a plain tree without punctuation. */
import { parser } from "@lezer/java";
import { attachComments, type Comments, type Span } from "./comments.ts";
import { type Place, Refusal, type Source } from "./source.ts";

export interface Syntax extends Place {
  /** The name of the grammar's rule, or a keyword. */
  readonly kind: string;
  readonly to: number;
  readonly children: readonly Syntax[];
  comments?: Comments;
  /** The comments after the last item of a list. */
  closing?: readonly string[];
}

/** How the refusal of a fault of syntax starts. */
export const INVALID = "this is not valid Java";

const TOKENS = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'|[\w$\u00a1-\uffff]+/g;
/** Keywords of later versions of Java, and ordinary names in the Java of phones. */
const LATER_KEYWORDS = /^(to|with|uses|opens|exports|requires|provides|transitive|module|open|record|yield|var)$/;
/** These may be meant as keywords too. */
const DOUBTFUL_KEYWORDS = /\b(enum|assert)\b/g;
/** The grammar may read `(a) - b` as a cast of `-b`. Java does so only if `a` is a primitive type. */
const NAME_BEFORE_SIGN =
  /(\(\s*)(?!(?:byte|short|char|int|long|float|double|this|null|true|false)\b)([a-z_$\u00a1-\uffff][\w$.\u00a1-\uffff]*)(?=\s*\)\s*[-+])/gi;
const PUNCTUATION = new Set("{}()[].,:");
const NO_CHILDREN: readonly Syntax[] = [];

/** The tree of a whole file. Throws a Refusal at the first fault of syntax. */
export function parse(source: Source): Syntax {
  const comments: Span[] = [];
  // The parser gets a text of the same length without its pitfalls, and every token is read back from the original.
  const masked = source.text
    .replace(TOKENS, (token, from: number) => {
      if (token[0] === '"') return `"${"x".repeat(token.length - 2)}"`;
      if (token[0] === "'") return token.length === 3 ? "'x'" : `'\\${"x".repeat(token.length - 3)}'`;
      if (token[0] !== "/") return LATER_KEYWORDS.test(token) ? "x".repeat(token.length) : token;
      comments.push({ from, to: from + token.length });
      return " ".repeat(token.length);
    })
    .replace(NAME_BEFORE_SIGN, (all, opening: string, name: string) =>
      /\.(this|class)\b/.test(name) ? all : opening + "0".repeat(name.length),
    );

  const asNames = masked.replace(DOUBTFUL_KEYWORDS, (word) => (word === "enum" ? "xxxx" : "xxxxxx"));
  let result = build(source, asNames);
  if (typeof result === "number" && asNames !== masked) result = build(source, masked);
  if (typeof result === "number") {
    const rest = /\S.{0,30}/.exec(source.text.slice(result))?.[0];
    throw new Refusal({ source, from: result }, `${INVALID}, ${rest ? `at "${rest}"` : "at its end"}.`);
  }
  attachComments(result, comments);
  return result;
}

/** The tree, or the offset of its first fault. */
function build(source: Source, text: string): Syntax | number {
  const cursor = parser.parse(text).cursor();
  let fault = -1;
  const read = (): Syntax => {
    const { name, from, to, type } = cursor;
    if (type.isError && fault < 0) fault = from;
    const kind = name === "IntegerLiteral" && /\D/.test(source.text[from]) ? "DottedName" : name;
    if (!cursor.firstChild()) return { kind, source, from, to, children: NO_CHILDREN };
    const children: Syntax[] = [];
    do {
      // Only a `for` needs its semicolons, but a lone one is also a statement.
      if (!PUNCTUATION.has(cursor.name)) children.push(read());
    } while (cursor.nextSibling());
    cursor.parent();
    return { kind, source, from, to, children };
  };
  const tree = read();
  return fault < 0 ? tree : fault;
}

export function textOf(node: Syntax): string {
  return node.source.text.slice(node.from, node.to);
}

/** A name that may have dots in it, without any spaces or comments. */
export function nameOf(node: Syntax): string {
  return node.children.length > 0 ? node.children.map(nameOf).join(".") : textOf(node);
}

export function childOf(node: Syntax, kind: string): Syntax | undefined {
  return node.children.find((child) => child.kind === kind);
}

export function childrenOf(node: Syntax | undefined, kind: string): Syntax[] {
  return node?.children.filter((child) => child.kind === kind) ?? [];
}

/** The refusal of what came after Java 1.4, which CLDC never had. */
export function tooNew(node: Syntax): Refusal {
  const name = /Generic|TypeParam|TypeArg/.test(node.kind)
    ? "a generic type"
    : `this ${node.kind.replace(/\B[A-Z]/g, " $&").toLowerCase()}`;
  return new Refusal(node, `${name} is not supported: CLDC has the language of Java 1.3.`);
}

/** Hands each comment of a file to the statement, member or array element that it stands beside. */
import type { Syntax } from "./parse.ts";

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Comments {
  /** The comments above an item, and those inside it that nothing smaller took. An empty one is a blank line. */
  readonly leading: readonly string[];
  /** Those after it on its last line. */
  readonly trailing: readonly string[];
}

const LISTS = new Set([
  "Program",
  "ClassBody",
  "InterfaceBody",
  "Block",
  "ConstructorBody",
  "SwitchBlock",
  "ArrayInitializer",
]);
const BLANK_LINE = /\n[ \t]*\n/;

export function attachComments(root: Syntax, comments: readonly Span[]): void {
  const { text } = root.source;
  let next = 0;
  const take = (): string => {
    const { from, to } = comments[next++];
    // JavaScript would end a line comment at these two.
    return text.slice(from, to).replace(/[\u2028\u2029]/g, " ");
  };
  const takeBefore = (end: number, start: number): string[] => {
    const taken: string[] = [];
    for (let last = start; ; ) {
      const comment = comments[next]?.from < end ? comments[next] : null;
      if (BLANK_LINE.test(text.slice(last, comment?.from ?? end))) taken.push("");
      if (!comment) return taken;
      taken.push(take());
      last = Math.max(last, comment.to);
    }
  };

  const visit = (node: Syntax): void => {
    if (!LISTS.has(node.kind)) {
      for (const child of node.children) visit(child);
      return;
    }
    let last = node === root ? 0 : node.from;
    for (const item of node.children) {
      if (item.kind === ";") continue;
      const leading = takeBefore(item.from, last);
      visit(item);
      while (comments[next]?.from < item.to) leading.push(take());
      const trailing: string[] = [];
      last = item.to;
      while (next < comments.length && /^[ \t,:]*$/.test(text.slice(last, comments[next].from))) {
        last = comments[next].to;
        trailing.push(take());
      }
      if (leading.length + trailing.length > 0) item.comments = { leading, trailing };
    }
    node.closing = takeBefore(node === root ? text.length : node.to, last);
  };
  visit(root);
}

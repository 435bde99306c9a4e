/** Puts Java's comments back round the code. */
import type { Comments } from "../syntax/comments.ts";

export function printComments(comments: readonly string[] = []): string {
  return comments.map((comment) => `${comment.replace(/[ \t]+$/gm, "")}\n`).join("");
}

export function withComments(code: string, comments: Comments | undefined, notes: readonly string[] = []): string {
  const trailing = comments?.trailing.map((comment) => ` ${comment}`).join("") ?? "";
  return `${printComments([...(comments?.leading ?? []), ...notes])}${code}${trailing}\n`;
}

/** Prints statements. */
import type { NodeOf, Statement } from "../model/tree.ts";
import type { Variable } from "../model/types.ts";
import { nodesIn, ofKind, symbolOf } from "../model/walk.ts";
import { attempt } from "../syntax/source.ts";
import { printComments, withComments } from "./comments.ts";
import type { Context } from "./context.ts";
import { printEffect } from "./expressions.ts";
import { printReference, printResult } from "./passing.ts";
import { isRuledOut } from "./tests.ts";
import { printClass, printSlotType } from "./types.ts";
import { printDeclaration, printDeclarator, printFirstValue } from "./variables.ts";

/** `hoisted` has the variables that are declared above already. */
export function printStatements(
  statements: readonly Statement[],
  cx: Context,
  hoisted?: ReadonlySet<Variable>,
): string {
  const lines = statements.map((statement) => {
    const outer = cx.takeNotes();
    const isHoisted = statement.kind === "declare" && hoisted?.has(statement.variable);
    const print = (): string => (isHoisted ? printFirstValue(statement, cx) : printStatement(statement, cx));
    const code = attempt(cx.job.refusals, print) ?? "";
    return withComments(code, statement.comments, [...outer, ...cx.takeNotes()]);
  });
  return lines.join("");
}

function printStatement(node: Statement, cx: Context): string {
  const { names } = cx.known;
  switch (node.kind) {
    case "block":
      return needsBraces(node) ? printBlock(node, cx) : printContents(node, cx).trimEnd();
    case "declare":
      return printDeclaration(node, cx);
    case "localClass":
      return cx.job.localClass(node.declared, cx);
    case "expression": {
      const pace = isPaced(node, cx) ? `\n${cx.helper("paceRepaint")};` : "";
      return `${printEffect(node.expression, cx)};${pace}`;
    }
    case "if": {
      const head = noted(`if (${cx.value(node.test)})`, cx);
      if (!node.whenFalse) return `${head} ${printBranch(node.whenTrue, cx)}`;
      const whenTrue =
        node.whenTrue.kind === "expression" ? printBranch(node.whenTrue, cx) : printBlock(node.whenTrue, cx);
      return `${head} ${whenTrue} else ${printBranch(node.whenFalse, cx)}`;
    }
    case "loop":
      return printLoop(node, cx);
    case "switch":
      return printSwitch(node, cx);
    case "labeled":
      return `${names.local(node.label)}: ${printBranch(node.body, cx)}`;
    case "break":
    case "continue":
      return `${node.kind}${node.label ? ` ${names.local(node.label)}` : ""};`;
    case "return":
      if (cx.returnLabel) return `break ${cx.returnLabel};`;
      return node.value ? `return ${printResult(node.value, cx)};` : "return;";
    case "throw": {
      const isSure =
        node.value.kind === "new" || (node.value.kind === "variable" && !cx.known.narrowing.mayBeNull(node.value));
      return `throw ${isSure ? cx.value(node.value) : cx.helper("toThrowable", cx.value(node.value))};`;
    }
    case "try": {
      const tried = `try ${printBlock(node.body, cx)}${printCatches(node, cx)}`;
      return node.cleanup ? `${tried} finally ${printBlock(node.cleanup, cx)}` : tried;
    }
    case "synchronized":
      return printSynchronized(node, cx);
  }
}

/** The head of a statement, below the notes that it has given rise to. */
function noted(head: string, cx: Context): string {
  const notes = cx.takeNotes();
  return notes.length > 0 ? `\n${printComments(notes)}${head}` : head;
}

const isPaced = (node: Statement, cx: Context): boolean =>
  node.kind === "expression" && cx.known.waits.unpacedRepaints.has(node.expression);

/** Whether a block that stands by itself keeps any names to itself. */
function needsBraces(node: Statement): boolean {
  return node.kind === "block" && node.body.some(({ kind }) => kind === "declare" || kind === "localClass");
}

function printContents(node: Statement, cx: Context): string {
  if (node.kind !== "block") return printStatements([node], cx);
  return printStatements(node.body, cx) + printComments(node.at.closing);
}

function printBlock(node: Statement, cx: Context, first = ""): string {
  return `{\n${first}${printContents(node, cx)}}`;
}

/** What an `if` or a loop runs. It has braces if it had them, or needs them. */
function printBranch(node: Statement, cx: Context): string {
  if (!/^(expression|return|throw|break|continue|if|loop)$/.test(node.kind) || isPaced(node, cx))
    return printBlock(node, cx);
  const code = printStatement(node, cx);
  const notes = cx.takeNotes();
  return notes.length > 0 ? `{\n${printComments(notes)}${code}\n}` : code;
}

function printLoop(node: NodeOf<"loop">, cx: Context): string {
  // TypeScript knows that a loop never ends only if its test is the word itself.
  const printTest = (): string => (node.test?.constant === true ? "true" : node.test ? cx.value(node.test) : "");
  const printBody = (): string => {
    if (!cx.known.waits.at(node)) return printBranch(node.body, cx);
    return printBlock(node.body, cx, `${cx.wait(cx.helper("giveWay"), node.at)};\n`);
  };
  if (node.form === "do") return `do ${printBody()} while (${printTest()});`;
  if (node.form === "while") return `${noted(`while (${printTest()})`, cx)} ${printBody()}`;
  const first = node.init.map((each) =>
    each.kind === "declare" ? printDeclarator(each, cx) : printEffect((each as NodeOf<"expression">).expression, cx),
  );
  const init = (node.init[0]?.kind === "declare" ? "let " : "") + first.join(", ");
  const head = `for (${init}; ${printTest()}; ${node.update.map((each) => printEffect(each, cx)).join(", ")})`;
  return `${noted(head, cx)} ${printBody()}`;
}

function printSwitch({ subject, cases, at }: NodeOf<"switch">, cx: Context): string {
  // Java lets a case use a variable that an earlier one declares, where JavaScript would find it not yet made.
  const shared = cases.flatMap(({ body }, i) => {
    const later = new Set(nodesIn(...cases.slice(i + 1).flatMap((each) => each.body)).map(symbolOf));
    return ofKind(body, "declare").filter(({ variable }) => later.has(variable));
  });
  const hoisted = new Set(shared.map(({ variable }) => variable));
  const declarations = shared.map((each) => `let ${printDeclarator({ ...each, value: null }, cx)};\n`);
  const labels = cases.flatMap(({ label }) => label ?? []);
  const value = isRuledOut(subject, labels, cx) ? `${cx.value(subject)} as number` : cx.value(subject);
  const head = noted(`switch (${value})`, cx);
  const clauses = cases.map(({ label, body, at }) => {
    const declares = body.some((each) => each.kind === "declare" && !hoisted.has(each.variable));
    const code = printStatements(body, cx, hoisted);
    const comments = at.comments && { leading: [...at.comments.leading, ...at.comments.trailing], trailing: [] };
    return (
      withComments(`${label ? `case ${cx.value(label)}` : "default"}:`, comments) + (declares ? `{\n${code}}\n` : code)
    );
  });
  const code = `${head} {\n${clauses.join("")}${printComments(at.children[2].closing)}}`;
  return shared.length > 0 ? `{\n${declarations.join("")}${code}\n}` : code;
}

function printCatches({ catches, at }: NodeOf<"try">, cx: Context): string {
  if (catches.length === 0) return "";
  const clauses = catches.map(({ variable, type, body }) => {
    if (/^(OutOfMemory|VirtualMachine)Error$/.test(type.name))
      cx.note(body.at, "a port's heap has no limit, so less may be caught here.");
    const isUsed = cx.known.named.has(variable);
    const name = cx.known.names.local(variable.name);
    const isPlain = !cx.known.assigned.has(variable) && !cx.known.nulls.has(variable);
    const declare = (): string => (isPlain ? `const ${name} = ` : `let ${name}: ${printSlotType(variable, at, cx)} = `);
    return {
      body,
      name,
      isUsed,
      declare,
      isAll: type.fullName === "java.lang.Throwable",
      type: () => printClass(type, at, cx),
    };
  });
  const [first] = clauses;
  const thrown = clauses.length === 1 && !first.isUsed ? first.name : cx.unshadowed("thrown");
  if (clauses.length === 1) {
    if (first.isAll && !first.isUsed) return ` catch ${printBlock(first.body, cx)}`;
    const check = first.isAll ? cx.helper("toThrowable", thrown) : cx.helper("rethrowUnless", thrown, first.type());
    return ` catch (${thrown}) ${printBlock(first.body, cx, `${first.isUsed ? first.declare() : ""}${check};\n`)}`;
  }
  const caught = cx.unshadowed("exception");
  const branches = clauses.map(({ body, isUsed, declare, isAll, type }) => {
    const block = printBlock(body, cx, isUsed ? `${declare()}${caught};\n` : "");
    return isAll ? block : `if (${caught} instanceof ${type()}) ${block}`;
  });
  if (!clauses.some(({ isAll }) => isAll)) branches.push(`throw ${caught};`);
  return ` catch (${thrown}) {\nconst ${caught} = ${cx.helper("toThrowable", thrown)};\n${branches.join(" else ")}\n}`;
}

function printSynchronized(node: NodeOf<"synchronized">, cx: Context): string {
  const { lock, body, at } = node;
  const isSteady =
    lock.kind === "this" ||
    lock.kind === "class" ||
    (lock.kind === "variable" && !cx.known.assigned.has(lock.variable)) ||
    (lock.kind === "field" && lock.field.modifiers.has("final") && (!lock.target || lock.target.kind === "this"));
  if (!cx.known.waits.takesLock(node)) {
    // No thread waits while it holds this lock. All that is left of it is that null cannot be locked.
    const check =
      isSteady && lock.kind !== "variable" ? "" : `${cx.helper("nonNull", printReference(lock, true, cx))};\n`;
    const declares = at.kind !== "MethodDeclaration" && needsBraces(body);
    return check + (declares ? printBlock(body, cx) : printContents(body, cx).trimEnd());
  }
  const monitors = cx.api("Monitors");
  const name = isSteady ? cx.value(lock) : cx.fresh("lock");
  const saved = isSteady ? "" : `const ${name} = ${cx.value(lock)};\n`;
  const enter = noted(`${cx.wait(`${monitors}.enter(${name})`, at)};`, cx);
  return `${saved}${enter}\ntry ${printBlock(body, cx)} finally {\n${monitors}.exit(${name});\n}`;
}

/** Resolves statements. */
import type { Case, Catch, Expression, Statement } from "../model/tree.ts";
import { type ClassType, isReference, isString, type Variable } from "../model/types.ts";
import { childOf, childrenOf, type Syntax, textOf, tooNew } from "../syntax/parse.ts";
import { attempt } from "../syntax/source.ts";
import { readVariable } from "./declare.ts";
import { resolveExpression, resolveInitializer } from "./expressions.ts";
import { lose, type Scope } from "./scope.ts";

/** The statements of a list, in `scope` itself. One that is refused is left out. */
export function resolveStatements(nodes: readonly Syntax[], scope: Scope): Statement[] {
  return nodes.flatMap((at) => {
    if (at.kind === ";") return [];
    const statements = attempt(scope.world.refusals, () =>
      at.kind === "LocalVariableDeclaration" ? declare(at, scope) : [resolveStatement(at, scope)],
    );
    if (!statements) lose(at, scope.world);
    statements?.forEach((statement, i) => {
      const { leading = [], trailing = [] } = at.comments ?? {};
      statement.comments = { leading: i === 0 ? leading : [], trailing: i === statements.length - 1 ? trailing : [] };
    });
    return statements ?? [];
  });
}

export function resolveStatement(at: Syntax, scope: Scope): Statement {
  const { children } = at;
  const statement = (node: Syntax): Statement => resolveStatement(node, scope);
  const value = (index: number): Expression => resolveExpression(children[index], scope);
  const test = (index: number): Expression => resolveInitializer(children[index], "boolean", scope);
  switch (at.kind) {
    case ";":
    case "Block":
      return { kind: "block", at, body: resolveStatements(children, scope.nested()) };
    case "ExpressionStatement":
      return { kind: "expression", at, expression: value(0) };
    case "ClassDeclaration":
      return { kind: "localClass", at, declared: scope.world.declareLocal(at, scope) };
    case "IfStatement": {
      const [, , whenTrue, , whenFalse] = children;
      return {
        kind: "if",
        at,
        test: test(1),
        whenTrue: statement(whenTrue),
        whenFalse: whenFalse ? statement(whenFalse) : null,
      };
    }
    case "WhileStatement":
      return { kind: "loop", at, form: "while", init: [], test: test(1), update: [], body: statement(children[2]) };
    case "DoStatement":
      return { kind: "loop", at, form: "do", init: [], body: statement(children[1]), test: test(3), update: [] };
    case "ForStatement":
      return resolveFor(at, scope.nested());
    case "SwitchStatement":
      return {
        kind: "switch",
        at,
        subject: resolveInitializer(children[1], "int", scope),
        cases: resolveCases(children[2], scope.nested()),
      };
    case "LabeledStatement":
      return { kind: "labeled", at, label: textOf(children[0]), body: statement(children[1]) };
    case "BreakStatement":
    case "ContinueStatement": {
      const label = childOf(at, "Label");
      return { kind: at.kind === "BreakStatement" ? "break" : "continue", at, label: label ? textOf(label) : null };
    }
    case "ReturnStatement": {
      const isBare = children[1].kind === ";";
      return {
        kind: "return",
        at,
        value: isBare ? null : resolveInitializer(children[1], scope.routine.result, scope),
      };
    }
    case "ThrowStatement":
      return { kind: "throw", at, value: value(1) };
    case "SynchronizedStatement":
      return { kind: "synchronized", at, lock: value(1), body: statement(children[2]) };
    case "TryStatement": {
      const cleanup = childOf(at, "FinallyClause");
      return {
        kind: "try",
        at,
        body: statement(children[1]),
        catches: childrenOf(at, "CatchClause").map((clause) => resolveCatch(clause, scope.nested())),
        cleanup: cleanup ? statement(cleanup.children[1]) : null,
      };
    }
    default:
      throw tooNew(at);
  }
}

function declare(at: Syntax, scope: Scope): Statement[] {
  return childrenOf(at, "VariableDeclarator").map((declarator) => {
    const variable = readVariable(at, declarator, scope);
    scope.variables.set(variable.name, variable);
    const given = childOf(declarator, "AssignOp") && declarator.children.at(-1);
    const value = given ? resolveInitializer(given, variable.type, scope) : null;
    if (variable.isFinal && mayBeConstant(variable)) variable.constant = value?.constant;
    return { kind: "declare", at: declarator, variable, value };
  });
}

export function mayBeConstant({ type }: Pick<Variable, "type">): boolean {
  return !isReference(type) || isString(type);
}

function resolveFor(at: Syntax, scope: Scope): Statement {
  const init: Statement[] = [];
  const sections: Expression[][] = [[]];
  for (const node of at.children[1].children) {
    if (node.kind === "LocalVariableDeclaration") init.push(...declare(node, scope));
    if (node.kind === "LocalVariableDeclaration" || node.kind === ";") sections.push([]);
    else sections[sections.length - 1].push(resolveExpression(node, scope));
  }
  const [first, [test = null], update] = sections;
  init.push(...first.map((expression) => ({ kind: "expression", at: expression.at, expression }) as const));
  return { kind: "loop", at, form: "for", init, test, update, body: resolveStatement(at.children[2], scope) };
}

function resolveCases(block: Syntax, scope: Scope): Case[] {
  const cases: Case[] = [];
  for (const at of block.children) {
    if (at.kind === "SwitchRule") throw tooNew(at);
    if (at.kind !== "SwitchLabel") cases.at(-1)?.body.push(...resolveStatements([at], scope));
    else cases.push({ at, label: at.children[1] ? resolveInitializer(at.children[1], "int", scope) : null, body: [] });
  }
  return cases;
}

function resolveCatch({ children: [, parameter, block] }: Syntax, scope: Scope): Catch {
  const variable = readVariable(parameter, parameter, scope);
  scope.variables.set(variable.name, variable);
  return { variable, type: variable.type as ClassType, body: resolveStatement(block, scope) };
}

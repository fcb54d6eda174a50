/** Which built-in names a program's author used, under whatever names they were imported. */
import type { Span } from "../values/span.ts";
import type { Module } from "./module.ts";
import { tokenAt } from "./reader/index.ts";
import { type Expression, type Statement, walk } from "./tree.ts";

type Node = Expression | Statement;

export interface Use {
  /** The built-in's own name. */
  readonly name: string;
  readonly span: Span;
}

/** `module` with its submodules and all the modules that any of them requires. */
export function modulesOf(module: Module): Module[] {
  const found = new Set([module]);
  for (const { scope } of found) {
    const { requires, submodules } = scope.context;
    for (const other of [...requires, ...submodules.values()]) found.add(other);
  }
  return [...found];
}

/** Every expression and statement of `module`, each before those inside it. */
export function nodesOf({ statements }: Module): Node[] {
  const nodes: Node[] = [];
  for (const statement of statements) walk(statement, (node) => nodes.push(node));
  return nodes;
}

/** Did the author write this name? One that a form such as `for/vector` wrote has the form's span. */
export function isAuthors({ span }: { readonly span: Span }): boolean {
  return tokenAt(span.source.text, span.start).kind === "atom";
}

/** The name of the real Racket function that `node` stands for, if it is one that posn lacks. */
export function missingName(node: Node): string | undefined {
  if (node.kind !== "failure" || !("reason" in node.problem)) return undefined;
  return node.problem.message.split(": ", 1)[0];
}

/** The built-in functions, constants and forms that the author of `module` used. */
export function usesIn(module: Module): Use[] {
  return nodesOf(module).flatMap((node) => {
    const name = isAuthors(node) ? valueName(node) : formName(node, module);
    return name === undefined ? [] : { name, span: node.span };
  });
}

function valueName(node: Node): string | undefined {
  if (node.kind !== "reference") return missingName(node);
  return node.target.kind === "variable" ? undefined : node.target.name;
}

/** The form that `node` came from. It is the one named after the parenthesis where `node` starts. */
function formName(node: Node, { scope }: Module): string | undefined {
  const { span } = node;
  const { text } = span.source;
  const opener = tokenAt(text, span.start);
  const head = tokenAt(text, opener.end);
  if (opener.kind !== "open" || node.kind === "evaluate") return undefined;
  // A local variable can have a form's name, and be called or be given its value by a `let`.
  const variable = node.kind === "call" ? node.callee : node.kind === "define" && node.variable;
  if (variable && variable.span.start === head.start) return undefined;
  const name = text.slice(head.start, head.end);
  const binding = scope.lookup({ kind: "identifier", name, span });
  return binding?.kind === "form" ? binding.name : undefined;
}

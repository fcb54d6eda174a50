/** Which built-in names a program's author used, under whatever names they were imported. */
import type { Span } from "../values/span.ts";
import type { Binding } from "./binding.ts";
import type { Module } from "./module.ts";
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

/** The built-in functions, constants and forms that `module` uses, itself or through macros. */
export function usesIn(module: Module): Use[] {
  const { facts, module: whole } = module.scope.context;
  const mentions = facts.mentions(module === whole ? undefined : module.statements);
  return mentions.flatMap(({ role, binding, span }) =>
    role !== "binder" && binding && isBuiltIn(binding) ? { name: binding.name, span } : [],
  );
}

/** Is `binding` a library's, rather than one that a program made? */
export function isBuiltIn(binding: Binding): boolean {
  if (binding.kind === "struct") return binding.type.kind !== "variable";
  return binding.kind === "form" ? !binding.isOwn : binding.kind !== "variable";
}

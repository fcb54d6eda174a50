/** Finds where a program may change a variable or data, by what its names mean. */
import type { Span } from "../values/span.ts";
import type { Target } from "./binding.ts";
import { isLevel } from "./level.ts";
import type { Module } from "./module.ts";
import { type Expression, expanded, type Statement } from "./tree.ts";
import { nodesOf } from "./uses.ts";

type Node = Expression | Statement;

export interface Mutation {
  readonly span: Span;
  /** A sentence's predicate, such as "uses set-box!". */
  readonly deed: string;
}

/** The mutations in `modules`, which must include those that they require, reached or not. */
export function mutationsIn(modules: readonly Module[]): Mutation[] {
  const nodes = modules.flatMap(nodesOf);
  const setters = new Set(nodes.flatMap(settersDefinedBy));
  const changes = nodes.flatMap((node) => {
    const name = mutatorNamedBy(node, setters);
    return name === undefined ? [] : { span: node.span, deed: `uses ${name}` };
  });
  return [...changes, ...parameterChanges(nodes)];
}

function settersDefinedBy(node: Node): Target[] {
  if (node.kind !== "define-struct") return [];
  return node.procedures.flatMap(({ variable, operation }) =>
    operation.role === "set" ? variable : [],
  );
}

function mutatorNamedBy(node: Node, setters: ReadonlySet<Target>): string | undefined {
  if (node.kind === "set!") return "set!";
  // Racket ends the name of each of its own mutators with a bang.
  if (node.kind === "failure") return node.lacked?.endsWith("!") ? node.lacked : undefined;
  if (node.kind !== "reference") return undefined;
  const { target } = node;
  const mutates = target.kind === "primitive" ? target.mutates : setters.has(target);
  return mutates && node.isAuthors ? target.name : undefined;
}

/** The structures that `modules` declare mutable. Advanced Student gives no choice, so has none. */
export function mutableStructuresIn(modules: readonly Module[]): Mutation[] {
  return modules.flatMap(nodesOf).flatMap((node) => {
    if (node.kind !== "define-struct" || isLevel(node.type.owner.language)) return [];
    const deed = `defines the mutable structure ${node.shape.name}`;
    return settersDefinedBy(node).length > 0 ? { span: node.span, deed } : [];
  });
}

/**
 * A parameter is changed by calling it with a value, which any function that is handed it can do.
 * So every mention of one counts, except to name it, to read it or to `parameterize` it.
 */
function parameterChanges(nodes: readonly Node[]): Mutation[] {
  const parameters = new Set<Target>();
  const harmless = new Set<Node>();
  const isParameter = (node: Node): boolean => {
    if (node.kind === "call") return primitiveName(node.callee) === "make-parameter";
    if (node.kind !== "reference") return false;
    const { target } = node;
    return target.kind === "primitive" ? !!target.parameter : parameters.has(target);
  };
  for (const node of nodes) {
    if (node.kind === "define" && isParameter(expanded(node.value))) {
      parameters.add(node.variable);
      harmless.add(expanded(node.value));
    } else if (node.kind === "call") {
      if (node.args.length === 0) harmless.add(node.callee);
      const isSafe = ["parameterize", "parameter?"].includes(primitiveName(node.callee) ?? "");
      if (isSafe) for (const arg of node.args) harmless.add(arg);
    }
  }
  return nodes
    .filter((node) => isParameter(node) && !harmless.has(node))
    .filter((node) => node.kind !== "reference" || node.isAuthors)
    .map(({ span }) => ({ span, deed: "changes a parameter, or hands one on to be changed" }));
}

function primitiveName(node: Node): string | undefined {
  const isPrimitive = node.kind === "reference" && node.target.kind === "primitive";
  return isPrimitive ? node.target.name : undefined;
}

/** `shared`, whose constructor calls may mention the very values that they make. */

import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { derived } from "../../syntax/expression.ts";
import {
  form,
  formError,
  identifierIn,
  keywordOf,
  operandsOf,
  pairsIn,
} from "../../syntax/form.ts";
import { allFieldsOf } from "../../syntax/forms/racket/structures.ts";
import { renamed } from "../../syntax/forms/struct.ts";
import {
  expected,
  expectName,
  expectOne,
  expectVariables,
  keyword,
} from "../../syntax/forms/teaching/expectations.ts";
import { duplicateIn, type Scope } from "../../syntax/scope.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import { SourceError } from "../../values/problem.ts";
import { valuesOf } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { buildGraph, type Container, type Plan } from "./graph.ts";

type Shared = readonly [name: Identifier, value: Datum];

function readBindings(datum: ListDatum, scope: Scope): Shared[] {
  const [, list] = datum.items;
  if (list?.kind !== "list")
    throw expected(datum, "at least one binding (in parentheses) after shared", list);
  return list.items.map((binding) => {
    if (binding.kind !== "list")
      throw expected(datum, "a binding with a variable and an expression", binding);
    const [first, ...rest] = binding.items;
    if (!first) throw formError(datum, "expected a variable for a binding, but nothing's there");
    const name = expectName(datum, "a variable for the binding", first, scope);
    return [name, expectOne(datum, "after the binding name", rest, binding)];
  });
}

/** Sorts the parts of constructor calls into containers, and expressions to compute beforehand. */
class Planner {
  readonly computed: Datum[] = [];
  /** The containers that the bindings name. */
  readonly named = new Map<string, Container>();

  constructor(
    private readonly scope: Scope,
    private readonly write: Writer,
  ) {}

  /** The container that `datum` makes, with no parts yet, if it is a constructor call. */
  containerFor(datum: Datum): Container | undefined {
    const [head, ...operands] = datum.kind === "list" ? datum.items : [];
    if (head?.kind !== "identifier") return undefined;
    const calls = (name: string): boolean => this.scope.means(head, name);
    if (calls("cons") && operands.length !== 2)
      throw new SourceError("shared: illegal use of cons", datum.span);
    if (calls("cons") || (calls("list") && operands.length > 0)) return { kind: "pair", parts: [] };
    if (calls("mcons") && operands.length === 2) return { kind: "mpair", parts: [] };
    if (calls("vector")) return { kind: "vector", parts: [] };
    if (calls("box") && operands.length === 1) return { kind: "box", parts: [] };
    const struct = this.scope.lookup(renamed(head, head.name.replace(/^make-/, "")));
    const callee = this.scope.lookup(head);
    if (struct?.kind !== "struct" || (callee !== struct.make && callee !== struct))
      return undefined;
    const fields = allFieldsOf(struct);
    const fits = fields.length === operands.length && fields.every(({ set }) => set);
    return fits ? { kind: this.compute(this.write`${struct.type}`), parts: [] } : undefined;
  }

  /** Gives `container` the parts that its constructor `call` lists. */
  addParts(container: Container, call: ListDatum): void {
    const [head, first, ...others] = call.items as [Datum, Datum, ...Datum[]];
    const operands = this.scope.means(head, "list")
      ? [first, this.write`(list ${others})`]
      : call.items.slice(1);
    for (const operand of operands) container.parts.push(this.planOf(operand));
  }

  private planOf(datum: Datum): Plan {
    const named = datum.kind === "identifier" && this.named.get(keywordOf(datum));
    if (named) return named;
    const container = this.containerFor(datum);
    if (container) this.addParts(container, datum as ListDatum);
    return container ?? this.compute(datum);
  }

  private compute(expression: Datum): number {
    return this.computed.push(expression) - 1;
  }
}

function rewriteTeaching(datum: ListDatum, scope: Scope): Datum {
  const bindings = readBindings(datum, scope);
  const body = expectOne(datum, "after the bindings", datum.items.slice(2));
  const names = bindings.map(([name]) => name);
  expectVariables(datum, names, scope);
  return writeShared(writer(scope, datum), scope, bindings, [body]);
}

function rewriteRacket(datum: ListDatum, scope: Scope): Datum {
  const [list, ...body] = operandsOf(datum, 2);
  const bindings = pairsIn(datum, list).map(
    ([name, value]): Shared => [identifierIn(datum, name, "not an identifier"), value],
  );
  const repeated = duplicateIn(bindings.map(([name]) => name));
  if (repeated) throw formError(datum, "duplicate identifier", repeated);
  return writeShared(writer(scope, datum), scope, bindings, body);
}

function writeShared(
  write: Writer,
  scope: Scope,
  bindings: readonly Shared[],
  body: readonly Datum[],
): Datum {
  const isStrict = scope.context.level !== undefined;
  const planner = new Planner(scope, write);
  const plain: Datum[] = [];
  const built = bindings.flatMap(([name, value]) => {
    const container = planner.containerFor(value);
    if (container) planner.named.set(name.name, container);
    else plain.push(write`[(${name}) ${value}]`);
    return container ? [{ name, container, call: value as ListDatum }] : [];
  });
  for (const { container, call } of built) planner.addParts(container, call);
  const build = primitive({
    name: "shared",
    givesMultipleValues: true,
    params: [],
    rest: anything,
    run(computed) {
      return valuesOf(buildGraph([...planner.named.values()], computed, isStrict));
    },
  });
  const graph = write`[(${built.map(({ name }) => name)}) (${build} ${planner.computed})]`;
  return write`(letrec-values (${plain} ${graph}) ${body})`;
}

export const sharedForms = (): Export[] => [
  keyword({
    name: "shared",
    in: "asl",
    doc: "Like letrec, but lists, vectors, boxes and structures may be made to contain themselves.",
    example: ["(shared ([ones (cons 1 ones)]) (third ones))", "1"],
    parse: derived(rewriteTeaching),
  }),
  form({
    name: "shared",
    in: "racket/shared",
    doc: "Like letrec, but pairs, vectors, boxes and mutable structures may be made to contain themselves.",
    example: ["(shared ([ones (cons 1 ones)]) ones)", "#0='(1 . #0#)"],
    rewrite: rewriteRacket,
  }),
];

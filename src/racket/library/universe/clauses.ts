/** Forms made of clauses such as `[on-tick next 1/2]`, each checked first as text and then as values. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { describe } from "../../syntax/datum.ts";
import type { Entry } from "../../syntax/entry.ts";
import { parseExpression, parseFunction } from "../../syntax/expression.ts";
import { type Form, form, formError, keywordOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Call, Expression } from "../../syntax/tree.ts";
import { type Contract, contract, converted } from "../../values/contract.ts";
import { isNumber, numberToString } from "../../values/numbers/index.ts";
import type { Primitive } from "../../values/primitive.ts";
import { SourceError } from "../../values/problem.ts";
import type { Span } from "../../values/span.ts";
import { Opaque, type Value } from "../../values/value.ts";
import { primitive } from "../declare.ts";
import { UNIVERSE } from "./contracts.ts";

/** What may follow a clause's keyword. */
export interface ClauseRule extends Omit<Entry, "in"> {
  /** A second keyword for the same clause. */
  readonly synonym?: string;
  readonly params: readonly Contract[];
  /** How many of `params` may be given. By default, any number from one on. */
  readonly counts?: readonly number[];
  /** What Racket adds to its error for any other number. */
  readonly expected?: string;
}

/** A clause as the student wrote it. */
export interface ClauseText {
  readonly rule: ClauseRule;
  readonly datum: ListDatum;
}

/** A clause whose parts have been evaluated and checked. */
export class Clause extends Opaque {
  constructor(
    readonly keyword: string,
    readonly parts: readonly Value[],
  ) {
    super("clause");
  }
}

/** What a primitive asks of the clauses that its form hands it. */
export const clause: Contract<[keyword: string, parts: readonly Value[]]> = converted(
  contract("clause", (value) => value instanceof Clause),
  ({ keyword, parts }) => [keyword, parts],
);

function outOfContext(datum: Datum): never {
  throw formError(datum, "used out of context").withHint(
    `${keywordOf(datum)} is a keyword of ${UNIVERSE}. It can only start a clause.`,
  );
}

/** The keywords of `rules`, which mean nothing by themselves. */
export function keywordsOf(rules: readonly ClauseRule[]): (Entry & Form)[] {
  return rules.flatMap(({ name, synonym, doc, example }) =>
    (synonym ? [name, synonym] : [name]).map((each) =>
      form({ name: each, in: UNIVERSE, doc, example, parse: outOfContext, bare: outOfContext }),
    ),
  );
}

/** The rule among `rules` whose keyword `datum` starts with. */
export function ruleOf(
  datum: Datum,
  rules: readonly ClauseRule[],
  scope: Scope,
): ClauseRule | undefined {
  const head = datum.kind === "list" ? scope.use(datum.items[0]) : undefined;
  if (head?.kind !== "form") return undefined;
  return rules.find(({ name, synonym }) => head.name === name || head.name === synonym);
}

/** The clauses `data` of the form `who`, in the order of `rules`, which is how Racket evaluates them. */
export function readClauses(
  who: string,
  data: readonly Datum[],
  rules: readonly ClauseRule[],
  scope: Scope,
): ClauseText[] {
  const clauses = data.map((datum) => {
    const rule = ruleOf(datum, rules, scope);
    if (rule === undefined) throw notAClause(who, datum, rules);
    return { rule, datum: datum as ListDatum };
  });
  for (const first of clauses) {
    const second = clauses.find((other) => other !== first && other.rule === first.rule);
    const message = `${who}: duplicate ${keywordOf(first.datum)} clause`;
    if (second) throw new SourceError(message, second.datum.span);
  }
  return rules.flatMap((rule) => clauses.filter((each) => each.rule === rule));
}

function notAClause(who: string, datum: Datum, rules: readonly ClauseRule[]): SourceError {
  const head = datum.kind === "list" ? datum.items[0] : undefined;
  if (!head)
    return new SourceError(`${who}: expected a clause, but found something else`, datum.span);
  const name = spelling(head);
  if (rules.some((rule) => rule.name === name)) {
    const message = `${who}: the ${name} keyword seems to have been used as a variable`;
    return new SourceError(message, head.span);
  }
  const keywords = rules.map((rule) => rule.synonym ?? rule.name).join(", ");
  return new SourceError(
    `${who}: ${name} clauses are not allowed within ${who}`,
    datum.span,
  ).withHint(`A clause starts with one of ${keywords}.`);
}

function spelling(datum: Datum): string {
  if (datum.kind === "identifier") return datum.name;
  if (datum.kind === "list") return `(${datum.items.map(spelling).join(" ")})`;
  return isNumber(datum.value) ? numberToString(datum.value) : describe(datum);
}

/** Throws unless the clause has a number of parts that its rule allows. */
export function checkLength({ rule, datum }: ClauseText): void {
  const count = datum.items.length - 1;
  const fits = rule.counts?.includes(count) ?? (count >= 1 && count <= rule.params.length);
  if (fits && !datum.tail) return;
  const message = ["illegal specification", ...(rule.expected ? [rule.expected] : [])].join(": ");
  throw formError(datum, message).withHint(rule.doc);
}

/** An expression whose value is the checked `Clause`. */
export function parseClause({ rule, datum }: ClauseText, scope: Scope): Call {
  const keyword = keywordOf(datum);
  const operands = datum.items.slice(1);
  const params = rule.params.slice(0, operands.length);
  const args = operands.map((operand, position) =>
    params[position]?.takesFunction && operand.kind === "identifier"
      ? parseFunction(operand, scope)
      : parseExpression(operand, scope, `${keyword} handler`),
  );
  // Racket's errors use the keyword as written only if the clause has one part.
  const name = operands.length === 1 ? keyword : (rule.synonym ?? rule.name);
  const run = (...parts: unknown[]): Clause => new Clause(rule.name, parts as Value[]);
  return callOf(primitive({ name, params, run }), args, datum.span);
}

/** A call of `target`. */
export function callOf(target: Primitive, args: readonly Expression[], span: Span): Call {
  return { kind: "call", callee: { kind: "reference", target, span }, args, span };
}

/** `match` and the forms that are made of it. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { form, formError, itemsIn, keywordOf, operandsOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import { RacketError, says, unsupported } from "../../values/problem.ts";
import { anything, symbol } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { ATTEMPT, matcher, RETREAT, variablesIn } from "./matcher.ts";
import { type Pattern, PatternReader } from "./pattern.ts";

export interface MatchClause {
  /** One for each subject. */
  readonly patterns: readonly Datum[];
  /** It may start with `#:when question`. */
  readonly body: readonly Datum[];
}

const noMatch = primitive({
  name: "match",
  params: [symbol, anything],
  run(who, value): never {
    throw new RacketError(
      says`${who.description as string}: no matching clause for ${value}`,
      "exn:fail",
    );
  },
});

/** Code that runs the first of `clauses` to match `subjects`. `origin` is the form being rewritten. */
export function writeMatch(
  origin: ListDatum,
  scope: Scope,
  subjects: readonly Datum[],
  clauses: readonly MatchClause[],
): Datum {
  const write = writer(scope, origin);
  const who = keywordOf(origin);
  const reader = new PatternReader(scope, write, who);
  const values = subjects.map(() => write.fresh());
  const tries = clauses.map(({ patterns, body }) => {
    if (patterns.length !== subjects.length) {
      const counts = `expected ${subjects.length} and got ${patterns.length}`;
      throw formError(origin, `wrong number of match clauses, ${counts}`, patterns[0]);
    }
    const [first, question, ...guarded] = body;
    if (!first)
      throw formError(
        origin,
        "expected at least one expression on the right-hand side",
        patterns[0],
      );
    if (first.kind === "list" && keywordOf(first) === "=>")
      throw unsupported("=> in a match clause", first.span);
    const isGuarded = keywordIn(first) === "when" && question !== undefined;
    const answer = isGuarded
      ? write`(if ${question} (let () ${guarded}) (${RETREAT}))`
      : write`(let () ${body})`;
    const parts = patterns.map(
      (each, index): Pattern => ({
        kind: "part",
        part: () => values[index] as Datum,
        pattern: reader.read(each),
      }),
    );
    return matcher(write, { kind: "and", patterns: parts }, origin, [], () => answer);
  });
  const bindings = subjects.map((subject, index) => write`[${values[index] as Datum} ${subject}]`);
  const unmatched = values.length === 1 ? values : write`(list ${values})`;
  return write`(let (${bindings}) (${ATTEMPT} ${tries} (${noMatch} ${write.quote(Symbol.for(who))} ${unmatched})))`;
}

/** Clauses that each start with a pattern, or if `areMany`, with a list of them. */
function clausesIn(datum: ListDatum, written: readonly Datum[], areMany = false): MatchClause[] {
  return written.map((clause) => {
    const [head, ...body] = itemsIn(datum, clause, "expected a clause with a pattern and a result");
    if (!head) throw formError(datum, "expected a clause with a pattern and a result", clause);
    return { patterns: areMany ? itemsIn(datum, head) : [head], body };
  });
}

function rewriteLet(datum: ListDatum, scope: Scope, isSequential: boolean): Datum {
  const [list, ...body] = operandsOf(datum, 2);
  const bindings = clausesIn(datum, itemsIn(datum, list));
  const bind = (inner: readonly Datum[], group: readonly MatchClause[]): Datum[] => {
    const subjects = group.map((binding) => binding.body[0] ?? datum);
    return [
      writeMatch(datum, scope, subjects, [
        { patterns: group.flatMap(({ patterns }) => patterns), body: inner },
      ]),
    ];
  };
  const groups =
    isSequential && bindings.length > 0 ? bindings.map((binding) => [binding]) : [bindings];
  return groups.reduceRight(bind, body)[0] as Datum;
}

function rewriteLambda(datum: ListDatum, scope: Scope, takes: "one" | "list" | "several"): Datum {
  const write = writer(scope, datum);
  const clauses = clausesIn(datum, operandsOf(datum), takes === "several");
  const params = (clauses[0]?.patterns ?? [datum]).map(() => write.fresh());
  return write`(lambda ${takes === "list" ? params : write`(${params})`} ${writeMatch(datum, scope, params, clauses)})`;
}

function rewriteDefineMatch(datum: ListDatum, scope: Scope): Datum {
  const [header, ...clauses] = operandsOf(datum, 2) as [Datum, ...Datum[]];
  const paramsOf = (part: Datum | undefined): Datum[] => {
    if (part?.kind !== "list") return [];
    const own = part.items.slice(1).filter((item) => keywordIn(item) === undefined);
    return [
      ...paramsOf(part.items[0]),
      ...own.map((item) => (item.kind === "list" ? (item.items[0] ?? item) : item)),
      ...(part.tail ? [part.tail] : []),
    ];
  };
  return writer(
    scope,
    datum,
  )`(define ${header} ${writeMatch(datum, scope, paramsOf(header), clausesIn(datum, clauses, true))})`;
}

export const matchForms: readonly Export[] = [
  form({
    name: "match",
    in: "racket/match",
    doc: "The body of the first clause whose pattern fits the value, with the pattern's variables bound.",
    example: ["(match '(1 2 3) [(list a b ...) (cons b a)])", "'((2 3) . 1)"],
    rewrite(datum, scope) {
      const [subject, ...clauses] = operandsOf(datum, 1);
      return writeMatch(datum, scope, [subject as Datum], clausesIn(datum, clauses));
    },
  }),
  form({
    name: "match*",
    in: "racket/match",
    doc: "Like match, for several values at once.",
    example: ["(match* (1 2) [(a 1) 'one] [(a 2) 'two])", "'two"],
    rewrite(datum, scope) {
      const [subjects, ...clauses] = operandsOf(datum, 1);
      return writeMatch(datum, scope, itemsIn(datum, subjects), clausesIn(datum, clauses, true));
    },
  }),
  form({
    name: "match-define",
    in: "racket/match",
    doc: "Defines the variables of a pattern.",
    example: ["(match-define (list a b) '(1 2)) (+ a b)", "3"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [pattern, subject] = operandsOf(datum, 2, 2) as [Datum, Datum];
      const names = variablesIn(new PatternReader(scope, write, "match-define").read(pattern));
      const clause = { patterns: [pattern], body: [write`(values ${names})`] };
      return write`(define-values (${names}) ${writeMatch(datum, scope, [subject], [clause])})`;
    },
  }),
  form({
    name: "match-let",
    in: "racket/match",
    doc: "Like let, with patterns in place of names.",
    example: ["(match-let ([(cons a b) '(1 . 2)]) (+ a b))", "3"],
    rewrite: (datum, scope) => rewriteLet(datum, scope, false),
  }),
  form({
    name: "match-let*",
    in: "racket/match",
    doc: "Like let*, with patterns in place of names.",
    example: ["(match-let* ([(list a) '((1))] [(list b) a]) b)", "1"],
    rewrite: (datum, scope) => rewriteLet(datum, scope, true),
  }),
  form({
    name: "match-lambda",
    in: "racket/match",
    doc: "A function that matches its one argument.",
    example: ["((match-lambda [(list a) a]) '(1))", "1"],
    rewrite: (datum, scope) => rewriteLambda(datum, scope, "one"),
  }),
  form({
    name: "match-lambda*",
    in: "racket/match",
    doc: "A function that matches the list of its arguments.",
    example: ["((match-lambda* [(list a b) b]) 1 2)", "2"],
    rewrite: (datum, scope) => rewriteLambda(datum, scope, "list"),
  }),
  form({
    name: "match-lambda**",
    in: "racket/match",
    doc: "A function that matches its arguments as match* does.",
    example: ["((match-lambda** [(a b) b]) 1 2)", "2"],
    rewrite: (datum, scope) => rewriteLambda(datum, scope, "several"),
  }),
  form({
    name: "define/match",
    in: "racket/match",
    doc: "Defines a function that matches its arguments as match* does.",
    example: ["(define/match (fact n) [(0) 1] [(n) (* n (fact (sub1 n)))]) (fact 4)", "24"],
    rewrite: rewriteDefineMatch,
  }),
  form({
    name: "==",
    in: "racket/match",
    doc: "In a pattern, matches what is equal to an expression's value.",
    example: ["(define k 3) (match 3 [(== k) 'same])", "'same"],
  }),
];

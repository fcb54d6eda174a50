/** `syntax-case`, and the forms that are made of it. */
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import {
  form,
  formError,
  identifierIn,
  itemsIn,
  keywordOf,
  operandsOf,
  pairsIn,
} from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import type { Primitive } from "../../values/primitive.ts";
import { anything, procedure } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { ATTEMPT, BACKTRACK } from "../match/matcher.ts";
import { closed, syntaxError, unplaced } from "./expansion.ts";
import { Matcher, rowOf } from "./matcher.ts";
import { type Capture, capturing, patternVariable } from "./pattern.ts";
import { PatternReader } from "./pattern-reader.ts";
import { listLike, Syntax, syntax, toDatum, written } from "./syntax-object.ts";

/** Code for the value of `expression` as syntax, with the scopes of that expression if it has none. */
function writeAsSyntax(write: Writer, expression: Datum, scope: Scope): Datum {
  const context = closed(listLike(expression, []), scope);
  const convert = effect({
    name: "datum->syntax",
    params: [anything],
    run: (machine, value) =>
      value instanceof Syntax ? value : new Syntax(toDatum(value, unplaced(machine, context))),
  });
  return write`(${convert} ${expression})`;
}

/** The variables of `datum`, and a primitive that gives a vector of their values, or #f. */
function readPattern(datum: Datum, reader: PatternReader): [Capture[], Primitive] {
  const pattern = reader.read(datum);
  const match = effect({
    name: "syntax-case",
    params: [syntax],
    optional: [procedure],
    run(machine, subject, compare) {
      const isLiteral = (...names: Identifier[]): boolean =>
        machine.runAtOnce(() =>
          machine.apply(
            compare ?? false,
            names.map((name) => new Syntax(name)),
          ),
        ) !== false;
      const matcher = new Matcher(machine, reader.captures.length, compare && isLiteral);
      return matcher.match(pattern, rowOf(subject), 0).next().done ? false : matcher.found();
    },
  });
  return [reader.captures, match];
}

function refusal(message: string, who?: string): Primitive {
  return primitive({
    name: "raise-syntax-error",
    params: [syntax],
    run(subject): never {
      throw syntaxError(message, subject, subject, who);
    },
  });
}

/** Code that tries `clauses` on `subject`, within the form `datum`. */
function writeCases(
  datum: ListDatum,
  scope: Scope,
  [subject, list, ...clauses]: readonly Datum[],
  compare?: Datum,
): Datum {
  const write = writer(scope, datum);
  const literals = itemsIn(
    datum,
    list,
    "expected a parenthesized sequence of literal identifiers",
  ).map((name) => identifierIn(datum, name, "literal is not an identifier"));
  const tries = clauses.map((clause) => {
    const [head, ...rest] = itemsIn(datum, clause, "bad clause");
    if (!head || rest.length === 0 || rest.length > 2) throw formError(datum, "bad clause", clause);
    const [captures, match] = readPattern(
      head,
      new PatternReader(scope, keywordOf(datum), literals),
    );
    const body =
      rest.length === 2 ? write`(if ${rest} (${BACKTRACK}))` : write`(#%expression ${rest})`;
    return write`(let ([found (${match} subject ${compare ? write`compare` : []})])
      (if found ${capturing(write, captures, write`found`, body)} (${BACKTRACK})))`;
  });
  return write`(let ([subject ${writeAsSyntax(write, subject as Datum, scope)}]
                     ${compare ? write`[compare ${compare}]` : []})
    (${ATTEMPT} ${tries} (${refusal("bad syntax")} subject)))`;
}

/** The variables of `pairs`, each a pattern and an expression, and code for a vector of their values. */
function writeMatches(
  datum: ListDatum,
  scope: Scope,
  pairs: readonly (readonly Datum[])[],
): [Capture[], Datum] {
  const write = writer(scope, datum);
  const patterns = listLike(
    datum,
    pairs.map(([pattern]) => pattern as Datum),
  );
  const [captures, match] = readPattern(patterns, new PatternReader(scope, keywordOf(datum)));
  const values = pairs.map(([, value]) => writeAsSyntax(write, value as Datum, scope));
  return [
    captures,
    write`(let ([subject (datum->syntax #f (list ${values}))])
      (or (${match} subject)
          (${refusal("binding match failed", "with-syntax")} (quote-syntax ${pairs[0]?.[0] ?? datum}))))`,
  ];
}

function writeWith(
  datum: ListDatum,
  scope: Scope,
  pairs: readonly (readonly Datum[])[],
  body: readonly Datum[],
): Datum {
  const write = writer(scope, datum);
  const [captures, found] = writeMatches(datum, scope, pairs);
  return write`(let ([found ${found}]) ${capturing(write, captures, write`found`, write`(let () ${body})`)})`;
}

/** A transformer made of rules, each of which has a pattern and a template. */
function writeRules(datum: ListDatum, scope: Scope, ignoresHead: boolean): Datum {
  const write = writer(scope, datum);
  const [literals, ...rules] = operandsOf(datum, 1) as [Datum, ...Datum[]];
  for (const literal of itemsIn(datum, literals)) identifierIn(datum, literal);
  const clauses = pairsIn(datum, listLike(datum, rules)).map(([pattern, template]) => {
    const head = ignoresHead ? withoutHead(write, datum, pattern) : pattern;
    return write`[${head} (syntax/loc use ${template})]`;
  });
  return write`(lambda (use) ${writeCases(datum, scope, [write`use`, literals, ...clauses])})`;
}

function withoutHead(write: Writer, datum: ListDatum, pattern: Datum): Datum {
  if (pattern.kind !== "list") throw formError(datum, "bad syntax");
  if (pattern.items[0]?.kind !== "identifier")
    throw formError(datum, "pattern must start with an identifier, found something else", pattern);
  return listLike(pattern, pattern.items.with(0, write`_`), pattern.tail);
}

export const caseForms = (): Export[] => [
  form({
    name: "syntax-case",
    in: "racket/base",
    doc: "The result of the first clause whose pattern fits the syntax. The listed names match only themselves.",
    example: ["(syntax-case #'(1 2) () [(a b) (syntax-e #'b)])", "2"],
    rewrite: (datum, scope) => writeCases(datum, scope, operandsOf(datum, 2)),
  }),
  form({
    name: "syntax-case*",
    in: "racket/base",
    doc: "Like syntax-case, with a function that compares a name to a listed one.",
    example: ["(syntax-case* #'a (b) (λ (x y) #t) [b 'same])", "'same"],
    rewrite(datum, scope) {
      const operands = operandsOf(datum, 3);
      return writeCases(datum, scope, operands.toSpliced(2, 1), operands[2]);
    },
  }),
  form({
    name: "with-syntax",
    in: "racket/base",
    doc: "Matches each [pattern value], for the templates in a body.",
    example: ["(with-syntax ([(a b) '(1 2)]) (syntax-e #'b))", "2"],
    rewrite(datum, scope) {
      const [list, ...body] = operandsOf(datum, 2);
      return writeWith(datum, scope, pairsIn(datum, list), body);
    },
  }),
  form({
    name: "with-syntax*",
    in: "racket/syntax",
    doc: "Like with-syntax, but each value can use the patterns before it.",
    example: ["(with-syntax* ([a 1] [b #'a]) (syntax-e #'b))", "1"],
    rewrite(datum, scope) {
      const [list, ...body] = operandsOf(datum, 2);
      return pairsIn(datum, list).reduceRight(
        (inner, pair) => writeWith(datum, scope, [pair], [inner]),
        writer(scope, datum)`(let () ${body})`,
      );
    },
  }),
  form({
    name: "define/with-syntax",
    in: "racket/syntax",
    doc: "Like with-syntax, as a definition.",
    example: ["(define/with-syntax (a b) '(1 2)) (syntax-e #'b)", "2"],
    declare(datum, body) {
      const write = writer(body.scope, datum);
      const [captures, found] = writeMatches(datum, body.scope, [operandsOf(datum, 2, 2)]);
      body.scan(write`(define found ${found})`);
      for (const [slot, capture] of captures.entries())
        body.bind(capture.name, patternVariable(write, capture, write`found`, slot));
    },
  }),
  form({
    name: "syntax-rules",
    in: "racket/base",
    doc: "A transformer that uses the first [pattern template] to fit. The listed names match only themselves.",
    example: ["(define-syntax pick (syntax-rules (or) [(_ a or b) b])) (pick 1 or 2)", "2"],
    rewrite: (datum, scope) => writeRules(datum, scope, true),
  }),
  form({
    name: "syntax-id-rules",
    in: "racket/base",
    doc: "Like syntax-rules, but it is also tried on the macro's name alone, and on a set! of it.",
    example: ["(define-syntax two (syntax-id-rules () [_ 2])) two", "2"],
    rewrite: (datum, scope) =>
      writer(scope, datum)`(make-set!-transformer ${writeRules(datum, scope, false)})`,
  }),
  form({
    name: "define-syntax-rule",
    in: "racket/base",
    doc: "Defines a macro by one pattern and its template.",
    example: ["(define-syntax-rule (twice e) (list e e)) (twice 1)", "'(1 1)"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [pattern, template, extra] = operandsOf(datum) as (Datum | undefined)[];
      const name = pattern?.kind === "list" ? pattern.items[0] : undefined;
      if (!pattern || !name) throw formError(datum, "invalid pattern", pattern);
      identifierIn(datum, name, "expected an identifier");
      if (!template) throw formError(datum, "missing template");
      if (extra) throw formError(datum, "too many forms", extra);
      const refuse = refusal(`use does not match pattern: ${written(pattern)}`);
      const clauses = [
        write`[${withoutHead(write, datum, pattern)} (syntax/loc use ${template})]`,
        write`[_ (${refuse} use)]`,
      ];
      const cases = writeCases(datum, scope.forSyntax(), [write`use`, write`()`, ...clauses]);
      return write`(define-syntax (${name} use) ${cases})`;
    },
  }),
];

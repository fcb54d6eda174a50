/** Syntax classes: those that are built in, and the forms that define others. */
import type { Body } from "../../../syntax/body.ts";
import { type Datum, type ListDatum, stringIn } from "../../../syntax/datum.ts";
import { derived, keywordIn } from "../../../syntax/expression.ts";
import { form, formError, identifierIn, itemsIn, operandsOf } from "../../../syntax/form.ts";
import { auxiliary } from "../../../syntax/forms/racket/conditionals.ts";
import type { Scope } from "../../../syntax/scope.ts";
import { writer } from "../../../syntax/writer.ts";
import { isInteger, isNumber } from "../../../values/numbers/index.ts";
import { Char, Str } from "../../../values/text.ts";
import type { Value } from "../../../values/value.ts";
import { anything } from "../../contracts.ts";
import { type Export, primitive } from "../../declare.ts";
import type { Capture } from "../pattern.ts";
import { listLike } from "../syntax-object.ts";
import type { Attribute, ClassForm } from "./class-name.ts";
import {
  type Clause,
  checkLiterals,
  type Grammar,
  literalsIn,
  OPTIONS,
  readClause,
  splitKeywords,
} from "./clause.ts";
import { attributeIn } from "./code-reader.ts";
import { variantOf } from "./forms.ts";
import { Parser } from "./parser.ts";

const CLASS_OPTIONS: Grammar = {
  ...OPTIONS,
  description: 1,
  attributes: 1,
  opaque: 0,
  commit: 0,
  "no-delimit-cut": 0,
  "auto-nested-attributes": 0,
};

const NOT_AN_EXPRESSION = auxiliary("illegal use of syntax");

/** The variables that all of `clauses` have, less those that they got from other classes. */
function sharedAttributes(clauses: readonly Clause[]): Attribute[] {
  const [first = [], ...others] = clauses.map(({ reader }) => {
    const own = reader.captures.filter((_, slot) => !reader.nested.has(slot));
    return new Map(own.map(({ name, depth }) => [name.name, depth]));
  });
  return [...first]
    .filter(([name]) => others.every((other) => other.has(name)))
    .map(([name, depth]) => ({ name, depth }));
}

function declareClass(datum: ListDatum, body: Body, isSplicing: boolean): void {
  const write = writer(body.scope, datum);
  const [header, ...items] = operandsOf(datum, 1) as [Datum, ...Datum[]];
  const name = identifierIn(datum, header.kind === "list" ? header.items[0] : header);
  const formals =
    header.kind === "list" ? listLike(header, header.items.slice(1), header.tail) : write`()`;
  const [options, variants] = splitKeywords(datum, items, CLASS_OPTIONS);
  const option = (wanted: string) => options.find(([keyword]) => keyword === wanted);
  const literals = literalsIn(datum, options);
  const readAll = (scope: Scope, isSkimming: boolean): Clause[] =>
    variants.map((variant) => {
      const [head, ...parts] = itemsIn(datum, variant, "expected syntax-class variant");
      if (!scope.means(head, "pattern"))
        throw formError(datum, "expected syntax-class variant", variant);
      const clause = readClause(datum, scope, parts, literals, isSkimming);
      if (clause.rest[0])
        throw formError(datum, "unexpected terms after pattern directives", clause.rest[0]);
      return clause;
    });
  const listed = option("attributes")?.[1];
  const attributes = listed
    ? itemsIn(datum, listed).map((item): Attribute => {
        const [own, depth] = attributeIn(item);
        return { name: identifierIn(datum, own).name, depth };
      })
    : sharedAttributes(readAll(body.scope, true));
  const described = option("description")?.[1] ?? write.quote(new Str(name.name));

  // Its patterns may name classes that are defined after it, so they are read in the second pass.
  const writeParser = (_: ListDatum, scope: Scope): Datum => {
    checkLiterals(literals, scope);
    const clauses = readAll(scope, false);
    const made = clauses.map((clause) => ({
      ...variantOf(clause),
      attributes: attributes.map((attribute) => slotOf(attribute, clause.reader.captures, datum)),
    }));
    const make = primitive({
      name: name.name,
      params: [anything],
      rest: anything,
      run: (text, codes) =>
        new Parser(made, codes, text instanceof Str ? text.text : undefined, !!option("opaque")),
    });
    return write`(${make} ${described} ${clauses.map(({ reader }) => reader.writeCodes(datum))})`;
  };
  const hidden = write.fresh(name.name);
  const later = { kind: "form", name: "syntax-class", parse: derived(writeParser) } as const;
  body.scan(write`(define ${hidden} (lambda ${formals} (${later})))`);
  const parser = body.scope.lookup(hidden);
  if (parser?.kind !== "variable") return;
  const description = option("description") ? stringIn(described) : name.name;
  const syntaxClass = { description, attributes, isSplicing, parser };
  const binding: ClassForm = {
    kind: "form",
    name: name.name,
    span: name.span,
    isOwn: true,
    syntaxClass,
    ...NOT_AN_EXPRESSION,
  };
  body.bind(name, binding);
}

function slotOf({ name, depth }: Attribute, captures: readonly Capture[], datum: Datum): number {
  const slot = captures.findLastIndex((capture) => capture.name.name === name);
  if (slot === -1) throw formError(datum, "attribute not defined in all variants");
  const found = captures[slot] as Capture;
  if (found.depth === depth) return slot;
  throw formError(
    datum,
    `attribute has wrong depth (expected ${depth}, found ${found.depth})`,
    found.name,
  );
}

function builtIn(
  names: string,
  description: string,
  sample: string,
  test: (term: Datum) => boolean,
): Export[] {
  return names.split(" ").map((name) =>
    Object.assign(
      form({
        name,
        in: "syntax/parse",
        doc: `The syntax class of any ${description.replaceAll("-", " ")}.`,
        example: [`(syntax-parse #'${sample} [x:${name} 'yes])`, "'yes"],
        ...NOT_AN_EXPRESSION,
      }),
      { syntaxClass: { description, test } },
    ),
  );
}

const holding =
  (test: (value: Value) => boolean) =>
  (term: Datum): boolean =>
    term.kind === "literal" && test(term.value);

const exactFrom = (least: number) =>
  holding((value) => (typeof value === "number" || typeof value === "bigint") && value >= least);

export function classEntries(): Export[] {
  return [
    form({
      name: "define-syntax-class",
      in: "syntax/parse",
      doc: "Names some patterns. Their variables are attributes: after b:binding, b.name is one.",
      example: [
        "(define-syntax-class binding (pattern [name:id value])) (syntax-parse #'[x 1] [b:binding (syntax-e #'b.name)])",
        "'x",
      ],
      declare: (datum, body) => declareClass(datum, body, false),
    }),
    form({
      name: "define-splicing-syntax-class",
      in: "syntax/parse",
      doc: "Like define-syntax-class, for a run of terms within a list.",
      example: [
        "(define-splicing-syntax-class size (pattern (~seq #:size n))) (syntax-parse #'(#:size 1) [(s:size) (syntax-e #'s.n)])",
        "1",
      ],
      declare: (datum, body) => declareClass(datum, body, true),
    }),
    form({
      name: "pattern",
      in: "syntax/parse",
      doc: "Within a syntax class: one of its patterns, and any directives.",
      example: ["(define-syntax-class one (pattern 1)) (syntax-parse #'1 [x:one 'yes])", "'yes"],
      ...auxiliary("keyword used out of context"),
    }),
    ...builtIn("id identifier", "identifier", "a", ({ kind }) => kind === "identifier"),
    ...builtIn("expr", "expression", "(f 1)", (term) => keywordIn(term) === undefined),
    ...builtIn("keyword", "keyword", "#:a", (term) => keywordIn(term) !== undefined),
    ...builtIn("str", "string", '"a"', (term) => stringIn(term) !== undefined),
    ...builtIn(
      "char character",
      "character",
      "#\\a",
      holding((value) => value instanceof Char),
    ),
    ...builtIn(
      "boolean",
      "boolean",
      "#t",
      holding((value) => typeof value === "boolean"),
    ),
    ...builtIn("number", "number", "1.5", holding(isNumber)),
    ...builtIn(
      "integer",
      "integer",
      "1",
      holding((value) => isNumber(value) && isInteger(value)),
    ),
    ...builtIn("exact-integer", "exact-integer", "-1", exactFrom(-Infinity)),
    ...builtIn("nat exact-nonnegative-integer", "exact-nonnegative-integer", "0", exactFrom(0)),
    ...builtIn("exact-positive-integer", "exact-positive-integer", "1", exactFrom(1)),
  ];
}

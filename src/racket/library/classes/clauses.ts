/** The forms that declare the members of a class. */
import type { Variable } from "../../syntax/binding.ts";
import { BorrowedSpan, type Datum, type ListDatum } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { form, formError, identifierIn, operandsOf, pairsIn } from "../../syntax/form.ts";
import { auxiliary } from "../../syntax/forms/racket/conditionals.ts";
import { definedBy } from "../../syntax/forms/racket/definitions.ts";
import { writer } from "../../syntax/writer.ts";
import { ABSENT } from "../../values/flexible.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { ClassBody, type DeclaredMethod, type Names, namesIn } from "./class-body.ts";
import { HOME, SAMPLE } from "./contracts.ts";
import type { Initialization } from "./initialization.ts";
import { classError } from "./methods.ts";

const MISPLACED = "use of a class keyword is not in a class top-level";

type Declare = (datum: ListDatum, body: ClassBody) => void;

/** The example is an expression about `it`, an object with `clauses` whose superclass is `parent`. */
type Example = readonly [clauses: string, expression: string, result: string, parent?: string];

function clause(name: string, doc: string, example: Example, declare: Declare): Export {
  const [clauses, expression, result, parent = "object%"] = example;
  const before = parent === "dot%" ? `${SAMPLE} ` : "";
  return form({
    name,
    in: HOME,
    doc,
    example: [
      `${before}(define it (new (class ${parent} (super-new) ${clauses}))) ${expression}`,
      result,
    ],
    ...auxiliary(MISPLACED),
    declare(datum, body) {
      if (!(body instanceof ClassBody)) throw formError(datum, MISPLACED);
      declare(datum, body);
    },
  });
}

function namesListed(keyword: string, datum: ListDatum): Names[] {
  return operandsOf(datum).map((part) => {
    const names = namesIn(part);
    if (names) return names;
    throw classError(`-${keyword} element is not an identifier or pair of identifiers`, part);
  });
}

function declareMethod(
  body: ClassBody,
  names: Names,
  kind: DeclaredMethod["kind"],
  clause = "",
): void {
  const isOwn = typeof kind === "object";
  const hasSuper = isOwn ? kind.needs === "override" : clause === "inherit/super";
  const hasInner = isOwn ? kind.openTo === "augment" : clause === "inherit/inner";
  body.methods.set({ ...names, kind, hasSuper, hasInner }, undefined);
}

const OVERRIDABLE = "(class object% (super-new) (define/public (size) 0))";
const AUGMENTABLE = "(class object% (super-new) (define/pubment (size) (inner 0 size)))";

/** Each keyword that declares methods with bodies, and what it does to them. */
const METHOD_KINDS: readonly [keyword: string, kind: DeclaredMethod["kind"], doc: string][] = [
  ["public", { openTo: "override" }, "that a subclass may override"],
  ["pubment", { openTo: "augment" }, "that a subclass may augment, for inner to call"],
  ["public-final", { openTo: "final" }, "that no subclass may change"],
  ["override", { needs: "override", openTo: "override" }, "in place of the superclass's"],
  [
    "overment",
    { needs: "override", openTo: "augment" },
    "in place of the superclass's, that a subclass may augment",
  ],
  [
    "override-final",
    { needs: "override", openTo: "final" },
    "in place of the superclass's, that no subclass may change",
  ],
  [
    "augment",
    { needs: "augment", openTo: "augment" },
    "for the superclass's inner to call, that a subclass may augment",
  ],
  [
    "augride",
    { needs: "augment", openTo: "override" },
    "for the superclass's inner to call, that a subclass may override",
  ],
  [
    "augment-final",
    { needs: "augment", openTo: "final" },
    "for the superclass's inner to call, that no subclass may change",
  ],
  ["private", "private", "that only this class can call"],
];

/** The three ways to write a method of one kind. */
function methodClauses([keyword, kind, doc]: (typeof METHOD_KINDS)[number]): Export[] {
  const needs = typeof kind === "object" ? kind.needs : undefined;
  const parent = needs && (needs === "override" ? OVERRIDABLE : AUGMENTABLE);
  const example = (clauses: string): Example =>
    kind === "private"
      ? [`${clauses} (field [n (size)])`, "(get-field n it)", "1"]
      : [clauses, "(send it size)", "1", parent];
  const define = (datum: ListDatum, body: ClassBody, name: Datum, value: Datum): void => {
    const names = namesIn(identifierIn(datum, name)) as Names;
    body.addDefinition(names.inner, value, datum.span);
    declareMethod(body, names, kind);
  };
  return [
    clause(
      keyword,
      `In a class, makes the functions with these names methods ${doc}.`,
      example(`(${keyword} size) (define (size) 1)`),
      (datum, body) => {
        for (const names of namesListed(keyword, datum)) declareMethod(body, names, kind);
      },
    ),
    clause(
      `define/${keyword}`,
      `In a class, defines a method ${doc}.`,
      example(`(define/${keyword} (size) 1)`),
      (datum, body) => {
        const [target, ...rest] = operandsOf(datum, 1);
        define(datum, body, ...definedBy(datum, target, rest, body.scope));
      },
    ),
    clause(
      `${keyword}*`,
      `In a class, makes each [name function] a method ${doc}.`,
      example(`(${keyword}* [size (λ () 1)])`),
      (datum, body) => {
        const pairs = pairsIn(datum, { ...datum, items: operandsOf(datum) });
        for (const [name, value] of pairs) define(datum, body, name, value);
      },
    ),
  ];
}

const takeArgument = primitive({
  name: "init",
  params: [anything, anything, anything],
  run: (initialization, index, isOptional) =>
    (initialization as Initialization).argument(index as number, isOptional as boolean),
});

const takeRest = primitive({
  name: "init-rest",
  params: [anything],
  run: (initialization) => (initialization as Initialization).rest(),
});

/** Binds `inner` to `variable`, which gets the value of `value` at this point of initialization. */
function initialize(body: ClassBody, { inner }: Names, variable: Variable, value: Datum): void {
  body.bind(inner, variable);
  body.add(() => ({
    kind: "define",
    variable,
    value: parseExpression(value, body.scope, inner.name),
    hasHeader: false,
    span: inner.span,
  }));
}

/** The names and the value in `[names value]`. */
function pairIn(part: Datum): [Names | undefined, Datum | undefined] {
  const [first, value, extra] = part.kind === "list" && !part.tail ? part.items : [];
  return [extra ? undefined : namesIn(first), value];
}

function declareInits(keyword: "init" | "init-field"): Declare {
  return (datum, body) => {
    if (body.rest) throw classError(`${keyword} clause follows init-rest clause`, datum);
    for (const part of operandsOf(datum)) {
      const [names, fallback] = part.kind === "list" ? pairIn(part) : [namesIn(part)];
      if (!names || (part.kind === "list" && !fallback && part.items[0]?.kind !== "list")) {
        const wanted = "an optionally renamed identifier or identifier-expression pair";
        throw classError(`${keyword} element is not ${wanted}`, part);
      }
      if (!fallback && body.inits.some(({ isOptional }) => isOptional))
        throw classError("initializer without default follows an initializer with default", part);
      const index = body.inits.push({ names, isOptional: fallback !== undefined }) - 1;
      const write = writer(body.scope, { span: new BorrowedSpan(part.span) });
      const given = write`(${takeArgument} ${body.initialization} ${write.quote(index)} ${write.quote(!!fallback)})`;
      const value = fallback
        ? write`(let ([given ${given}]) (if (eq? ${write.quote(ABSENT)} given) ${fallback} given))`
        : given;
      const variable =
        keyword === "init"
          ? body.scope.variable(names.inner, "local")
          : body.field(names.inner, { source: keyword, outer: names.outer });
      initialize(body, names, variable, value);
      if (keyword === "init") body.initVariables.push(names.inner);
    }
  };
}

function declareRest(datum: ListDatum, body: ClassBody): void {
  const [part] = operandsOf(datum, 0, 1);
  if (body.rest) throw classError("multiple init-rest clauses", datum);
  body.rest = part ? "collected" : "refused";
  if (!part) return;
  const names = namesIn(identifierIn(datum, part)) as Names;
  const value = writer(body.scope, datum)`(${takeRest} ${body.initialization})`;
  initialize(body, names, body.scope.variable(names.inner, "local"), value);
  body.initVariables.push(names.inner);
}

function declareFields(datum: ListDatum, body: ClassBody): void {
  for (const part of operandsOf(datum)) {
    const [names, value] = pairIn(part);
    if (!names || !value)
      throw classError(
        "field element is not an optionally renamed identifier-expression pair",
        part,
      );
    initialize(
      body,
      names,
      body.field(names.inner, { source: "field", outer: names.outer }),
      value,
    );
  }
}

function inheritance(keyword: string, doc: string, example: Example): Export {
  return clause(keyword, doc, example, (datum, body) => {
    for (const names of namesListed(keyword, datum))
      declareMethod(body, names, "inherited", keyword);
  });
}

export function clauseForms(): Export[] {
  return [
    ...METHOD_KINDS.flatMap(methodClauses),
    clause(
      "abstract",
      "In a class, names methods that a subclass must override before it can have objects.",
      [
        "(define/override (size) 1)",
        "(send it size)",
        "1",
        "(class object% (super-new) (abstract size))",
      ],
      (datum, body) => {
        for (const names of namesListed("abstract", datum))
          declareMethod(body, names, { openTo: "override", isAbstract: true });
      },
    ),
    inheritance(
      "inherit",
      "In a class, names methods of the superclass, to call them without send.",
      ["(inherit plus) (define/public (next) (plus 1))", "(send it next)", "1", "dot%"],
    ),
    inheritance("inherit/super", "Like inherit, and super can name the methods too.", [
      "(inherit/super plus) (define/public (next) (super plus 1))",
      "(send it next)",
      "1",
      "dot%",
    ]),
    inheritance("inherit/inner", "Like inherit, and inner can name the methods too.", [
      "(inherit/inner size) (define/public (own) (inner 1 size))",
      "(send it own)",
      "1",
      AUGMENTABLE,
    ]),
    clause(
      "inherit-field",
      "In a class, names public fields of the superclass, to use them as variables.",
      ["(inherit-field x) (set! x 2)", "(send it plus 1)", "3", "dot%"],
      (datum, body) => {
        for (const { inner, outer } of namesListed("inherit-field", datum))
          body.bind(inner, body.field(inner, { source: "inherit-field", outer }));
      },
    ),
    clause(
      "field",
      "In a class, makes each [name value] a public field.",
      ["(field [size 1])", "(get-field size it)", "1"],
      declareFields,
    ),
    clause(
      "init",
      "In a class, names arguments for making an object, which methods cannot see. One may be [name default].",
      ["(init [side 2]) (field [area (sqr side)])", "(get-field area it)", "4"],
      declareInits("init"),
    ),
    clause(
      "init-field",
      "Like init, and each argument becomes a public field.",
      ["(init-field [side 2])", "(get-field side it)", "2"],
      declareInits("init-field"),
    ),
    clause(
      "init-rest",
      "In a class, names the list of the further arguments by position. With no name, it allows none.",
      ["(init-rest more) (field [all more])", "(get-field all it)", "'()"],
      declareRest,
    ),
    clause(
      "inspect",
      "In a class, #f here lets printing and equal? look at the fields of its objects.",
      ["(inspect #f) (field [size 1])", "(vector-ref (object->vector it) 1)", "1"],
      (datum, body) => {
        if (body.inspector) throw classError("multiple inspect clauses", datum);
        [body.inspector] = operandsOf(datum, 1, 1);
      },
    ),
  ];
}

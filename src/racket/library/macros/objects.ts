/** Making syntax objects, and taking them apart. */
import type { Machine } from "../../runtime/machine.ts";
import { BorrowedSpan, type Datum, type Identifier } from "../../syntax/datum.ts";
import { datumToValue } from "../../syntax/reader/index.ts";
import { duplicateIn, isSameBinder } from "../../syntax/scope.ts";
import { bindingOf, NO_SCOPES, ScopeSet, ScopeToken } from "../../syntax/scope-set.ts";
import { type Contract, contract, converted } from "../../values/contract.ts";
import { isList, itemsOf, listFrom } from "../../values/list.ts";
import { Path } from "../../values/path.ts";
import { positionOf, type Span } from "../../values/span.ts";
import { charOf, nameOf, Str, symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, listOf, text } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { Expansion, phaseOf, syntaxError, unplaced } from "./expansion.ts";
import {
  identifier,
  isIdentifier,
  isSameMeaning,
  Syntax,
  syntax,
  toDatum,
  unwrapped,
  written,
} from "./syntax-object.ts";

export const syntaxOrFalse: Contract<Datum | undefined> = converted(
  contract("(or/c #f syntax?)", (v): v is Syntax | false => v === false || v instanceof Syntax),
  (given) => (given ? given.datum : undefined),
);

/** The items of a list, or of syntax for one. */
export function itemsWithin(value: Value): Value[] | undefined {
  const list = value instanceof Syntax ? unwrapped(value.datum) : value;
  return isList(list) ? itemsOf(list) : undefined;
}

const listOrSyntax = converted(
  contract("(or/c list? syntax->list)", (v): v is Value => itemsWithin(v) !== undefined),
  (given) => itemsWithin(given) as Value[],
);

class Temporaries {
  count = 0;
}

/** A name unlike any other, spelled after `model`. */
export function temporary(machine: Machine, model: Value = false): Identifier {
  const bare = model instanceof Syntax ? unwrapped(model.datum) : model;
  const stem = typeof bare === "symbol" ? nameOf(bare) : bare instanceof Str ? bare.text : "temp";
  const name = `${stem}${++machine.state(Temporaries).count}`;
  return {
    kind: "identifier",
    name,
    span: unplaced(machine).span,
    scopes: new ScopeSet(new ScopeToken()),
  };
}

function placePart(
  name: string,
  what: string,
  printed: string,
  part: (span: Span, machine: Machine) => Value,
): Export {
  return effect({
    name: `syntax-${name}`,
    in: "racket/base",
    doc: `${what}, or #f if it has no place in a file.`,
    example: [
      `(list (syntax-${name} (datum->syntax #f 'a)) (${printed} (syntax-${name} #'a)))`,
      "'(#f #t)",
    ],
    params: [syntax],
    run: (machine, { span }) => (span instanceof BorrowedSpan ? false : part(span, machine)),
  });
}

function propertyOf({ properties, span, kind }: Datum, key: Value): Value {
  const bracket =
    kind === "list" && !(span instanceof BorrowedSpan) && span.source.text[span.start];
  const isShaped = key === symbolNamed("paren-shape") && (bracket === "[" || bracket === "{");
  return properties?.get(key) ?? (isShaped && charOf(bracket));
}

const who = converted(
  contract("(or/c symbol? #f)", (v): v is symbol | false => v === false || typeof v === "symbol"),
  (given) => (given === false ? undefined : nameOf(given)),
);

export const syntaxObjectPrimitives = (): Export[] => [
  primitive({
    name: "syntax?",
    in: "racket/base",
    doc: "Is the value a syntax object: code, with its place and what its names mean?",
    example: ["(syntax? #'(a b))", "#t"],
    params: [anything],
    run: (value) => value instanceof Syntax,
  }),
  primitive({
    name: "identifier?",
    in: "racket/base",
    doc: "Is the value the syntax of a name?",
    example: ["(identifier? #'a)", "#t"],
    params: [anything],
    run: isIdentifier,
  }),
  primitive({
    name: "syntax-e",
    in: "racket/base",
    doc: "The outermost layer of syntax as data. The parts inside it stay syntax.",
    example: ["(syntax-e #'a)", "'a"],
    params: [syntax],
    run: unwrapped,
  }),
  primitive({
    name: "syntax->datum",
    in: "racket/base",
    doc: "Syntax as plain data, all the way down.",
    example: ["(syntax->datum #'(a 1))", "'(a 1)"],
    params: [syntax],
    run: datumToValue,
  }),
  primitive({
    name: "syntax->list",
    in: "racket/base",
    doc: "The items of syntax for a list, or #f for any other syntax.",
    example: ["(length (syntax->list #'(a b)))", "2"],
    params: [syntax],
    run: (datum) => (datum.kind === "list" && !datum.tail ? unwrapped(datum) : false),
  }),
  effect({
    name: "datum->syntax",
    in: "racket/base",
    doc: "Data as syntax whose names mean what they would in the first argument, perhaps with the place of a third.",
    example: ["(identifier? (datum->syntax #'here 'a))", "#t"],
    params: [syntaxOrFalse, anything],
    optional: [anything, syntaxOrFalse, anything],
    run(machine, like, value, place, model) {
      if (value instanceof Syntax) return value;
      const context = unplaced(machine, like);
      const span = place instanceof Syntax ? place.datum.span : context.span;
      return new Syntax({ ...toDatum(value, { ...context, span }), properties: model?.properties });
    },
  }),
  placePart(
    "source",
    "The path of the file that syntax is in",
    "path?",
    ({ source }, { host }) => new Path(host.files.resolve(".", source.name)),
  ),
  placePart("line", "The line that syntax starts on", "number?", (span) => positionOf(span).line),
  placePart(
    "column",
    "The column that syntax starts at, from 0",
    "number?",
    (span) => positionOf(span).column,
  ),
  placePart(
    "position",
    "How far into its file syntax starts, from 1",
    "number?",
    ({ source, start }) => [...source.text.slice(0, start)].length + 1,
  ),
  placePart(
    "span",
    "How many characters syntax takes",
    "number?",
    ({ source, start, end }) => [...source.text.slice(start, end)].length,
  ),
  primitive({
    name: "syntax-property",
    in: "racket/base",
    doc: "What syntax has under a key, or given a value, syntax that has that.",
    example: ["(syntax-property (syntax-property #'a 'size 2) 'size)", "2"],
    params: [syntax, anything],
    optional: [anything, anything],
    run(datum, key, value) {
      if (value === undefined) return propertyOf(datum, key);
      return new Syntax({ ...datum, properties: new Map(datum.properties).set(key, value) });
    },
  }),
  primitive({
    name: "syntax-track-origin",
    in: "racket/base",
    doc: "The first syntax, with the properties of the second too.",
    example: ["(syntax-e (syntax-track-origin #'a #'(m) #'m))", "'a"],
    params: [syntax, syntax, identifier],
    run: (datum, { properties = [] }) =>
      new Syntax({ ...datum, properties: new Map([...properties, ...(datum.properties ?? [])]) }),
  }),
  primitive({
    name: "syntax-protect",
    in: "racket/base",
    doc: "The same syntax.",
    example: ["(syntax-e (syntax-protect #'a))", "'a"],
    params: [syntax],
    run: (datum) => new Syntax(datum),
  }),
  effect({
    name: "free-identifier=?",
    in: "racket/base",
    doc: "Do two names refer to the same binding?",
    example: ["(free-identifier=? #'car #'cdr)", "#f"],
    params: [identifier, identifier],
    run: (machine, a, b) => isSameMeaning(a, b, phaseOf(machine)),
  }),
  primitive({
    name: "bound-identifier=?",
    in: "racket/base",
    doc: "Would binding one of two names bind the other?",
    example: ["(bound-identifier=? #'a #'a)", "#t"],
    params: [identifier, identifier],
    run: isSameBinder,
  }),
  effect({
    name: "identifier-binding",
    in: "racket/base",
    doc: "#f if a name is not defined, 'lexical if it is local, and otherwise a list whose second item is its own name.",
    example: ["(identifier-binding #'nowhere)", "#f"],
    params: [identifier],
    run(machine, { name, scopes = NO_SCOPES }) {
      const binding = bindingOf(name, scopes, phaseOf(machine));
      if (!binding) return false;
      const isLocal = binding.kind === "variable" && /^(local|parameter)$/.test(binding.place);
      if (isLocal) return symbolNamed("lexical");
      return listFrom([false, symbolNamed(binding.name), false, symbolNamed(name), 0, 0, 0]);
    },
  }),
  primitive({
    name: "check-duplicate-identifier",
    in: "racket/base",
    doc: "The first name in a list that repeats an earlier one, or #f.",
    example: ["(syntax-e (check-duplicate-identifier (list #'a #'b #'a)))", "'a"],
    params: [listOf(identifier)],
    run(names) {
      const repeated = duplicateIn(names);
      return repeated ? new Syntax(repeated) : false;
    },
  }),
  effect({
    name: "generate-temporaries",
    in: "racket/base",
    doc: "A name unlike any other for each item of a list.",
    example: ["(map identifier? (generate-temporaries '(a b)))", "'(#t #t)"],
    params: [listOrSyntax],
    run: (machine, models) =>
      listFrom(models.map((model) => new Syntax(temporary(machine, model)))),
  }),
  effect({
    name: "raise-syntax-error",
    in: "racket/base",
    doc: "Refuses a form with a message, perhaps blaming one part of it. With #f first, it is called after the form.",
    example: [`(raise-syntax-error #f "too long" #'(loop a b))`, "loop: too long"],
    params: [who, text],
    optional: [anything, anything, anything, text],
    run(machine, name, message, whole = false, part = false, _others, suffix = ""): never {
      const [form, blamed] = [whole, part].map((each) =>
        each === false ? undefined : toDatum(each, unplaced(machine)),
      );
      // During expansion the error is shown at its place, which says more than these lines do.
      const line = (label: string, shown: Datum | undefined): string =>
        shown && !machine.state(Expansion).step ? `\n  ${label}: ${written(shown)}` : "";
      throw syntaxError(
        message + line("at", blamed) + line("in", form) + suffix,
        form,
        blamed,
        name,
      );
    },
  }),
];

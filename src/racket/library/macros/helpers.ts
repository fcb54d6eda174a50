/** racket/syntax and syntax/stx: small functions for writing macros. */
import type { Machine } from "../../runtime/machine.ts";
import type { Datum } from "../../syntax/datum.ts";
import { contract, converted } from "../../values/contract.ts";
import { car, cdr, isPair, listFrom, type Pair } from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import { Keyword, symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, procedure, text } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { builtInParameter } from "../io/parameters.ts";
import { fillPattern } from "../text/pattern.ts";
import { syntaxError, unplaced } from "./expansion.ts";
import { itemsWithin, syntaxOrFalse, temporary } from "./objects.ts";
import { Syntax, toDatum, unwrapped } from "./syntax-object.ts";

function opened(value: Value): Value {
  return value instanceof Syntax ? unwrapped(value.datum) : value;
}

/** `format` with each ~a filled in by a name, or the like. */
function nameFrom(
  who: string,
  { voice }: Machine,
  format: string,
  parts: readonly Value[],
): symbol {
  const pieces = format.split(/~[aA]/);
  if (pieces.length !== parts.length + 1)
    throw failure`${who}: format string requires ${pieces.length - 1} arguments, given ${parts.length}`;
  const texts = parts
    .map(opened)
    .map((part) => (part instanceof Keyword ? part.name : voice.display(part)));
  return symbolNamed(String.raw({ raw: pieces }, ...texts));
}

const pair = converted(
  contract("stx-pair?", (value): value is Value => isPair(opened(value))),
  (value) => opened(value) as Pair,
);

const list = converted(
  contract("stx-list?", (value): value is Value => itemsWithin(value) !== undefined),
  (value) => itemsWithin(value) as Value[],
);

function question(
  name: string,
  what: string,
  sample: string,
  run: (value: Value) => boolean,
): Export {
  const doc = `Is the value ${what}, or syntax for one?`;
  const example = [`(${name} #'${sample})`, "#t"] as const;
  return primitive({ name, in: "syntax/stx", doc, example, params: [anything], run });
}

class SyntaxContext {
  form: Datum | undefined;
}

const WRONG = `(parameterize ([current-syntax-context #'(loop a)]) (wrong-syntax #'a "not ~a" 1))`;

export const helperPrimitives = (): Export[] => [
  builtInParameter({
    name: "current-syntax-context",
    in: "racket/syntax",
    doc: "The parameter that holds the form which wrong-syntax names.",
    example: [WRONG, "loop: not 1"],
    holds: contract("(or/c #f syntax?)", (v): v is Syntax | false => syntaxOrFalse.accepts(v)),
    get(machine) {
      const { form } = machine.state(SyntaxContext);
      return form ? new Syntax(form) : false;
    },
    set(machine, given) {
      machine.state(SyntaxContext).form = given ? given.datum : undefined;
    },
  }),
  effect({
    name: "wrong-syntax",
    in: "racket/syntax",
    doc: "Refuses a part of the current form, with a message made as by format.",
    example: [WRONG, "loop: not 1"],
    params: [syntaxOrFalse, text],
    rest: anything,
    run(machine, part, format, values): never {
      const message = fillPattern(machine, "format", format, values);
      throw syntaxError(message, machine.state(SyntaxContext).form ?? part, part);
    },
  }),
  effect({
    name: "format-id",
    in: "racket/syntax",
    doc: "A name made as by format, which means what it would in the first argument.",
    example: [`(syntax-e (format-id #'here "~a?" #'pet))`, "'pet?"],
    params: [syntaxOrFalse, text],
    rest: anything,
    keywords: { source: syntaxOrFalse, props: anything, cert: anything, "subs?": anything },
    run: (machine, like, format, parts, { source }) =>
      new Syntax(
        toDatum(nameFrom("format-id", machine, format, parts), {
          ...unplaced(machine, like),
          ...(source && { span: source.span }),
        }),
      ),
  }),
  effect({
    name: "format-symbol",
    in: "racket/syntax",
    doc: "A symbol made as by format, from names or other values.",
    example: [`(format-symbol "make-~a" #'pet)`, "'make-pet"],
    params: [text],
    rest: anything,
    run: (machine, format, parts) => nameFrom("format-symbol", machine, format, parts),
  }),
  effect({
    name: "generate-temporary",
    in: "racket/syntax",
    doc: "A name unlike any other.",
    example: ["(identifier? (generate-temporary))", "#t"],
    params: [],
    optional: [anything],
    run: (machine, model = symbolNamed("g")) => new Syntax(temporary(machine, model)),
  }),
  question("stx-null?", "the empty list", "()", (value) => opened(value) === null),
  question("stx-pair?", "a pair", "(a . b)", pair.accepts),
  question("stx-list?", "a list", "(a b)", list.accepts),
  primitive({
    name: "stx->list",
    in: "syntax/stx",
    doc: "The items of a list or of syntax for one, and otherwise #f.",
    example: ["(length (stx->list #'(a b)))", "2"],
    params: [anything],
    run: (value) => list.accepts(value) && listFrom(itemsWithin(value) as Value[]),
  }),
  primitive({
    name: "stx-car",
    in: "syntax/stx",
    doc: "The first part of a pair, or of syntax for one.",
    example: ["(syntax-e (stx-car #'(a b)))", "'a"],
    params: [pair],
    run: car,
  }),
  primitive({
    name: "stx-cdr",
    in: "syntax/stx",
    doc: "The second part of a pair, or of syntax for one.",
    example: ["(stx-null? (stx-cdr #'(a)))", "#t"],
    params: [pair],
    run: cdr,
  }),
  task({
    name: "stx-map",
    in: "syntax/stx",
    doc: "Like map, but a list may be syntax.",
    example: ["(stx-map syntax-e #'(a b))", "'(a b)"],
    params: [procedure, list],
    rest: list,
    *run(machine, f, first, others) {
      if (others.some(({ length }) => length !== first.length))
        throw failure`map: all lists must have same size`;
      const results: Value[] = [];
      for (const [at, item] of first.entries())
        results.push(yield machine.apply(f, [item, ...others.map((each) => each[at] as Value)]));
      return listFrom(results);
    },
  }),
];

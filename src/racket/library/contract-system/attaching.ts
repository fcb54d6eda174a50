/** The forms that put a contract on a value or a definition, or define one by recursion. */
import type { Task } from "../../runtime/machine.ts";
import type { Body } from "../../syntax/body.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import {
  form,
  formError,
  identifierIn,
  itemsIn,
  keywordOf,
  operandsOf,
} from "../../syntax/form.ts";
import { definedBy } from "../../syntax/forms/racket/definitions.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import { unsupported } from "../../values/problem.ts";
import { textOf } from "../../values/span.ts";
import { Str } from "../../values/text.ts";
import { anything, procedure, text } from "../contracts.ts";
import { type Export, effect, task } from "../declare.ts";
import { Blame } from "./blame.ts";
import { HOME } from "./combinators.ts";
import { contractOf, deferredTerms, type Terms, termsOf } from "./terms.ts";

/** `(attach contract value name supplier user)` gives the value under the contract. */
export const attach = task({
  name: "contract",
  params: [anything, anything, anything, anything],
  optional: [anything],
  run(machine, given, value, name, supplier, user) {
    const { display } = machine.voice;
    const terms = termsOf(machine, "contract", given);
    const blame = new Blame({
      name: display(name),
      contract: terms.name,
      supplier: display(supplier),
      user: user === undefined ? undefined : display(user),
    });
    return terms.enforce(value, blame);
  },
});

/** An expression for the string `content`. */
export function writeText(write: Writer, content: string): Datum {
  return write.quote(new Str(content));
}

/** Calls from within the definition go straight to it, unchecked. */
function declareContracted(datum: ListDatum, body: Body): void {
  const write = writer(body.scope, datum);
  const [target, contract, ...rest] = operandsOf(datum);
  if (!contract || rest.length === 0)
    throw formError(
      datum,
      "expected more terms starting with any term, the literal #:freevars, or the literal #:freevar",
    );
  const [name, value] = definedBy(datum, target, rest, body.scope);
  const supplier = `(${target?.kind === "list" ? "function" : "definition"} ${name.name})`;
  body.scan(write`(define ${name}
    (${attach} ${contract} (letrec ([${name} ${value}]) ${name}) (quote ${name}) ${writeText(write, supplier)}))`);
}

const defer = effect({
  name: "recursive-contract",
  params: [text, anything, procedure],
  run(machine, name, isFlat, thunk) {
    function* find(): Task<Terms> {
      return termsOf(machine, "recursive-contract", yield machine.apply(thunk, []));
    }
    return contractOf(machine, deferredTerms(machine, { name, isFlat: isFlat !== false }, find));
  },
});

/** A structure whose fields, each written `[name contract]`, are checked as it is made. */
function contractedStructure(keyword: string, maker: string): Export {
  return form({
    name: `${keyword}/contract`,
    in: HOME,
    doc: `Like ${keyword}, but each field is [name contract], and is checked as an instance is made.`,
    example: [`(${keyword}/contract point ([x real?])) (point-x (${maker}point 1))`, "1"],
    declare(datum, body) {
      const write = writer(body.scope, datum);
      const [first, list, ...options] = operandsOf(datum, 2);
      const setter = [list, ...options].find(
        (part) => part && /#:(mutable|auto)/.test(textOf(part.span)),
      );
      if (first?.kind !== "identifier" || list?.kind !== "list" || setter)
        throw unsupported(`${keywordOf(datum)} with a parent or a mutable field`, datum.span);
      const fields = list.items.map((field) => itemsIn(datum, field));
      const names = fields.map((field) => field.slice(0, 1));
      const values = fields.map(() => write.fresh());
      const supplier = writeText(write, `(struct ${first.name})`);
      const checked = write`(${attach} (-> ${fields.map((field) => field.slice(1))} any) values
        ${writeText(write, maker + first.name)} ${supplier})`;
      const definer = maker ? write`define-struct` : write`struct`;
      body.scan(write`(${definer} ${first} (${names}) ${options}
        #:guard (let ([check ${checked}]) (lambda (${values} name) (check ${values}))))`);
    },
  });
}

export const attachingForms = (): Export[] => [
  contractedStructure("struct", ""),
  contractedStructure("define-struct", "make-"),
  form({
    name: "define/contract",
    in: HOME,
    doc: "Like define, with a contract that is checked between the definition and the code around it.",
    example: ["(define/contract (half n) (-> even? integer?) (/ n 2)) (half 4)", "2"],
    declare: declareContracted,
  }),
  form({
    name: "contract",
    in: HOME,
    doc: "A value under a contract, between a party that supplies it and one that uses it.",
    example: ["(contract number? 1 'supplier 'user)", "1"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const operands = operandsOf(datum, 4);
      const [contract, value, supplier, user, name] = operands as [
        Datum,
        Datum,
        Datum,
        Datum,
        Datum?,
      ];
      const called =
        name ?? writeText(write, value.kind === "identifier" ? value.name : "contract");
      return write`(${attach} ${contract} ${value} ${called} ${supplier} ${user})`;
    },
  }),
  form({
    name: "recursive-contract",
    in: HOME,
    doc: "A contract that is computed when it is first needed, so that it can refer to itself.",
    example: ["(define t (or/c 1 (listof (recursive-contract t #:flat)))) (t '(1 (1)))", "#t"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [contract, kind] = operandsOf(datum, 1) as [Datum, Datum?];
      const isFlat = write.quote(keywordIn(kind) === "flat");
      return write`(${defer} ${writeText(write, textOf(datum.span))} ${isFlat} (lambda () ${contract}))`;
    },
  }),
  form({
    name: "flat-rec-contract",
    in: HOME,
    doc: "Met by what meets any of the flat contracts, which can refer to the whole by its name.",
    example: ["((flat-rec-contract tree 1 (listof tree)) '(1 (1)))", "#t"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [first, ...cases] = operandsOf(datum, 1);
      const name = identifierIn(datum, first);
      const whole = write`(${defer} ${writeText(write, name.name)} #t (lambda () (or/c ${cases})))`;
      return write`(letrec ([${name} ${whole}]) ${name})`;
    },
  }),
];

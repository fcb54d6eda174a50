/** The forms that put a contract on a definition or an export, or define one by recursion. */
import type { Task } from "../../runtime/machine.ts";
import type { Binding, Exports, StructName, Target, Variable } from "../../syntax/binding.ts";
import type { Body } from "../../syntax/body.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import {
  form,
  formError,
  identifierIn,
  itemsIn,
  keywordOf,
  operandsOf,
} from "../../syntax/form.ts";
import { auxiliary } from "../../syntax/forms/racket/conditionals.ts";
import { definedBy } from "../../syntax/forms/racket/definitions.ts";
import { topLevel } from "../../syntax/forms/racket/modules.ts";
import { provideLater, structExports } from "../../syntax/forms/racket/provide.ts";
import { allFieldsOf, structNamed } from "../../syntax/forms/racket/structures.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import { unsupported } from "../../values/problem.ts";
import { textOf } from "../../values/span.ts";
import { Str } from "../../values/text.ts";
import { anything, procedure, text } from "../contracts.ts";
import { type Export, effect, task } from "../declare.ts";
import { Blame } from "./blame.ts";
import { HOME } from "./combinators.ts";
import { contractOf, deferredTerms, type Terms, termsOf } from "./terms.ts";

const attach = task({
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
      user: () => (user === undefined ? (machine.span?.source.name ?? "its user") : display(user)),
    });
    return terms.enforce(value, blame);
  },
});

function writeText(write: Writer, content: string): Datum {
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

/** A variable, defined at the end of the module, that holds `value` under `contract`. */
function guarded(
  body: Body,
  origin: Datum,
  name: string,
  value: Datum | Target,
  contract: Datum,
): Variable {
  const write = writer(body.scope, origin);
  const own = write.fresh(name);
  const parties = [name, origin.span.source.name].map((each) => writeText(write, each));
  body.scan(write`(define ${own} (${attach} ${contract} ${value} ${parties}))`);
  return body.scope.lookup(own) as Variable;
}

/** `[struct name ([field contract] ...)]`, where `name` may be `(name parent)`. */
function guardedStruct(datum: ListDatum, clause: ListDatum, body: Body): Exports {
  const write = writer(body.scope, clause);
  const [head, list, option] = operandsOf(clause, 2, 3) as [Datum, Datum, Datum?];
  const name = head.kind === "list" ? head.items[0] : head;
  const struct = structNamed(datum, name, body.scope, "expected a struct name");
  const contracts = itemsIn(datum, list).map((field) => itemsIn(datum, field)[1] ?? field);
  const all = allFieldsOf(struct);
  if (contracts.length !== all.length) {
    const counts = `${all.length} ${all.length === 1 ? "field" : "fields"} in struct, but ${contracts.length} ${contracts.length === 1 ? "contract" : "contracts"}`;
    throw formError(datum, `found ${counts}`, clause);
  }
  for (const [index, field] of itemsIn(datum, list).entries()) {
    const [wanted, found] = [all[index]?.name, keywordOf(field)];
    if (wanted !== found)
      throw formError(datum, `expected field name to be ${wanted}, but found ${found}`, field);
  }
  const guard = (target: Target, contract: Datum): Variable =>
    guarded(body, clause, target.name, target, contract);
  const fields = struct.fields.map((field): StructName["fields"][number] => {
    const contract = contracts[all.indexOf(field)] as Datum;
    return {
      name: field.name,
      get: guard(field.get, write`(-> ${struct.test} ${contract})`),
      set: field.set && guard(field.set, write`(-> ${struct.test} ${contract} void?)`),
    };
  });
  const make = guard(struct.make, write`(-> ${contracts} ${struct.test})`);
  const constructs = struct.constructs && keywordIn(option) !== "omit-constructor";
  return structExports({ ...struct, make, fields, constructs });
}

function exportsOfClause(datum: ListDatum, clause: Datum, body: Body): Exports {
  if (keywordIn(clause))
    throw unsupported(`#:${keywordIn(clause)} in ${keywordOf(datum)}`, clause.span);
  const parts = itemsIn(datum, clause, "malformed clause");
  const keyword = parts.length > 2 ? keywordOf(clause) : undefined;
  if (keyword === "struct") return guardedStruct(datum, clause as ListDatum, body);
  if (parts.length !== (keyword === "rename" ? 4 : 2))
    throw formError(datum, "malformed clause", clause);
  const names = parts.slice(keyword ? 1 : 0, -1).map((name) => identifierIn(datum, name));
  const { name } = names.at(-1) as Identifier;
  const variable = guarded(body, clause, name, names[0] as Datum, parts.at(-1) as Datum);
  return new Map<string, Binding>([[name, variable]]);
}

function contractedExports(datum: ListDatum, body: Body): Exports {
  return new Map(operandsOf(datum).flatMap((clause) => [...exportsOfClause(datum, clause, body)]));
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

const MODULE_USE = "(define (half n) (/ n 2))) (require 'm) (half 4)";

export const attachingForms: readonly Export[] = [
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
    name: "contract-out",
    in: HOME,
    doc: "Within provide: each [name contract], [rename own exported contract] or [struct name fields].",
    example: [`(module m racket (provide (contract-out [half (-> even? any)])) ${MODULE_USE}`, "2"],
    provide: contractedExports,
    ...auxiliary("illegal use of syntax"),
  }),
  form({
    name: "provide/contract",
    in: HOME,
    doc: "Provides names as contract-out does.",
    example: [`(module m racket (provide/contract [half (-> even? any)]) ${MODULE_USE}`, "2"],
    ...topLevel("not at module level", (datum, body) =>
      provideLater(datum, body, () => contractedExports(datum, body)),
    ),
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

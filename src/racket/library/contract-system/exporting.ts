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
import { topLevel } from "../../syntax/forms/racket/modules.ts";
import { provideLater, structExports } from "../../syntax/forms/racket/provide.ts";
import { allFieldsOf, structNamed } from "../../syntax/forms/racket/structures.ts";
import { writer } from "../../syntax/writer.ts";
import { unsupported } from "../../values/problem.ts";
import type { Export } from "../declare.ts";
import { attach, writeText } from "./attaching.ts";
import { HOME } from "./combinators.ts";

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
  const variable = body.scope.lookup(own) as Variable;
  const original = value.kind === "identifier" ? body.scope.lookup(value) : (value as Target);
  if (original?.name === name) variable.original = original;
  return variable;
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
    body.scope.list(itemsIn(datum, field)[0], all[index]?.get as Target, "field");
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

const MODULE_USE = "(define (half n) (/ n 2))) (require 'm) (half 4)";

export const exportingForms = (): Export[] => [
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
];

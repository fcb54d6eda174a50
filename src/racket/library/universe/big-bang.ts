/** The `big-bang` form. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { form, formError, operandsOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Expression } from "../../syntax/tree.ts";
import { anything } from "../../values/contract.ts";
import { control, type Export, primitive } from "../declare.ts";
import {
  type ClauseRule,
  type ClauseText,
  callOf,
  checkLength,
  clause,
  keywordsOf,
  parseClause,
  readClauses,
  ruleOf,
} from "./clauses.ts";
import { UNIVERSE } from "./contracts.ts";
import { play } from "./play.ts";
import { STOP } from "./structures.ts";
import { DRAW_CLAUSE, WORLD_CLAUSES, worldExample } from "./world-clauses.ts";

const START = control({
  name: "big-bang",
  params: [anything],
  rest: clause,
  run: (machine, initial, clauses) => play(machine, initial, new Map(clauses)),
});

/** The first state and the clauses of `big-bang` or of `universe`, which is `who`. */
export function readProgram(
  who: string,
  datum: ListDatum,
  rules: readonly ClauseRule[],
  scope: Scope,
): [initial: Datum, clauses: ClauseText[]] {
  const [initial, ...rest] = operandsOf(datum, 1) as [Datum, ...Datum[]];
  const clauses = readClauses(who, rest, rules, scope);
  if (ruleOf(initial, rules, scope)) {
    throw formError(datum, "expected an initial state, but found a clause");
  }
  clauses.forEach(checkLength);
  return [initial, clauses];
}

function parseBigBang(datum: ListDatum, scope: Scope): Expression {
  if (datum.items.length === 1) {
    throw formError(datum, "expects an expression for the initial world and at least one clause");
  }
  const [initial, clauses] = readProgram("big-bang", datum, WORLD_CLAUSES, scope);
  if (!clauses.some(({ rule }) => rule === DRAW_CLAUSE)) {
    throw formError(datum, "missing [to-draw renderer] or [on-draw renderer] clause");
  }
  const { span } = datum;
  const args = [
    parseExpression(initial, scope),
    ...clauses.map((each) => parseClause(each, scope)),
  ];
  return { kind: "derived", keyword: "big-bang", expansion: callOf(START, args, span), span };
}

export const bigBang = (): Export[] => [
  form({
    name: "big-bang",
    in: UNIVERSE,
    doc: "Plays a world program from a first world, with a clause for each handler, and gives the last world.",
    example: worldExample("[to-draw draw] [on-tick add1] [stop-when zero?]"),
    parse: parseBigBang,
  }),
  ...keywordsOf(WORLD_CLAUSES),
  primitive({
    name: "stop-with",
    in: UNIVERSE,
    doc: "What a handler gives to make a world the last one.",
    example: ["(equal? (stop-with 1) (stop-with 1))", "#true"],
    params: [anything],
    run: (world) => STOP.make(world),
  }),
];

/** The forms of networked worlds. A program may hold them, but running one is unsupported. */
import type { ListDatum } from "../../syntax/datum.ts";
import { parseAll, parseExpression } from "../../syntax/expression.ts";
import { form, formError, operandsOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Expression } from "../../syntax/tree.ts";
import { anything } from "../../values/contract.ts";
import { unsupported } from "../../values/problem.ts";
import { type Export, primitive } from "../declare.ts";
import { readProgram } from "./big-bang.ts";
import { type ClauseRule, keywordsOf, parseClause } from "./clauses.ts";
import { handler, UNIVERSE } from "./contracts.ts";
import { messages } from "./messages.ts";
import { COMMON_CLAUSES } from "./world-clauses.ts";

function definedOnly(body: string): ClauseRule["example"] {
  return [`(define (main x) ${body}) "loaded"`, '"loaded"'];
}

const SERVER = definedOnly(
  "(universe x [on-new list] [on-msg list] [on-disconnect list] [to-string number->string])",
);

function serverClause(name: string, count: number, what: string): ClauseRule {
  const doc = `In a universe, takes the function ${what}.`;
  return { name, doc, example: SERVER, params: [handler(count)] };
}

const SERVER_CLAUSES: readonly ClauseRule[] = [
  serverClause("on-new", 2, "for a world that joins"),
  serverClause("on-msg", 3, "for a world's message"),
  serverClause("on-disconnect", 2, "for a world that leaves"),
  serverClause("to-string", 1, "that shows its state"),
];

/**
 * An expression that stops the program as unsupported. `parts` are included only so that their
 * names are checked.
 */
function refusal(keyword: string, { span }: ListDatum, parts: Expression[]): Expression {
  const stop: Expression = { kind: "failure", problem: unsupported(keyword, span), span };
  const expansion: Expression = { kind: "begin", effects: [stop, ...parts], result: stop, span };
  return { kind: "derived", keyword, expansion, span };
}

function parseUniverse(datum: ListDatum, scope: Scope): Expression {
  if (datum.items.length === 1)
    throw formError(datum, "expects an expression for the initial world");
  if (datum.items.length === 2) {
    throw formError(
      datum,
      "expects at least an on-new and an on-msg clause after the initial world",
    );
  }
  const rules = [...SERVER_CLAUSES, ...COMMON_CLAUSES];
  const [initial, clauses] = readProgram("universe", datum, rules, scope);
  const missing = ["on-new", "on-msg"].find(
    (name) => !clauses.some(({ rule }) => rule.name === name),
  );
  if (missing) throw formError(datum, `expects a ${missing} clause, but found none`);
  const parts = [
    parseExpression(initial, scope),
    ...clauses.map((each) => parseClause(each, scope)),
  ];
  return refusal("universe", datum, parts);
}

export const network = (): Export[] => [
  form({
    name: "universe",
    in: UNIVERSE,
    doc: "A server for networked worlds, which posn checks but cannot run yet.",
    example: SERVER,
    parse: parseUniverse,
  }),
  ...keywordsOf(SERVER_CLAUSES),
  form({
    name: "launch-many-worlds",
    in: UNIVERSE,
    doc: "Several world programs side by side, which posn checks but cannot run yet.",
    example: definedOnly("(launch-many-worlds x x)"),
    parse: (datum, scope) =>
      refusal("launch-many-worlds", datum, parseAll(operandsOf(datum), scope)),
  }),
  primitive({
    name: "launch-many-worlds/proc",
    in: UNIVERSE,
    doc: "Like launch-many-worlds, for functions of no arguments.",
    example: definedOnly("(launch-many-worlds/proc x x)"),
    params: [],
    rest: anything,
    run: () => {
      throw unsupported("launch-many-worlds/proc");
    },
  }),
  ...messages(),
];

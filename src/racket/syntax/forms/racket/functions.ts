/** `lambda`, with optional, keyword and rest parameters, and `case-lambda`. */
import { ABSENT, casesMaker, flexibleMaker } from "../../../values/flexible.ts";
import type { Datum, Identifier, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { keywordIn, parseExpression } from "../../expression.ts";
import { type Form, form, formError, identifierIn, itemsIn, operandsOf } from "../../form.ts";
import { duplicateIn, type Scope } from "../../scope.ts";
import type { Expression } from "../../tree.ts";
import { writer } from "../../writer.ts";
import { lambdaOf } from "../lambda.ts";
import { parseBody } from "./body.ts";

interface Formal {
  readonly name: Identifier;
  readonly keyword: string | undefined;
  readonly fallback: Datum | undefined;
}

interface Formals {
  readonly listed: readonly Formal[];
  readonly rest: Identifier | undefined;
}

function readFormals(datum: Datum, formals: Datum): Formals {
  const { items, tail } = formals.kind === "list" ? formals : { items: [], tail: formals };
  const misshapen = "not an identifier, identifier with default, or keyword";
  const listed: Formal[] = [];
  for (let at = 0; at < items.length; at++) {
    const keyword = keywordIn(items[at]);
    const item = keyword === undefined ? items[at] : items[++at];
    const [name, fallback] = item?.kind === "list" && item.items.length === 2 ? item.items : [item];
    const isLate = listed.some((earlier) => earlier.fallback && earlier.keyword === undefined);
    if (isLate && !fallback && keyword === undefined)
      throw formError(datum, "default-value expression missing", item);
    listed.push({ name: identifierIn(datum, name, misshapen), keyword, fallback });
  }
  const rest = tail && identifierIn(datum, tail, "bad argument sequence");
  const repeated = duplicateIn([...listed.map(({ name }) => name), ...(rest ? [rest] : [])]);
  if (repeated) throw formError(datum, "duplicate argument name", repeated);
  return { listed, rest };
}

function parseLambda(
  datum: Datum,
  [formals, ...body]: readonly Datum[],
  scope: Scope,
  name: string | undefined,
): Expression {
  if (!formals || body.length === 0) throw formError(datum, "bad syntax");
  const { span } = datum;
  const { listed, rest } = readFormals(datum, formals);
  const names = listed.map((formal) => formal.name);
  if (!rest && listed.every(({ keyword, fallback }) => keyword === undefined && !fallback)) {
    return lambdaOf({ name, span }, names, scope, (inner) => parseBody(datum, body, inner));
  }
  // The plain function takes one argument for each formal, with `ABSENT` for those left out.
  const write = writer(scope, datum);
  const given = listed.map(() => write.fresh());
  const bindings = listed.map(({ name: own, fallback }, index) => {
    const value = given[index] as Datum;
    return write`[${own} ${fallback ? write`(if (eq? ${write.quote(ABSENT)} ${value}) ${fallback} ${value})` : value}]`;
  });
  const others = write.fresh();
  if (rest) bindings.push(write`[${rest} ${others}]`);
  const plain = lambdaOf({ name, span }, rest ? [...given, others] : given, scope, (inner) =>
    parseExpression(write`(let* (${bindings}) ${body})`, inner),
  );
  const slots = listed.map(({ keyword, fallback }) => ({
    keyword,
    isOptional: fallback !== undefined,
  }));
  const target = flexibleMaker(name, slots, rest !== undefined);
  return { kind: "call", callee: { kind: "reference", target, span }, args: [plain], span };
}

function parseCases(datum: ListDatum, scope: Scope, name: string | undefined): Expression {
  const { span } = datum;
  const args = operandsOf(datum).map((clause) =>
    parseLambda(datum, itemsIn(datum, clause), scope, name),
  );
  return {
    kind: "call",
    callee: { kind: "reference", target: casesMaker(name), span },
    args,
    span,
  };
}

export const functionForms: readonly (Entry & Form)[] = [
  ...["lambda", "λ"].map((spelling) =>
    form({
      name: spelling,
      in: "racket/base",
      doc: "A function. A parameter may be [name default], follow a #:keyword, or after a dot take the rest.",
      example: [`((${spelling} (a [b 2] . more) (list a b more)) 1)`, "'(1 2 ())"],
      parse: (datum, scope, name) => parseLambda(datum, operandsOf(datum), scope, name),
    }),
  ),
  form({
    name: "case-lambda",
    in: "racket/base",
    doc: "A function that uses the first of its clauses to fit the number of arguments.",
    example: ["((case-lambda [(a) 'one] [(a b) 'two]) 1 2)", "'two"],
    parse: parseCases,
  }),
];

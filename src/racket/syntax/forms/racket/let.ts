/** The forms that name things within an expression. */
import { Body } from "../../body.ts";
import type { Datum, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { parseExpression } from "../../expression.ts";
import { type Form, form, formError, identifierIn, itemsIn, operandsOf } from "../../form.ts";
import { duplicateIn, type Scope } from "../../scope.ts";
import type { Expression, Local } from "../../tree.ts";
import { writer } from "../../writer.ts";
import { type LetBinding, letOf } from "../let.ts";
import { parseBody } from "./body.ts";

type Keyword = Exclude<Local["keyword"], "local">;

function readBindings(
  datum: ListDatum,
  list: Datum | undefined,
  keyword: Keyword,
  isMultiple: boolean,
): LetBinding[] {
  const bindings = itemsIn(
    datum,
    list,
    "bad syntax (not a sequence of identifier--expression bindings)",
  ).map((binding) => {
    const misshapen = "bad syntax (not an identifier and expression for a binding)";
    const [target, value, extra] = itemsIn(datum, binding, misshapen);
    if (!value || extra) throw formError(datum, misshapen, binding);
    const name = (part: Datum | undefined) =>
      identifierIn(
        datum,
        part,
        isMultiple ? "not an identifier" : "bad syntax (not an identifier)",
      );
    return {
      names: isMultiple ? itemsIn(datum, target).map(name) : name(target),
      value,
      span: binding.span,
    };
  });
  const repeated =
    keyword === "let*" ? undefined : duplicateIn(bindings.flatMap(({ names }) => names));
  if (repeated)
    throw formError(
      datum,
      isMultiple ? "duplicate binding name" : "duplicate identifier",
      repeated,
    );
  return bindings;
}

function parseLet(
  keyword: Keyword,
  isMultiple: boolean,
  datum: ListDatum,
  scope: Scope,
  name: string | undefined,
): Expression {
  const [list, ...body] = operandsOf(datum, isMultiple ? 2 : 0);
  const isPlainLet = keyword === "let" && !isMultiple;
  if (!list)
    throw formError(datum, `bad syntax (missing ${isPlainLet ? "name or " : ""}binding pairs)`);
  if (isPlainLet && body.length === 0)
    throw formError(datum, "bad syntax (missing binding pairs or body)");
  if (isPlainLet && list.kind === "identifier") {
    const bindings = readBindings(datum, body.shift(), keyword, false);
    if (body.length === 0) throw formError(datum, "bad syntax (missing body)");
    // The initial values are computed outside the `letrec`, where the loop's name is not yet bound.
    const write = writer(scope, datum);
    const starts = bindings.map(() => write.fresh());
    const outer = bindings.map(({ value }, index) => write`[${starts[index] as Datum} ${value}]`);
    const loop = write`[${list} (lambda (${bindings.map(({ names }) => names)}) ${body})]`;
    return parseExpression(write`(let (${outer}) (letrec (${loop}) (${list} ${starts})))`, scope);
  }
  return letOf(keyword, readBindings(datum, list, keyword, isMultiple), datum.span, scope, {
    value: parseExpression,
    body: (inner) => parseBody(datum, body, inner, name),
  });
}

const VISIBILITY: Readonly<Record<Keyword, string>> = {
  let: "The values cannot see the names.",
  "let*": "Each value can see the names before it.",
  letrec: "Each value can see all of the names.",
};

export const letForms: readonly (Entry & Form)[] = [
  ...(["let", "let*", "letrec"] as const).flatMap((keyword) => [
    form({
      name: keyword,
      in: "racket/base",
      doc: `Names values for a body. ${VISIBILITY[keyword]}`,
      example: [`(${keyword} ([x 2] [y 3]) (* x y))`, "6"],
      parse: (datum, scope, name) => parseLet(keyword, false, datum, scope, name),
    }),
    form({
      name: `${keyword}-values`,
      in: "racket/base",
      doc: `Like ${keyword}, for expressions that each give several values.`,
      example: [`(${keyword}-values ([(x y) (values 2 3)]) (* x y))`, "6"],
      parse: (datum, scope, name) => parseLet(keyword, true, datum, scope, name),
    }),
  ]),
  form({
    name: "local",
    in: "racket/local",
    doc: "A body, with definitions that only it can see.",
    example: ["(local [(define side 3)] (* side side))", "9"],
    parse(datum, scope, name) {
      const [list, ...rest] = operandsOf(datum, 2);
      const body = new Body(scope.child(), "local", "local: duplicate identifier");
      const definitions = itemsIn(datum, list, "not a definition sequence");
      const stray = definitions.find((definition) => !body.scan(definition));
      if (stray && scope.lookup(stray)?.kind === "form") parseExpression(stray, scope);
      if (stray) throw formError(datum, "not a definition", stray);
      const statements = body.finish();
      return {
        kind: "local",
        keyword: "local",
        statements,
        body: parseBody(datum, rest, body.scope, name),
        span: datum.span,
      };
    },
  }),
  form({
    name: "do",
    in: "racket/base",
    doc: "A loop: each [variable start step] changes until the question is true, and then gives the results.",
    example: ["(do ([i 0 (add1 i)] [sum 0 (+ sum i)]) ((= i 4) sum))", "6"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [list, ending, ...body] = operandsOf(datum, 2);
      const [isDone, ...results] = itemsIn(datum, ending);
      const variables = itemsIn(datum, list).map((variable) => itemsIn(datum, variable));
      if (!isDone || variables.some(({ length }) => length < 2))
        throw formError(datum, "bad syntax");
      if (variables.some(({ length }) => length > 3)) throw formError(datum, "bad variable syntax");
      const starts = variables.map((parts) => write`[${parts.slice(0, 2)}]`);
      const steps = variables.map(([name, , step]) => step ?? (name as Datum));
      return write`(let loop (${starts}) (if ${isDone} (begin (void) ${results}) (begin ${body} (loop ${steps}))))`;
    },
  }),
];

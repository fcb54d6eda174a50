/** `class`, `class*` and `mixin`. */
import type { Target, Variable } from "../../syntax/binding.ts";
import { BorrowedSpan, type Datum, type ListDatum } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { type Form, form, itemsIn, operandsOf } from "../../syntax/form.ts";
import { nameByFunction } from "../../syntax/forms/racket/functions.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Expression, Statement } from "../../syntax/tree.ts";
import { writer } from "../../syntax/writer.ts";
import { listFrom } from "../../values/list.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, items } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { ClassBody } from "./class-body.ts";
import { HOME, SAMPLE } from "./contracts.ts";
import { classMaker } from "./deriving.ts";
import { Class, Interface, objectError } from "./model.ts";

const listing = primitive({ name: "class*", params: [], rest: anything, run: listFrom });

/** `interfaces` is an expression for the list of them. */
function parseClass(
  datum: ListDatum,
  [parent, interfaces, ...clauses]: readonly [Datum, Datum, ...Datum[]],
  scope: Scope,
  name: string | undefined,
): Expression {
  const body = new ClassBody(scope, datum, name ?? nameByFunction(datum, scope));
  const operands = [parent, interfaces].map((operand) => parseExpression(operand, scope));
  for (const clause of clauses) body.scan(clause);
  body.bindMethods();
  const statements = body.finish();
  const inspector = body.inspector ?? writer(scope, datum)`(current-inspector)`;
  const args = [...operands, parseExpression(inspector, scope), builderOf(body, statements, datum)];
  const { span } = datum;
  const callee: Expression = { kind: "reference", target: classMaker(body.plan), span };
  return {
    kind: "derived",
    keyword: "class",
    expansion: { kind: "call", callee, args, span },
    span,
  };
}

/** The function that `classMaker` calls, which defines the methods and then lists them. */
function builderOf(body: ClassBody, statements: readonly Statement[], datum: Datum): Expression {
  const span = new BorrowedSpan(datum.span);
  const reference = (target: Target): Expression => ({ kind: "reference", target, span });
  const lambda = (params: Variable[], own: Statement[], result: Expression): Expression => ({
    kind: "lambda",
    name: undefined,
    params,
    body: { kind: "local", keyword: "local", statements: own, body: result, span },
    span,
  });
  const functions = new Set(body.methods.values());
  const isMethod = (each: Statement): boolean =>
    each.kind === "define" && functions.has(each.variable);
  const initializer = lambda(
    [body.self, body.initialization],
    statements.filter((each) => !isMethod(each)),
    { kind: "quoted", value: VOID, span },
  );
  const shown = [...body.methods].flatMap(([{ kind }, variable]) =>
    variable && kind !== "private" ? reference(variable) : [],
  );
  return lambda([body.owner, ...body.keys], statements.filter(isMethod), {
    kind: "call",
    callee: reference(listing),
    args: [initializer, ...shown],
    span,
  });
}

const checkInterfaces = primitive({
  name: "mixin",
  params: [],
  rest: anything,
  run(given) {
    const stray = given.find((each) => !(each instanceof Interface));
    if (stray === undefined) return listFrom(given);
    throw objectError("mixin: given value for from-interface is not an interface", [
      "given",
      stray,
    ]);
  },
});

const checkArgument = primitive({
  name: "mixin",
  params: [anything, items],
  run(given, wanted): Value {
    if (!(given instanceof Class))
      throw objectError("mixin: argument is not a class", ["argument", given]);
    const lacked = wanted.find((each) => !given.implemented.lineage.has(each as Interface));
    if (lacked === undefined) return given;
    const problem = "mixin: argument class does not implement interface";
    throw objectError(problem, ["argument", given], ["interface name", lacked]);
  },
});

function parseMixin(datum: ListDatum, scope: Scope, name: string | undefined): Expression {
  const [from, to, ...clauses] = operandsOf(datum, 2);
  const write = writer(scope, datum);
  const mixed: Form = {
    kind: "form",
    name: "mixin",
    parse: (_, inner) =>
      parseClass(
        datum,
        [write`(${checkArgument} parent from)`, write`to`, ...clauses],
        inner,
        name,
      ),
  };
  const whole = write`(let ([from (${checkInterfaces} ${itemsIn(datum, from)})] [to (${checkInterfaces} ${itemsIn(datum, to)})])
    (lambda (parent) (${mixed})))`;
  return parseExpression(whole, scope, name);
}

export function classForms(): Export[] {
  return [
    form({
      name: "class",
      in: HOME,
      doc: "A class, from its superclass and its clauses. Plain definitions among them are private fields.",
      example: [`${SAMPLE} dot%`, "#<class:dot%>"],
      parse(datum, scope, name) {
        const [parent, ...clauses] = operandsOf(datum, 1);
        return parseClass(
          datum,
          [parent as Datum, writer(scope, datum)`null`, ...clauses],
          scope,
          name,
        );
      },
    }),
    form({
      name: "class*",
      in: HOME,
      doc: "Like class, with the interfaces that it implements in parentheses after the superclass.",
      example: [
        "(define sized<%> (interface () size)) (implementation? (class* object% (sized<%>) (define/public (size) 1)) sized<%>)",
        "#t",
      ],
      parse(datum, scope, name) {
        const [parent, list, ...clauses] = operandsOf(datum, 2);
        const interfaces = writer(scope, datum)`(list ${itemsIn(datum, list)})`;
        return parseClass(datum, [parent as Datum, interfaces, ...clauses], scope, name);
      },
    }),
    form({
      name: "mixin",
      in: HOME,
      doc: "A function from a class with the first interfaces to a subclass with the second, and with these clauses.",
      example: [
        `${SAMPLE} (define sized (mixin () () (super-new) (define/public (size) 1))) (send (new (sized dot%)) size)`,
        "1",
      ],
      parse: parseMixin,
    }),
  ];
}

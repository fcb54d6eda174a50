/** What `check-expect` and its family have in common. */
import type { Machine, Task } from "../../runtime/machine.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import type { Entry } from "../../syntax/entry.ts";
import { parseExpression, parseFunction } from "../../syntax/expression.ts";
import { form, formError } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Expression } from "../../syntax/tree.ts";
import { RacketError, SourceError } from "../../values/problem.ts";
import { type Arity, expectsArguments, type Procedure } from "../../values/procedure.ts";
import { type Value, VOID } from "../../values/value.ts";
import { procedure } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";
import { type Reason, TestLog } from "./log.ts";

/** Evaluates the expression under test, and gives the reason why the test fails, if it does. */
export type Trial = (tested: Procedure) => Task<Reason | undefined>;

export interface CheckDeclaration extends Omit<Entry, "in"> {
  /** Counts the expression under test too. */
  readonly arity: Arity;
  /** Whether the other operands name functions. */
  readonly takesFunction?: boolean;
  /** Evaluates the other operands. An error here ends the run; one in the trial fails the test. */
  readonly prepare: (machine: Machine, operands: readonly Procedure[]) => Task<Trial>;
}

/** Declares a form that makes a test, to be run after the program's definitions. */
export function check(declaration: CheckDeclaration): Export {
  const { name, doc, example, arity, takesFunction } = declaration;
  const register = effect({
    name,
    params: [procedure],
    rest: procedure,
    run(machine, tested, operands) {
      const { site } = machine;
      machine.state(TestLog).waiting.push(() => runCheck(machine, declaration, site, tested, operands));
      return VOID;
    },
  });
  return form({
    name,
    in: ["bsl", "test-engine/racket-tests"],
    doc,
    example,
    parse: misplacedTest,
    declare(datum, body) {
      const { scope } = body;
      if (!body.isTopLevel) misplacedTest(datum);
      const [tested, ...others] = operandsWithin(datum, arity);
      const parseOther = takesFunction ? parseFunction : parseExpression;
      body.add(() => {
        const operands = [parseTested(tested as Datum, scope), ...others.map((other) => parseOther(other, scope))];
        return { kind: "test", check: register, operands, span: datum.span };
      });
    },
  });
}

function misplacedTest(datum: ListDatum): never {
  throw formError(datum, "found a test that is not at the top level");
}

function operandsWithin(datum: ListDatum, { min, max }: Arity): Datum[] {
  const operands = datum.items.slice(1);
  if (operands.length < min) throw formError(datum, expectsArguments(min, operands.length, min < max));
  if (operands.length > max) throw formError(datum, expectsArguments(max, operands.length));
  return operands;
}

/** A syntax error in the expression under test only fails that test. */
function parseTested(datum: Datum, scope: Scope): Expression {
  try {
    return parseExpression(datum, scope);
  } catch (problem) {
    if (!(problem instanceof SourceError)) throw problem;
    return { kind: "failure", problem, span: datum.span };
  }
}

function* runCheck(
  machine: Machine,
  { name, prepare }: CheckDeclaration,
  site: number,
  tested: Procedure,
  operands: readonly Procedure[],
): Task<void> {
  const span = machine.sites[site]?.span;
  const trial = yield* machine.at(site, prepare(machine, operands));
  let reason: Reason | undefined;
  try {
    reason = yield* machine.at(site, trial(tested));
  } catch (error) {
    if (!(error instanceof RacketError)) throw error;
    reason = { kind: "error", error: machine.locate(error) };
  }
  machine.state(TestLog).record(reason && { title: name, span, reason });
}

/** The values of `thunks`, in order. */
export function* valuesOf(thunks: readonly Procedure[]): Task<Value[]> {
  const values: Value[] = [];
  for (const thunk of thunks) values.push(yield thunk.code());
  return values;
}

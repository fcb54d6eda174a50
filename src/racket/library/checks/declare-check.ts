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

export interface CheckDeclaration extends Omit<Entry, "in"> {
  /** Counts the expression under test too. */
  readonly arity: Arity;
  /** Whether the other operands name functions. */
  readonly takesFunction?: boolean;
  /** Whether all operands draw the same random numbers. */
  readonly isSeeded?: boolean;
  /** Throws if the other operands' values make no sense, which ends the run. */
  readonly validate?: (operands: readonly Value[]) => void;
  /** Calls `tested`, and gives the reason why the test fails, if it does. An error is one. */
  readonly judge: (
    tested: Procedure,
    operands: readonly Value[],
    machine: Machine,
  ) => Task<Reason | undefined>;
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
      machine
        .state(TestLog)
        .waiting.push(() => runCheck(machine, declaration, site, tested, operands));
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
        const operands = [
          parseTested(tested as Datum, scope),
          ...others.map((other) => parseOther(other, scope)),
        ];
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
  if (operands.length < min)
    throw formError(datum, expectsArguments(min, operands.length, min < max));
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
  { name, isSeeded, validate, judge }: CheckDeclaration,
  site: number,
  tested: Procedure,
  thunks: readonly Procedure[],
): Task<void> {
  const { state } = machine.random;
  const operands: Value[] = [];
  for (const thunk of thunks) operands.push(yield thunk.code());
  machine.site = site;
  const { span } = machine;
  validate?.(operands);
  if (isSeeded) machine.random.state = state;
  let reason: Reason | undefined;
  try {
    reason = yield* judge(tested, operands, machine);
  } catch (error) {
    if (!(error instanceof RacketError)) throw error;
    reason = { kind: "error", error: machine.locate(error) };
  }
  machine.state(TestLog).record(reason && { title: name, span, reason });
}

/** What `check-expect` and its family have in common. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { type Reason, type TestFailure, TestLog } from "../../runtime/test-log.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import type { Entry } from "../../syntax/entry.ts";
import { parseExpression, parseFunction } from "../../syntax/expression.ts";
import { form, formError } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Expression, Test } from "../../syntax/tree.ts";
import type { Primitive } from "../../values/primitive.ts";
import { Halt, RacketError, SourceError } from "../../values/problem.ts";
import { type Arity, expectsArguments, type Procedure } from "../../values/procedure.ts";
import { type Value, VOID } from "../../values/value.ts";
import { procedure } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";

export interface CheckDeclaration extends Omit<Entry, "in"> {
  /** By default, every level and the test engine's library. */
  readonly in?: Entry["in"];
  /** Counts the expression under test too. */
  readonly arity: Arity;
  /** Whether the other operand is a function. If it is a name, `judge` must validate it. */
  readonly takesFunction?: boolean;
  /** Whether it may stand within an expression, and then makes a test each time it is reached. */
  readonly isExpression?: boolean;
  /** Its own words for standing in the wrong place, and for a wrong number of operands. */
  readonly refusals?: { readonly misplaced: string; readonly count: string };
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

export const TEST_ENGINE = "test-engine/racket-tests";

/** Declares a form that makes a test, to be run after the program's definitions. */
export function check(declaration: CheckDeclaration): Export {
  const { name, doc, example, isExpression, refusals } = declaration;
  const checkPlace = (datum: Datum): void => {
    if (!isExpression)
      throw formError(datum, refusals?.misplaced ?? "found a test that is not at the top level");
  };
  return form({
    name,
    in: declaration.in ?? ["bsl", TEST_ENGINE],
    doc,
    example,
    bare(identifier, scope) {
      checkPlace(identifier);
      return parseExpression({ kind: "list", items: [identifier], span: identifier.span }, scope);
    },
    parse(datum, scope) {
      const { span } = datum;
      checkPlace(datum);
      const statements = [readTest(declaration, datum)(scope)];
      const body: Expression = { kind: "quoted", value: VOID, span };
      return { kind: "local", keyword: "local", statements, body, span };
    },
    declare(datum, body) {
      if (!body.isTopLevel) checkPlace(datum);
      const parse = readTest(declaration, datum);
      body.add(() => parse(body.scope));
    },
  });
}

/** Checks the shape of `datum` at once, and gives what parses it. */
function readTest(declaration: CheckDeclaration, datum: ListDatum): (scope: Scope) => Test {
  const [tested, ...others] = operandsWithin(datum, declaration);
  const isNamed = declaration.takesFunction && others[0]?.kind === "identifier";
  const check = registrar(isNamed ? { ...declaration, validate: undefined } : declaration);
  return (scope) => {
    const first = parseTested(tested as Datum, scope);
    const rest = others.map((other) => (isNamed ? parseFunction : parseExpression)(other, scope));
    return { kind: "test", check, operands: [first, ...rest], span: datum.span };
  };
}

/** Takes a thunk for each operand, and puts the test among those that wait. */
function registrar(declaration: CheckDeclaration): Primitive {
  return effect({
    name: declaration.name,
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
}

function operandsWithin(datum: ListDatum, { arity, refusals }: CheckDeclaration): Datum[] {
  const { min, max } = arity;
  const operands = datum.items.slice(1);
  const { length } = operands;
  if (min <= length && length <= max) return operands;
  const message =
    length < min ? expectsArguments(min, length, min < max) : expectsArguments(max, length);
  throw formError(datum, refusals?.count ?? message);
}

/** A syntax error in the expression under test only fails that test. */
function parseTested(datum: Datum, scope: Scope): Expression {
  try {
    return scope.context.agenda.whole(() => parseExpression(datum, scope));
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
): Task<TestFailure | undefined> {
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
    // If a limit is reached while comparing the values, show the error at the test.
    if (error instanceof Halt) machine.locate(error).span ??= span;
    if (!(error instanceof RacketError)) throw error;
    reason = { kind: "error", error: machine.locate(error) };
  }
  if (!reason) machine.state(TestLog).passes.add(span);
  return reason && { title: name, span, reason };
}

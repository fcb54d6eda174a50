/** Continuations, as far as they are used to escape, and `dynamic-wind`. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { form, identifierIn, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { blaming } from "../../values/contract.ts";
import { failure, Halt, unsupported } from "../../values/problem.ts";
import {
  ANY_ARITY,
  generalProcedure,
  type Procedure,
  type Result,
} from "../../values/procedure.ts";
import { type Value, valuesOf } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { type Export, task } from "../declare.ts";

/** Thrown to leave everything up to the call that `landing` stands for. */
class Escape {
  constructor(
    readonly landing: Landing,
    readonly result: Value,
  ) {}
}

/** A call that can be left. It is `isOver` once it has been, or has returned. */
interface Landing {
  task?: Task;
  isOver: boolean;
}

function callWithEscape(machine: Machine, receiver: Procedure, canReenter: boolean): Task {
  const landing: Landing = { task: undefined, isOver: false };
  const continuation = generalProcedure({ name: undefined, arity: ANY_ARITY }, (results) => {
    if (!landing.isOver) return leave(machine, landing, valuesOf(results));
    if (canReenter) throw unsupported("re-entering a continuation");
    throw failure`continuation application: attempt to jump into an escape continuation`;
  });
  landing.task = awaitEscape(machine, landing, receiver, continuation);
  return landing.task;
}

/** Throwing is slow, and is needed only if another task, such as a `dynamic-wind`, is in the way. */
function leave(machine: Machine, landing: Landing, result: Value): Result {
  return machine.withNearestTask((task) => {
    if (task === landing.task) return result;
    throw new Escape(landing, result);
  });
}

function* awaitEscape(
  machine: Machine,
  landing: Landing,
  receiver: Procedure,
  continuation: Procedure,
): Task {
  try {
    return yield machine.apply(receiver, [continuation]);
  } catch (thrown) {
    if (thrown instanceof Escape && thrown.landing === landing) return thrown.result;
    throw thrown;
  } finally {
    landing.isOver = true;
  }
}

function escapers(
  procedures: readonly [string, string],
  binder: string,
  canReenter: boolean,
): Export[] {
  const callers = procedures.map((name) =>
    task({
      name,
      in: "racket/base",
      doc: "Calls a function with another, which leaves that call at once with the given result.",
      example: [`(+ 1 (${name} (λ (leave) (* 100 (leave 2)))))`, "3"],
      params: [blaming(procedures[0], procedure)],
      run: (machine, receiver) => callWithEscape(machine, receiver, canReenter),
    }),
  );
  const binderForm = form({
    name: binder,
    in: "racket/base",
    doc: "Runs a body with a name for a function that leaves it at once with the given result.",
    example: [`(${binder} leave (leave 1) 2)`, "1"],
    rewrite(datum, scope) {
      const [name, ...body] = operandsOf(datum, 2);
      const write = writer(scope, datum);
      return write`(${callers.slice(1)} (lambda (${identifierIn(datum, name)}) ${body}))`;
    },
  });
  return [...callers, binderForm];
}

export const escapeEntries: readonly Export[] = [
  ...escapers(["call-with-current-continuation", "call/cc"], "let/cc", true),
  ...escapers(["call-with-escape-continuation", "call/ec"], "let/ec", false),
  task({
    name: "dynamic-wind",
    in: "racket/base",
    doc: "Calls three functions in order, the last even if the second raises or escapes.",
    example: [
      '(let/ec leave (dynamic-wind void (λ () (leave (void))) (λ () (display "done"))))',
      "done",
    ],
    params: [anything, anything, anything],
    *run(machine, before, body, after) {
      yield machine.apply(before, []);
      let result: Value;
      try {
        result = yield machine.apply(body, []);
      } catch (thrown) {
        if (!(machine.locate(thrown) instanceof Halt)) yield machine.apply(after, []);
        throw thrown;
      }
      yield machine.apply(after, []);
      return result;
    },
  }),
];

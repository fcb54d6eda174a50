/** Raising and handling exceptions. */
import { unwindTo } from "../../runtime/continuations.ts";
import { type Entered, rethrow } from "../../runtime/extents.ts";
import type { Machine } from "../../runtime/machine.ts";
import type { SavedStack } from "../../runtime/stack.ts";
import { form, operandsOf, pairsIn } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { Exit, failure, type RacketError } from "../../values/problem.ts";
import type { Procedure, Result } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { control, type Export, primitive } from "../declare.ts";
import { exnType, Raised, raisedValue } from "./exn.ts";

/** `handlers` are predicates and their handlers, in turn. Those before `at` did not fit. */
function select(
  machine: Machine,
  error: RacketError,
  value: Value,
  handlers: readonly Value[],
  at = 0,
): Result {
  if (at === handlers.length) throw error;
  return machine.after(machine.singleOf(machine.apply(handlers[at] as Value, [value])), (fits) =>
    fits === false
      ? select(machine, error, value, handlers, at + 2)
      : machine.apply(handlers[at + 1] as Value, [value]),
  );
}

const callHandled = control({
  name: "with-handlers",
  params: [procedure],
  rest: anything,
  run(machine, body, handlers) {
    const recover = (error: RacketError): Result =>
      select(machine, error, raisedValue(error, machine.voice), handlers);
    return machine.extents.within({ recover }, () => body.code());
  },
});

/** Calls `handler` where `error` was raised. What it returns goes to the `next` one, in the same place. */
function callHandler(
  machine: Machine,
  handler: Procedure,
  error: RacketError,
  next: Entered | undefined,
): Result {
  const { extents } = machine;
  const value = raisedValue(error, machine.voice);
  const handle = (second: RacketError): Result => giveUp(machine, error, second);
  const result = extents.within({ handle }, () => machine.call1(handler, value));
  return machine.after(result, (given) => {
    const passed = new Raised(given);
    passed.span ??= error.span;
    if (next?.extent.handle) return next.extent.handle(passed, next.outer?.handler);
    extents.handled = passed;
    throw passed;
  });
}

/** An error in a handler ends the program, whatever other handlers there are. */
function giveUp(machine: Machine, first: RacketError, second: RacketError): Result {
  const told = (error: RacketError, by: string): string => {
    const value = raisedValue(error, machine.voice);
    return exnType("exn").has(value)
      ? `exception raised${by}: ${error.wording(machine.voice)}`
      : `raise called (with non-exception value)${by}: ${machine.voice.brief(value)}`;
  };
  const error = failure`${told(second, " by exception handler")}; original ${told(first, "")}`;
  error.span = second.span;
  return unwindTo(machine, (machine.stack as SavedStack).base, () => rethrow(error));
}

export const handlerEntries = (): Export[] => [
  ...["with-handlers", "with-handlers*"].map((name) =>
    form({
      name,
      in: "racket/base",
      doc: "Runs a body. If that raises a value, the first [predicate handler] to fit gives the result.",
      example: [`(${name} ([exn:fail? exn-message]) (/ 1 0))`, '"/: division by zero"'],
      rewrite(datum, scope) {
        const [list, ...body] = operandsOf(datum, 2);
        const handlers = pairsIn(datum, list).flat();
        return writer(scope, datum)`(${callHandled} (lambda () ${body}) ${handlers})`;
      },
    }),
  ),
  control({
    name: "call-with-exception-handler",
    in: "racket/base",
    doc: "Calls a function. Where that raises a value, the handler is called. It escapes, or gives one to raise instead.",
    example: ["(let/ec k (call-with-exception-handler k (λ () (raise 1))))", "1"],
    params: [procedure, procedure],
    run(machine, handler, body) {
      const handle = callHandler.bind(null, machine, handler);
      return machine.extents.within({ handle }, () => machine.apply(body, []));
    },
  }),
  primitive({
    name: "raise",
    in: "racket/base",
    doc: "Raises any value as an exception.",
    example: ["(with-handlers ([symbol? values]) (raise 'oops))", "'oops"],
    params: [anything],
    optional: [anything],
    run(value): never {
      throw new Raised(value);
    },
  }),
  primitive({
    name: "exit",
    in: ["racket/base", "bsl"],
    doc: "Ends the program at once.",
    example: ['"before" (exit) "after"', '"before"'],
    params: [],
    optional: [anything],
    run(status): never {
      throw new Exit(typeof status === "number" && status > 0 && status < 256 ? status : 0);
    },
  }),
];

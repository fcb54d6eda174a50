/** Raising and handling exceptions. */
import { form, operandsOf, pairsIn } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { Exit, RacketError } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { type Export, primitive, task } from "../declare.ts";
import { Raised, raisedValue } from "./exn.ts";

/** `handlers` are predicates and their handlers, in turn. */
const callHandled = task({
  name: "with-handlers",
  params: [procedure],
  rest: anything,
  *run(machine, body, handlers) {
    try {
      return yield body.code();
    } catch (error) {
      if (!(error instanceof RacketError)) throw error;
      const value = raisedValue(machine.locate(error), machine.voice);
      for (let at = 0; at < handlers.length; at += 2) {
        const applies = machine.single(yield machine.apply(handlers[at] as Value, [value]));
        if (applies !== false) return yield machine.apply(handlers[at + 1] as Value, [value]);
      }
      throw error;
    }
  },
});

export const handlerEntries: readonly Export[] = [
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
  task({
    name: "call-with-exception-handler",
    in: "racket/base",
    doc: "Calls a function. If that raises a value, the handler escapes, or gives one to raise instead.",
    example: ["(let/ec k (call-with-exception-handler k (λ () (raise 1))))", "1"],
    params: [procedure, procedure],
    *run(machine, handler, body) {
      try {
        return yield machine.apply(body, []);
      } catch (error) {
        if (!(error instanceof RacketError)) throw error;
        const value = raisedValue(machine.locate(error), machine.voice);
        throw new Raised(yield machine.apply(handler, [value]));
      }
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

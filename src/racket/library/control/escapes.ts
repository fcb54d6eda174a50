/** `call/cc`, `call/ec` and `dynamic-wind`. */

import { capture, DEFAULT_TAG, reinstate, unwindTo } from "../../runtime/continuations.ts";
import type { Extent } from "../../runtime/extents.ts";
import type { Machine } from "../../runtime/machine.ts";
import { form, identifierIn, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { blaming } from "../../values/contract.ts";
import type { Primitive } from "../../values/primitive.ts";
import type { Procedure, Result } from "../../values/procedure.ts";
import type { Opaque } from "../../values/value.ts";
import { anything, procedureTaking } from "../contracts.ts";
import { control, type Export } from "../declare.ts";
import { continuationError, continuationProcedure, promptTag, requirePrompt } from "./prompts.ts";

const CALL_CC = "call-with-current-continuation";
const CALL_EC = "call-with-escape-continuation";

const receiving = procedureTaking(1, "(procedure-arity-includes/c 1)");

function callWithContinuation(machine: Machine, receiver: Procedure, tag: Opaque): Result {
  return capture(machine, requirePrompt(machine, CALL_CC, tag), (continuation) => {
    const resume = (next: () => Result): Result => {
      if (tag !== DEFAULT_TAG) requirePrompt(machine, "continuation application", tag);
      return reinstate(machine, continuation, tag, next);
    };
    return machine.apply(receiver, [continuationProcedure(resume, continuation.frames)]);
  });
}

function callWithEscape(machine: Machine, receiver: Procedure): Result {
  const { extents } = machine;
  const landing: Extent = {};
  const leave = continuationProcedure((next) => {
    const entered = extents.nearest((extent) => extent === landing);
    if (entered) return unwindTo(machine, entered, next);
    throw continuationError(
      "continuation application: attempt to jump into an escape continuation",
    );
  });
  return extents.within(landing, () => machine.apply(receiver, [leave]));
}

const capturers = [CALL_CC, "call/cc"].map((name) =>
  control({
    name,
    in: "racket/base",
    doc: "Calls a function with another, which returns from that call with the given result, even after it is over.",
    example: [`(+ 1 (${name} (λ (leave) (* 100 (leave 2)))))`, "3"],
    params: [blaming(CALL_CC, receiving)],
    optional: [blaming(CALL_CC, promptTag)],
    run: (machine, receiver, tag) => callWithContinuation(machine, receiver, tag ?? DEFAULT_TAG),
  }),
);

const escapers = [CALL_EC, "call/ec"].map((name) =>
  control({
    name,
    in: "racket/base",
    doc: "Calls a function with another, which leaves that call at once with the given result.",
    example: [`(+ 1 (${name} (λ (leave) (* 100 (leave 2)))))`, "3"],
    params: [blaming(CALL_EC, receiving)],
    run: callWithEscape,
  }),
);

function binder(name: string, caller: Primitive): Export {
  return form({
    name,
    in: "racket/base",
    doc: `Runs a body with a name for the function that ${caller.name} would give it.`,
    example: [`(${name} leave (leave 1) 2)`, "1"],
    rewrite(datum, scope) {
      const [first, ...body] = operandsOf(datum, 2);
      return writer(scope, datum)`(${caller} (lambda (${identifierIn(datum, first)}) ${body}))`;
    },
  });
}

export const escapeEntries = (): Export[] => [
  ...capturers,
  binder("let/cc", capturers[1] as Primitive),
  ...escapers,
  binder("let/ec", escapers[1] as Primitive),
  control({
    name: "dynamic-wind",
    in: "racket/base",
    doc: "Calls three functions in order. However the second is entered or left, the first or the last is called.",
    example: [
      '(let/ec leave (dynamic-wind void (λ () (leave (void))) (λ () (display "done"))))',
      "done",
    ],
    params: [anything, anything, anything],
    run(machine, first, body, last) {
      const before = (): Result => machine.apply(first, []);
      const after = (): Result => machine.apply(last, []);
      return machine.after(before(), () =>
        machine.extents.within({ before, after }, () => machine.apply(body, [])),
      );
    },
  }),
];

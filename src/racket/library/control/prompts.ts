/** Prompts, and the continuations that they delimit. */

import { abortTo, capture, compose, DEFAULT_TAG, promptFor } from "../../runtime/continuations.ts";
import type { Entered, Extent } from "../../runtime/extents.ts";
import type { Machine } from "../../runtime/machine.ts";
import { type Contract, contract } from "../../values/contract.ts";
import { RacketError } from "../../values/problem.ts";
import {
  ANY_ARITY,
  arityError,
  exactly,
  generalProcedure,
  Procedure,
  type Result,
} from "../../values/procedure.ts";
import { nameOf } from "../../values/text.ts";
import { Opaque, type Value, valuesOf } from "../../values/value.ts";
import { anything, procedure, symbol } from "../contracts.ts";
import { control, type Export, effect, primitive } from "../declare.ts";

const TAG = "continuation-prompt-tag";

export const promptTag: Contract<Opaque> = contract(
  `${TAG}?`,
  (value): value is Opaque => value instanceof Opaque && value.typeName.startsWith(TAG),
);

/** What a continuation does as a procedure. It is held where a census finds its `frames`. */
class Resumption {
  constructor(
    readonly resume: (next: () => Result) => Result,
    readonly frames: unknown,
  ) {}
}

const continuation: Contract<Procedure> = contract(
  "continuation?",
  (value): value is Procedure => value instanceof Procedure && value.captured instanceof Resumption,
);

/** A continuation as a value. `resume` goes there, and then on with the call that it is given. */
export function continuationProcedure(resume: Resumption["resume"], frames?: unknown): Procedure {
  const call = (results: readonly Value[]): Result => resume(() => valuesOf(results));
  return generalProcedure(
    { name: undefined, arity: ANY_ARITY },
    call,
    new Resumption(resume, frames),
  );
}

export function continuationError(message: string): RacketError {
  return new RacketError(() => message, "exn:fail:contract:continuation");
}

export function requirePrompt(machine: Machine, who: string, tag: Opaque): Entered {
  const prompt = promptFor(machine, tag);
  if (prompt) return prompt;
  const where = `no corresponding prompt in the continuation\n  tag: #<${tag.typeName}>`;
  throw continuationError(`${who}: ${where}`);
}

interface Prompt extends Extent {
  /** Takes the values of an abort. Without one, that is a function to call under the same prompt. */
  readonly handler?: Procedure;
}

function abort(machine: Machine, tag: Opaque, values: readonly Value[]): Result {
  const entered = requirePrompt(machine, "abort-current-continuation", tag);
  const { handler } = entered.extent as Prompt;
  return abortTo(machine, entered, () => {
    if (handler) return machine.apply(handler, values);
    if (values.length !== 1)
      throw arityError({ name: undefined, arity: exactly(1) }, values.length);
    return machine.extents.within({ tag }, () => machine.apply(values[0] as Value, []));
  });
}

const handlerOrFalse = contract(
  "(or/c procedure? #f)",
  (value): value is Procedure | false => value === false || value instanceof Procedure,
);

/** Racket's names, each with the shorter one that racket/control adds. */
function withAlias(
  name: string,
  alias: string,
  declare: (name: string, home: string) => Export,
): Export[] {
  return [declare(name, "racket/base"), declare(alias, "racket/control")];
}

export const promptEntries = (): Export[] => [
  ...withAlias("call-with-continuation-prompt", "call/prompt", (name, home) =>
    control({
      name,
      in: home,
      doc: "Calls a function under a prompt, with perhaps a tag, a handler for aborts, and arguments.",
      example: [`(${name} + (default-continuation-prompt-tag) #f 1 2)`, "3"],
      params: [procedure],
      optional: [promptTag, handlerOrFalse],
      rest: anything,
      run(machine, body, tag, handler, args) {
        const prompt: Prompt = { tag: tag ?? DEFAULT_TAG, handler: handler || undefined };
        return machine.extents.within(prompt, () => machine.apply(body, args));
      },
    }),
  ),
  ...withAlias("abort-current-continuation", "abort/cc", (name, home) =>
    control({
      name,
      in: home,
      doc: "Leaves everything up to the nearest prompt with the tag, and calls its handler on the values.",
      example: [
        `(define tag (make-continuation-prompt-tag)) (call-with-continuation-prompt (λ () (${name} tag 1 2)) tag +)`,
        "3",
      ],
      params: [promptTag],
      rest: anything,
      run: abort,
    }),
  ),
  ...withAlias("call-with-composable-continuation", "call/comp", (name, home) =>
    control({
      name,
      in: home,
      doc: "Calls a function with another, which does what waits up to the nearest prompt, and then returns.",
      example: [`(call-with-continuation-prompt (λ () (* 2 (${name} (λ (k) (k 5))))))`, "20"],
      params: [procedure],
      optional: [promptTag],
      run(machine, receiver, tag = DEFAULT_TAG) {
        const prompt = requirePrompt(machine, "call-with-composable-continuation", tag);
        return capture(machine, prompt, (captured) => {
          const resume = compose.bind(null, machine, captured);
          return machine.apply(receiver, [continuationProcedure(resume, captured.frames)]);
        });
      },
    }),
  ),
  ...withAlias("make-continuation-prompt-tag", "new-prompt", (name, home) =>
    effect({
      name,
      in: home,
      doc: "A new tag, which tells some prompts apart from the others.",
      example: [`(${name} 'loop)`, "#<continuation-prompt-tag:loop>"],
      params: [],
      optional: [symbol],
      run: (_machine, label) => new Opaque(label ? `${TAG}:${nameOf(label)}` : TAG),
    }),
  ),
  control({
    name: "abort",
    in: "racket/control",
    doc: "Leaves everything up to the nearest prompt, with the given results.",
    example: ["(+ 1 (prompt (* 100 (abort 2))))", "3"],
    params: [],
    rest: anything,
    run(machine, results) {
      const give = generalProcedure({ name: undefined, arity: exactly(0) }, () =>
        valuesOf(results),
      );
      return abort(machine, DEFAULT_TAG, [give]);
    },
  }),
  primitive({
    name: "default-continuation-prompt-tag",
    in: "racket/base",
    doc: "The tag of the prompt that is around each expression of a module.",
    example: ["(default-continuation-prompt-tag)", "#<continuation-prompt-tag:default>"],
    params: [],
    run: () => DEFAULT_TAG,
  }),
  primitive({
    name: `${TAG}?`,
    in: "racket/base",
    doc: "Is the value the tag of a prompt?",
    example: [`(${TAG}? (make-continuation-prompt-tag))`, "#t"],
    params: [anything],
    run: promptTag.accepts,
  }),
  effect({
    name: "continuation-prompt-available?",
    in: "racket/base",
    doc: "Is this call under a prompt with the tag?",
    example: ["(continuation-prompt-available? (make-continuation-prompt-tag))", "#f"],
    params: [promptTag],
    run: (machine, tag) => promptFor(machine, tag) !== undefined,
  }),
  primitive({
    name: "continuation?",
    in: "racket/base",
    doc: "Is the value a continuation?",
    example: ["(let/cc k (continuation? k))", "#t"],
    params: [anything],
    run: continuation.accepts,
  }),
  control({
    name: "call-in-continuation",
    in: "racket/base",
    doc: "Goes to a continuation, and calls a function there for its result.",
    example: ["(+ 1 (let/cc k (* 100 (call-in-continuation k (λ () 2)))))", "3"],
    params: [continuation, procedure],
    run: (machine, { captured }, body) =>
      (captured as Resumption).resume(() => machine.apply(body, [])),
  }),
];

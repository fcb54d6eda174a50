/** racket/promise. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { form, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { contract } from "../../values/contract.ts";
import { failure, RacketError } from "../../values/problem.ts";
import { type Delay, Promised } from "../../values/promise.ts";
import type { Value } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { type Export, primitive, task } from "../declare.ts";

const promise = contract("promise?", (value) => value instanceof Promised);

function* force(machine: Machine, given: Promised): Task {
  for (;;) {
    const root = given.root;
    const { state } = root;
    if (state.kind === "kept") return state.value;
    if (state.kind === "broken") throw state.error;
    if (state.kind !== "waiting") {
      throw failure`force: reentrant promise${root.name === undefined ? "" : ` \`${root.name}'`}`;
    }
    if (state.delay === "delay/name") return yield machine.apply(state.thunk, []);
    root.state = { kind: "running" };
    try {
      settle(root, yield machine.apply(state.thunk, []), state.delay);
    } catch (error) {
      const isFailure = error instanceof RacketError;
      root.state = isFailure ? { kind: "broken", error: machine.locate(error) } : state;
      throw error;
    }
  }
}

function settle(running: Promised, value: Value, delay: Delay): void {
  if (delay !== "lazy" || !(value instanceof Promised)) {
    running.state = { kind: "kept", value };
  } else if (value.root !== running) {
    const { root } = value;
    running.state = root.state;
    root.state = { kind: "shared", other: running };
  }
}

function delayForm(delay: Delay, doc: string, example: Export["example"]): Export {
  const make = primitive({
    name: delay,
    params: [procedure],
    run: (thunk) => new Promised({ kind: "waiting", thunk, delay }, thunk.signature.name),
  });
  return form({
    name: delay,
    in: "racket/promise",
    doc,
    example,
    parse(datum, scope, name) {
      const { span } = datum;
      const thunk = writer(scope, datum)`(lambda () ${operandsOf(datum)})`;
      const args = [parseExpression(thunk, scope, name)];
      return { kind: "call", callee: { kind: "reference", target: make, span }, args, span };
    },
  });
}

const keep = primitive({
  name: "delay/strict",
  params: [anything],
  run: (value) => new Promised({ kind: "kept", value }),
});

export const promiseEntries = (): Export[] => [
  delayForm("delay", "A promise to run a body when it is first forced, and to keep its result.", [
    '(define p (delay (display "once ") 2)) (+ (force p) (force p))',
    "once 4",
  ]),
  delayForm("lazy", "Like delay, but if the body gives a promise, that is forced too.", [
    "(force (lazy (delay 1)))",
    "1",
  ]),
  delayForm("delay/name", "Like delay, but the body runs each time that it is forced.", [
    '(define p (delay/name (display "again ") 2)) (+ (force p) (force p))',
    "again again 4",
  ]),
  form({
    name: "delay/strict",
    in: "racket/promise",
    doc: "Runs a body at once, and gives a promise that is already forced.",
    example: ["(delay/strict 1)", "#<promise!1>"],
    rewrite: (datum, scope) => writer(scope, datum)`(${keep} (let () ${operandsOf(datum, 1)}))`,
  }),
  task({
    name: "force",
    in: ["racket/promise", "asl"],
    doc: "The value that a promise stands for. Any other value stands for itself.",
    example: ["(force (delay (+ 1 2)))", "3"],
    params: [anything],
    *run(machine, value) {
      return value instanceof Promised ? yield* force(machine, value) : value;
    },
  }),
  primitive({
    name: "promise?",
    in: ["racket/promise", "asl"],
    doc: "Whether the value is a promise.",
    example: ["(promise? (delay 1))", "#t"],
    params: [anything],
    run: (value) => value instanceof Promised,
  }),
  primitive({
    name: "promise/name?",
    in: "racket/promise",
    doc: "Whether the value is a promise that delay/name made.",
    example: ["(promise/name? (delay 1))", "#f"],
    params: [anything],
    run: (value) =>
      value instanceof Promised &&
      value.state.kind === "waiting" &&
      value.state.delay === "delay/name",
  }),
  primitive({
    name: "promise-forced?",
    in: "racket/promise",
    doc: "Whether the promise has been forced.",
    example: ["(promise-forced? (delay 1))", "#f"],
    params: [promise],
    run: ({ root }) => root.state.kind === "kept" || root.state.kind === "broken",
  }),
  primitive({
    name: "promise-running?",
    in: "racket/promise",
    doc: "Whether the promise is being forced just now.",
    example: ["(define p (delay (promise-running? p))) (force p)", "#t"],
    params: [promise],
    run: ({ root }) => root.state.kind === "running",
  }),
];

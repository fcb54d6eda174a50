/** racket/generator: functions that give a value, and at the next call go on from there. */

import { abortTo, type Continuation, capture, compose } from "../../runtime/continuations.ts";
import type { Extent } from "../../runtime/extents.ts";
import type { Machine } from "../../runtime/machine.ts";
import { Setting } from "../../runtime/settings.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { form, formError, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { type Contract, contract } from "../../values/contract.ts";
import { failure } from "../../values/problem.ts";
import { ANY_ARITY, generalProcedure, Procedure, type Result } from "../../values/procedure.ts";
import { symbolNamed } from "../../values/text.ts";
import { Opaque, type Value, VOID, valuesOf } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { control, type Export, effect, primitive } from "../declare.ts";
import { Cursor, Sequence, sequence, startOf } from "../loops/sequence.ts";

const HOME = "racket/generator";
const TAG = new Opaque("continuation-prompt-tag:yield");
const NOWHERE = { get: () => undefined, set: () => undefined };

/** Where a generator's body runs. It keeps the parameters of the first call, as in Racket. */
interface Body extends Extent {
  readonly coroutine: Coroutine;
}

class Coroutine {
  state: "fresh" | "running" | "suspended" | "done" = "fresh";
  private body: Body | undefined = undefined;
  private rest: Continuation | undefined = undefined;
  private result: Value = VOID;

  constructor(private readonly start: (args: readonly Value[]) => Result) {}

  call(machine: Machine, args: readonly Value[]): Result {
    const { state, rest } = this;
    if (state === "running") throw refusal("call a running generator");
    if (state === "done" && args.length > 0) throw refusal("send a value to a done generator");
    if (state === "done") return this.result;
    const { extents } = machine;
    this.state = "running";
    this.rest = undefined;
    this.body ??= {
      tag: TAG,
      coroutine: this,
      settings: new Setting(NOWHERE, undefined, extents.current.settings),
    };
    return extents.within(this.body, () =>
      rest
        ? compose(machine, rest, () => valuesOf(args))
        : machine.after(this.start(args), (result) => {
            this.state = "done";
            this.result = result;
            return result;
          }),
    );
  }

  suspend(rest: Continuation): void {
    this.state = "suspended";
    this.rest = rest;
  }
}

function refusal(deed: string): unknown {
  return failure`generator: cannot ${deed}\n  generator: #<procedure:generator>`;
}

function yieldValue(machine: Machine, value: Value): Result {
  const prompt = machine.extents.nearest(({ tag }) => tag === TAG);
  if (!prompt) throw failure`yield: must be called in the context of a generator`;
  return capture(machine, prompt, (rest) => {
    (prompt.extent as Body).coroutine.suspend(rest);
    return abortTo(machine, prompt, () => value);
  });
}

function generatorOf(machine: Machine, start: (args: readonly Value[]) => Result): Procedure {
  const coroutine = new Coroutine(start);
  const call = (args: readonly Value[]): Result => coroutine.call(machine, args);
  return generalProcedure({ name: "generator", arity: ANY_ARITY }, call, coroutine);
}

/** Yields each element of `source`, and starts again at its end if it `repeats`. */
function yieldAll(
  machine: Machine,
  source: Value,
  repeats: boolean,
  cursor = startOf(source),
): Result {
  const from = (next?: Cursor): Result =>
    machine.later(() => yieldAll(machine, source, repeats, next));
  return machine.after(cursor.advance(machine), (hasMore) => {
    if (hasMore === false) return repeats ? from() : VOID;
    return machine.after(yieldValue(machine, cursor.current), () => from(cursor));
  });
}

/** Goes through what a generator yields. Like one, it cannot be rewound. */
class Yields extends Cursor {
  constructor(private readonly coroutine: Coroutine) {
    super();
  }

  advance(machine: Machine): Result {
    return machine.after(this.coroutine.call(machine, []), (value) => {
      this.current = value;
      return this.coroutine.state !== "done";
    });
  }
}

const makeGenerator = effect({
  name: "generator",
  params: [procedure],
  run: (machine, body) => generatorOf(machine, (args) => machine.apply(body, args)),
});

const makeSequence = primitive({
  name: "in-generator",
  params: [procedure],
  run: (body) => new Sequence(() => new Yields(new Coroutine(() => body.code()))),
});

const generator: Contract<Procedure> = contract(
  "generator?",
  (value): value is Procedure => value instanceof Procedure && value.captured instanceof Coroutine,
);

export const generatorEntries = (): Export[] => [
  form({
    name: "generator",
    in: HOME,
    doc: "A function that runs its body as far as a yield, and at each later call goes on from there.",
    example: ["(define next (generator () (yield 1) 2)) (list (next) (next) (next))", "'(1 2 2)"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const name = write.fresh("generator");
      return write`(let ([${name} (lambda ${operandsOf(datum, 2)})]) (${makeGenerator} ${name}))`;
    },
  }),
  form({
    name: "infinite-generator",
    in: HOME,
    doc: "A generator that starts its body again whenever that ends.",
    example: [
      "(define next (infinite-generator (yield 1) (yield 2))) (list (next) (next) (next))",
      "'(1 2 1)",
    ],
    rewrite: (datum, scope) =>
      writer(
        scope,
        datum,
      )`(${makeGenerator} (lambda () (let again () ${operandsOf(datum, 1)} (again))))`,
  }),
  form({
    name: "in-generator",
    in: HOME,
    doc: "The sequence of what a body yields.",
    example: ["(for/list ([n (in-generator (yield 1) (yield 2))]) n)", "'(1 2)"],
    rewrite(datum, scope) {
      const operands = operandsOf(datum, 1);
      const body = keywordIn(operands[0]) === "arity" ? operands.slice(2) : operands;
      if (body.length === 0) throw formError(datum, "bad syntax");
      return writer(scope, datum)`(${makeSequence} (lambda () ${body}))`;
    },
  }),
  control({
    name: "yield",
    in: HOME,
    doc: "Returns from the generator that is running. It gives the arguments of the next call of that.",
    example: ["(define next (generator () (* 2 (yield 1)))) (list (next) (next 5))", "'(1 10)"],
    params: [],
    rest: anything,
    run: (machine, results) => yieldValue(machine, valuesOf(results)),
  }),
  primitive({
    name: "generator?",
    in: HOME,
    doc: "Is the value a generator?",
    example: ["(generator? (generator () 1))", "#t"],
    params: [anything],
    run: generator.accepts,
  }),
  effect({
    name: "generator-state",
    in: HOME,
    doc: "Whether a generator is 'fresh, 'running, 'suspended or 'done.",
    example: ["(generator-state (generator () 1))", "'fresh"],
    params: [generator],
    run: (_machine, { captured }) => symbolNamed((captured as Coroutine).state),
  }),
  ...[false, true].map((repeats) => {
    const name = repeats ? "sequence->repeated-generator" : "sequence->generator";
    return effect({
      name,
      in: HOME,
      doc: `A generator of the elements of a sequence${repeats ? ", over and over" : ""}.`,
      example: [`(define next (${name} '(a b))) (list (next) (next))`, "'(a b)"],
      params: [sequence],
      run: (machine, source) => generatorOf(machine, () => yieldAll(machine, source, repeats)),
    });
  }),
];

/** Measuring how long code takes. The host's own garbage collection cannot be told apart. */
import { realClock } from "../../../world/clock.ts";
import type { Machine, Task } from "../../runtime/machine.ts";
import { form, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { listFrom } from "../../values/list.ts";
import { type Real, toDouble } from "../../values/numbers/index.ts";
import type { Procedure, Result } from "../../values/procedure.ts";
import { MultipleValues, resultsOf, type Value, VOID } from "../../values/value.ts";
import { items, procedure } from "../contracts.ts";
import { control, type Export, task } from "../declare.ts";
import { nonNegativeReal } from "../numbers/contracts.ts";
import { Sleeping } from "./sleeping.ts";

function* timed(
  machine: Machine,
  f: Procedure,
  args: readonly Value[],
): Task<[result: Value, awake: number, passed: number]> {
  const sleeping = machine.state(Sleeping);
  const [start, { skipped, waited }] = [performance.now(), sleeping];
  const result = yield machine.apply(f, args);
  const taken = performance.now() - start;
  const awake = Math.max(taken - (sleeping.waited - waited), 0);
  return [result, Math.round(awake), Math.round(taken + sleeping.skipped - skipped)];
}

const callTimed = task({
  name: "time",
  params: [procedure],
  *run(machine, body) {
    const [result, awake, passed] = yield* timed(machine, body, []);
    machine.output.write(`cpu time: ${awake} real time: ${passed} gc time: 0\n`);
    return result;
  },
});

/** Waits, unless the run has no screen or no real clock: tests should not be held up. */
function sleep(machine: Machine, seconds: Real = 0): Result {
  const sleeping = machine.state(Sleeping);
  const milliseconds = 1000 * toDouble(seconds);
  if (machine.host.playWorld === undefined || machine.host.now) {
    if (Number.isFinite(milliseconds)) sleeping.skipped += milliseconds;
    return VOID;
  }
  return machine.wait(async () => {
    const start = performance.now();
    await new Promise<void>((wake) => {
      const cancel = realClock.after(milliseconds, wake);
      machine.endWait = () => {
        cancel();
        wake();
      };
    });
    machine.endWait = undefined;
    // A timer may fire a little early.
    const waited = performance.now() - start;
    sleeping.waited += waited;
    sleeping.skipped += machine.interrupted ? 0 : Math.max(milliseconds - waited, 0);
    machine.haltIfInterrupted();
    return VOID;
  });
}

export const timingEntries = (): Export[] => [
  control({
    name: "sleep",
    in: ["racket/base", "asl"],
    doc: "Waits for so many seconds. Where there is no display, as in posn test, it only puts the clock forward.",
    example: ["(sleep 0.01) 'awake", "'awake"],
    params: [],
    optional: [nonNegativeReal],
    run: sleep,
  }),
  form({
    name: "time",
    in: "racket/base",
    doc: "Runs a body, prints how many milliseconds that took, and gives its result.",
    example: ["(substring (with-output-to-string (λ () (time (+ 1 2)))) 0 9)", '"cpu time:"'],
    rewrite: (datum, scope) =>
      writer(scope, datum)`(${callTimed} (lambda () ${operandsOf(datum, 1)}))`,
  }),
  task({
    name: "time-apply",
    in: "racket/base",
    doc: "Calls a function on a list, and gives the list of its results and three times in milliseconds.",
    example: ["(let-values ([(results cpu real gc) (time-apply + '(1 2))]) results)", "'(3)"],
    givesMultipleValues: true,
    params: [procedure, items],
    *run(machine, f, args) {
      const [result, awake, passed] = yield* timed(machine, f, args);
      return new MultipleValues([listFrom(resultsOf(result)), awake, passed, 0]);
    },
  }),
];

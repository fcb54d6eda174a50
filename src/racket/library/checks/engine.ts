/** The rest of test-engine/racket-tests, with which `#lang racket` runs its check-expects. */
import type { Machine } from "../../runtime/machine.ts";
import { TestLog } from "../../runtime/test-log.ts";
import { form, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, task } from "../declare.ts";
import { builtInParameter } from "../io/parameters.ts";
import { TEST_ENGINE } from "./declare-check.ts";

class Settings {
  executes: Value = true;
  isSilent: Value = false;
}

/** Only the counts: the failures themselves are in the run's report. */
function summary(count: number, failed: number): string {
  if (failed === 0)
    return (
      ["", "The test passed!\n", "Both tests passed!\n"][count] ?? `All ${count} tests passed!\n`
    );
  const outcome = failed === count ? "0 tests passed." : `${failed} of the ${count} tests failed.`;
  return `Ran ${count} ${count === 1 ? "test" : "tests"}.\n${outcome}\n`;
}

const runTests = task({
  name: "test",
  params: [],
  *run(machine: Machine) {
    const { executes, isSilent } = machine.state(Settings);
    const log = machine.state(TestLog);
    const text =
      executes === false
        ? "Tests disabled.\n"
        : summary(log.waiting.length, yield* log.runWaiting());
    if (isSilent === false) machine.output.write(text);
    return VOID;
  },
});

function setting(name: string, key: keyof Settings, doc: string, printed: string): Export {
  return builtInParameter({
    name,
    in: TEST_ENGINE,
    doc,
    example: [`(${name})`, printed],
    holds: anything,
    get: (machine) => machine.state(Settings)[key],
    set(machine, value) {
      machine.state(Settings)[key] = value;
    },
  });
}

export const testEngineExports = (): Export[] => [
  form({
    name: "test",
    in: TEST_ENGINE,
    doc: "Runs the check-expects so far, and prints how they went.",
    example: ["(check-expect (+ 1 1) 2) (test)", "The test passed!"],
    rewrite(datum, scope) {
      operandsOf(datum, 0, 0);
      return writer(scope, datum)`(${runTests})`;
    },
  }),
  setting("test-execute", "executes", "Whether (test) runs the tests.", "#t"),
  setting("test-silence", "isSilent", "Whether (test) keeps from printing.", "#f"),
];

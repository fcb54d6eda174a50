/** What all checks have in common, be they rackunit's or a student's own. */
import type { Machine, Task } from "../../runtime/machine.ts";
import type { Reason } from "../../runtime/test-log.ts";
import type { Target } from "../../syntax/binding.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { type Form, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { argumentError } from "../../values/contract.ts";
import { says } from "../../values/problem.ts";
import { generalProcedure } from "../../values/procedure.ts";
import { nameOf, Str, symbolNamed } from "../../values/text.ts";
import { type Value, VOID } from "../../values/value.ts";
import { procedure, symbol } from "../contracts.ts";
import { effect, task } from "../declare.ts";
import { CheckFailure, calling, noting, runCheck } from "./session.ts";

/** Gives the reason why a check fails on these operands, if it does. */
export type Judge = (machine: Machine, operands: readonly Value[]) => Task<Reason | undefined>;

/** The work of the check `name`, given its `count` operands and perhaps a message. */
export function* judged(
  machine: Machine,
  name: string,
  count: number,
  judge: Judge,
  args: readonly Value[],
): Task {
  const message = args[count] ?? false;
  if (message !== false && !(message instanceof Str)) {
    throw argumentError(name, "(or/c #f string?)", message);
  }
  const notes = message ? [says`${message.text}`] : [];
  return yield* noting(machine, notes, verdict(machine, judge, args.slice(0, count)));
}

function* verdict(machine: Machine, judge: Judge, operands: readonly Value[]): Task {
  const reason = yield* judge(machine, operands);
  if (reason) throw new CheckFailure(machine, reason);
  return VOID;
}

/** `(check name thunk)` runs a check whose operands the thunk has yet to evaluate. */
export const callCheck = task({
  name: "check",
  params: [symbol, procedure],
  run: (machine, name, thunk) => runCheck(machine, nameOf(name), () => calling(machine, thunk)),
});

const asValue = effect({
  name: "check",
  params: [procedure],
  run(machine, work) {
    const { name = "check", arity } = work.signature;
    return generalProcedure({ name, arity }, (args) =>
      machine.perform(runCheck(machine, name, () => calling(machine, work, args))),
    );
  },
});

/** A check is a form, so that an error in an operand only fails it. `work` does the judging. */
export function checkForm(name: string, work: Target): Form {
  return {
    kind: "form",
    name,
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const who = write.quote(symbolNamed(name));
      return write`(${callCheck} ${who} (lambda () (${work} ${operandsOf(datum)})))`;
    },
    bare: (identifier, scope) =>
      parseExpression(writer(scope, identifier)`(${asValue} ${work})`, scope),
  };
}

/** The part of racket/sandbox with which courses' tests put a time limit on a call. */
import { form, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { contract } from "../../values/contract.ts";
import { isReal, type Real, toDouble } from "../../values/numbers/index.ts";
import { Str, symbolNamed } from "../../values/text.ts";
import { procedure } from "../contracts.ts";
import { control, type Export } from "../declare.ts";
import { exnType, NO_MARKS, Raised } from "./exn.ts";

const limit = contract("(or/c #f real?)", (v): v is Real | false => v === false || isReal(v));

const callWithLimits = control({
  name: "call-with-limits",
  in: "racket/sandbox",
  doc: "Calls a function, and raises exn:fail:resource if that took more than the given seconds. The megabytes are not checked.",
  example: ["(call-with-limits 5 #f (λ () 1))", "1"],
  params: [limit, limit, procedure],
  run(machine, seconds, _megabytes, body) {
    const now = (): number => machine.host.processorTime?.() ?? Date.now();
    const deadline = seconds === false ? Infinity : now() + 1000 * toDouble(seconds);
    return machine.after(machine.apply(body, []), (result) => {
      if (now() <= deadline) return result;
      const message = new Str("with-limit: out of time", false);
      throw new Raised(exnType("exn:fail:resource").make(message, NO_MARKS, symbolNamed("time")));
    });
  },
});

export const sandboxEntries = (): Export[] => [
  callWithLimits,
  form({
    name: "with-limits",
    in: "racket/sandbox",
    doc: "Like call-with-limits, for a body.",
    example: ["(with-limits 5 #f (+ 1 2))", "3"],
    rewrite(datum, scope) {
      const operands = operandsOf(datum, 3);
      return writer(
        scope,
        datum,
      )`(${callWithLimits} ${operands.slice(0, 2)} (lambda () ${operands.slice(2)}))`;
    },
  }),
];

/** Continuation marks: values under keys, which last as long as a call does. */

import type { Entered } from "../../runtime/extents.ts";
import { form, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { contract } from "../../values/contract.ts";
import { isEq } from "../../values/equality.ts";
import { listFrom } from "../../values/list.ts";
import type { Value } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { control, type Export, effect, primitive } from "../declare.ts";
import { Marks, marks } from "./exn.ts";

/** The values under `key`, from `innermost` outwards. */
function* valuesUnder(key: Value, innermost: Entered | undefined): Generator<Value> {
  for (let at = innermost; at; at = at.outer) {
    for (const [own, value] of at.extent.marks ?? []) if (isEq(own, key)) yield value;
  }
}

const callMarked = control({
  name: "with-continuation-mark",
  params: [anything, anything, procedure],
  run: (machine, key, value, body) =>
    machine.extents.withCaller((caller) => {
      // In tail position of another mark, this one takes its place, or joins it if the keys differ.
      const earlier = caller?.marks;
      if (earlier) {
        machine.stack?.pop();
        machine.extents.leave();
      }
      const others = earlier?.filter(([other]) => !isEq(other, key)) ?? [];
      return machine.extents.within({ marks: [[key, value], ...others] }, () => body.code());
    }),
});

const marksOrFalse = contract(
  "(or/c continuation-mark-set? #f)",
  (value): value is Marks | false => value === false || value instanceof Marks,
);

export const markEntries = (): Export[] => [
  form({
    name: "with-continuation-mark",
    in: "racket/base",
    doc: "Evaluates the last expression with a value under a key.",
    example: ["(with-continuation-mark 'depth 1 (continuation-mark-set-first #f 'depth))", "1"],
    rewrite(datum, scope) {
      const operands = operandsOf(datum, 3, 3);
      return writer(
        scope,
        datum,
      )`(${callMarked} ${operands.slice(0, 2)} (lambda () ${operands.slice(2)}))`;
    },
  }),
  effect({
    name: "current-continuation-marks",
    in: "racket/base",
    doc: "The marks around this call. The constructor of an exception takes them after the message.",
    example: ["(current-continuation-marks)", "#<continuation-mark-set>"],
    params: [],
    run: (machine) => new Marks(undefined, machine.extents.current),
  }),
  primitive({
    name: "continuation-mark-set?",
    in: "racket/base",
    doc: "Is the value a set of marks?",
    example: ["(continuation-mark-set? (current-continuation-marks))", "#t"],
    params: [anything],
    run: marks.accepts,
  }),
  primitive({
    name: "continuation-mark-set->list",
    in: "racket/base",
    doc: "The values under a key in a set of marks, innermost first.",
    example: [
      "(with-continuation-mark 'k 1 (continuation-mark-set->list (current-continuation-marks) 'k))",
      "'(1)",
    ],
    params: [marks, anything],
    run: ({ innermost }, key) => listFrom([...valuesUnder(key, innermost)]),
  }),
  effect({
    name: "continuation-mark-set-first",
    in: "racket/base",
    doc: "The innermost value under a key, in a set of marks or, given #f, around this call.",
    example: ["(continuation-mark-set-first #f 'depth 0)", "0"],
    params: [marksOrFalse, anything],
    optional: [anything],
    run(machine, set, key, otherwise = false) {
      const [first = otherwise] = valuesUnder(key, set ? set.innermost : machine.extents.current);
      return first;
    },
  }),
];

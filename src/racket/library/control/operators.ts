/** racket/control's `shift` and `reset`, and their relatives. */

import type { Datum } from "../../syntax/datum.ts";
import { form, identifierIn, operandsOf } from "../../syntax/form.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import type { Export } from "../declare.ts";

const HOME = "racket/control";

/** A form, and its twin whose name ends in -at and whose first operand is a tag. */
function withTagged(
  name: string,
  doc: string,
  [example, result]: readonly [string, string],
  build: (write: Writer, operands: Datum[], origin: Datum) => Datum,
): Export[] {
  return [name, `${name}-at`].map((own) => {
    const isTagged = own !== name;
    const tagged = example.replace(`(${name} `, `(${own} (default-continuation-prompt-tag) `);
    return form({
      name: own,
      in: HOME,
      doc: isTagged ? `Like ${name}, for prompts with the given tag.` : doc,
      example: [isTagged ? tagged : example, result],
      rewrite(datum, scope) {
        const write = writer(scope, datum);
        const operands = operandsOf(datum, isTagged ? 2 : 1);
        const tag = isTagged
          ? (operands.shift() as Datum)
          : write`(default-continuation-prompt-tag)`;
        return write`(let ([tag ${tag}]) ${build(write, operands, datum)})`;
      },
    });
  });
}

function delimiter(name: string): Export[] {
  return withTagged(
    name,
    "Runs a body under a prompt, which is as far as shift and control reach.",
    [`(+ 1 (${name} (* 2 (shift k (k (k 5))))))`, "21"],
    (write, body) => write`(call-with-continuation-prompt (lambda () ${body}) tag)`,
  );
}

function capturer(name: string, doc: string, wrap: (write: Writer) => Datum): Export[] {
  const example = `(reset (* 2 (${name} k (k (k 5)))))`;
  return withTagged(name, doc, [example, "20"], (write, [first, ...body], origin) => {
    const binding = write`[${identifierIn(origin, first)} ${wrap(write)}]`;
    return write`(call-with-composable-continuation
      (lambda (rest) (abort-current-continuation tag (lambda () (let (${binding}) ${body}))))
      tag)`;
  });
}

export const operatorEntries = (): Export[] => [
  ...delimiter("reset"),
  ...delimiter("prompt"),
  ...capturer(
    "shift",
    "Gives up what waits within the nearest prompt, and runs a body with a name for that as a function.",
    (write) =>
      write`(lambda results (call-with-continuation-prompt (lambda () (apply rest results)) tag))`,
  ),
  ...capturer(
    "control",
    "Like shift, but a call of the function puts up no prompt of its own.",
    (write) => write`rest`,
  ),
];

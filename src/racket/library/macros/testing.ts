/** syntax/macro-testing, which lets a test expect a macro to refuse a use. */

import type { Datum } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { form, operandsOf } from "../../syntax/form.ts";
import { SourceError } from "../../values/problem.ts";
import type { Export } from "../declare.ts";

export function testingForms(): Export[] {
  return ["convert-syntax-error", "convert-compile-time-error"].map((name) =>
    form({
      name,
      in: "syntax/macro-testing",
      doc: "An expression whose syntax error, if it has one, is raised only when it runs.",
      example: [
        `(with-handlers ([exn:fail:syntax? exn-message]) (${name} (if)))`,
        '"if: bad syntax"',
      ],
      parse(datum, scope) {
        const [operand] = operandsOf(datum, 1, 1) as [Datum];
        const { agenda, surroundings } = scope.context;
        const { mistakes = [] } = surroundings;
        const { length } = mistakes;
        try {
          const expression = agenda.whole(() => parseExpression(operand, scope));
          const [mistake] = mistakes.splice(length);
          if (mistake) throw mistake;
          return expression;
        } catch (error) {
          if (!(error instanceof SourceError)) throw error;
          return { kind: "failure", problem: error, span: datum.span };
        }
      },
    }),
  );
}

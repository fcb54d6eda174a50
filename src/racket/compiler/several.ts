/** Checking that an operand has just one value takes time, which most programs can be spared. */
import { type Statement, walk } from "../syntax/tree.ts";
import { textOf } from "../values/span.ts";

/** The built-in names through which a program first comes by several values, or none. */
const SOURCES =
  /^(values|partition|time-apply|vector->values|procedure-keywords|split-path|sequence-generate\*?|.*split.*-at.*|.*\/remainder|.*-common-prefix)$/;

/** Do `statements` mention a source of several values, other than in what a form wrote? */
export function makesSeveralValues(statements: readonly Statement[]): boolean {
  let found = false;
  for (const statement of statements) {
    walk(statement, (node) => {
      if (node.kind !== "reference" || node.target.kind !== "primitive") return;
      found ||= SOURCES.test(node.target.name) && textOf(node.span) === node.target.name;
    });
  }
  return found;
}

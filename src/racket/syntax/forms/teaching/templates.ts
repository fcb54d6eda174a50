import { SourceError } from "../../../values/problem.ts";
import type { Datum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { type Form, keywordOf } from "../../form.ts";
import type { Failure } from "../../tree.ts";
import { keyword } from "./expectations.ts";

/** What follows the dots is not parsed, so a template may hold anything. */
function unfinished(datum: Datum): Failure {
  const message = `${keywordOf(datum)}: expected a finished expression, but found a template`;
  return { kind: "failure", problem: new SourceError(message, datum.span), span: datum.span };
}

export const templateForms: readonly (Entry & Form)[] = [2, 3, 4, 5, 6].map((length) => {
  const name = ".".repeat(length);
  return keyword({
    name,
    in: "bsl",
    doc: "Stands for code that is yet to be written. Reaching it is an error.",
    example: [`(define (todo x) (${name} x)) "accepted"`, '"accepted"'],
    parse: unfinished,
    bare: unfinished,
  });
});

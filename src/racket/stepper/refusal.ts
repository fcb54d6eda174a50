/** The programs that substitution cannot explain. */
import { isBelow, isLevel, LEVEL_TITLES } from "../syntax/level.ts";
import type { SavedProgram } from "../syntax/saved/index.ts";
import { type Statement, walk } from "../syntax/tree.ts";
import { Halt } from "../values/problem.ts";
import type { Span } from "../values/span.ts";

import { inRunningOrder } from "./sugar.ts";

const WHY = "Steps replace names by their values, which is only right where values never change.";

/** Throws unless `program` is at a level that has steps, and changes nothing. */
export function checkSteppable(program: SavedProgram, statements: readonly Statement[]): void {
  const { language, languageSpan } = program;
  if (!isBelow(language, "asl")) {
    const title = isLevel(language) ? LEVEL_TITLES[language] : `#lang ${language}`;
    const levels = `${LEVEL_TITLES.bsl} to ${LEVEL_TITLES["isl+"]}`;
    throw refusal(`the stepper is for the levels from ${levels}, not for ${title}`, languageSpan);
  }
  for (const statement of inRunningOrder(statements)) {
    walk(statement, (term) => {
      if (term.kind === "set!") throw refusal("the stepper cannot follow set!", term.span);
      if (term.kind === "reference" && term.target.kind === "primitive" && term.target.mutates) {
        throw refusal(`the stepper cannot follow ${term.target.name}`, term.span);
      }
    });
  }
}

function refusal(message: string, span: Span): Halt {
  const halt = new Halt("unsupported", message).withHint(WHY);
  halt.span = span;
  return halt;
}

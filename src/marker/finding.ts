import { type Diagnostic, reportOfRefusal } from "../racket/engine/index.ts";
import { positionOf } from "../racket/engine/text.ts";
import type { Finding } from "./marks.ts";

/** A program can make an error's message as long as it likes. */
const LONGEST_TEXT = 1000;

/** `diagnostic` as plain data. */
export function findingOf({ message, span, hint, details = [], cause }: Diagnostic): Finding {
  const lines = [...details, ...(cause ? [cause.message] : []), ...(hint ? [hint] : [])];
  return {
    message: shortened(message),
    file: span?.source.name,
    line: span && positionOf(span).line,
    details: lines.map(shortened),
  };
}

/** Why a file could not be opened, given what was thrown. */
export function refusalOf(thrown: unknown): Finding {
  const { status, error = { message: status } } = reportOfRefusal(thrown);
  return findingOf(error);
}

function shortened(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}...` : text;
}

/** What an editor underlines: a file's mistakes, what posn lacks, and remarks on its design. */
import type { Diagnostic, Mistake } from "../racket/engine/index.ts";
import { positionOf, type Span } from "../racket/engine/text.ts";
import { remarksOn } from "../recipe/review/remarks.ts";
import type { Snapshot } from "./snapshot.ts";

export interface Finding extends Diagnostic {
  /** A warning is for Racket that posn lacks, which is no mistake of the student's. */
  readonly severity: "error" | "warning" | "hint";
  /** Always in the file itself. */
  readonly span: Span;
  /** Where a mistake in another file is. `span` is then the `require` that leads to it. */
  readonly origin?: Span;
  /** The mistake that it reports, if that is in this file, where an action may mend it. */
  readonly mistake?: Mistake;
}

/** All that is to be underlined. Remarks that would need a test to be run are left out. */
export function findingsIn(snapshot: Snapshot): Finding[] {
  const { mistakes, mentions, program } = snapshot;
  const lacked = mentions.filter(({ binding }) => binding?.kind === "missing" && !binding.isForm);
  const remarks = program ? remarksOn(program) : [];
  return [
    ...mistakes.map((mistake) => findingOf(mistake, snapshot)),
    ...lacked.map(({ name, span }): Finding => {
      return { severity: "warning", message: `${name}: posn does not support this yet`, span };
    }),
    ...remarks.map(
      ({ message, hint, span }): Finding => ({ severity: "hint", message, hint, span }),
    ),
  ];
}

function findingOf(mistake: Mistake, snapshot: Snapshot): Finding {
  const { status, message, hint, span, requiredAt } = mistake;
  const severity = status === "unsupported" ? "warning" : "error";
  const top = snapshot.spanOf(0, 0);
  if (!span || (!requiredAt && span.source.name === snapshot.path))
    return { severity, message, hint, span: span ?? requiredAt ?? top, mistake };
  const place = `${span.source.name.split("/").at(-1)}, line ${positionOf(span).line}`;
  return { severity, message: `${place}: ${message}`, hint, span: requiredAt ?? top, origin: span };
}

/** A student's feedback as a file for DrRacket: the feedback in comments, and then their code. */
import type { Assignment } from "../assignment/index.ts";
import type { SourceFile } from "../marks.ts";
import { feedbackOf } from "./feedback.ts";
import type { Result } from "./result.ts";

export function feedbackProgramOf(assignment: Assignment, result: Result): string {
  const files = result.sources.map(
    (source) => `${commented(`==== ${source.path} ====`)}\n${plainText(source).trimEnd()}\n`,
  );
  return [`${commented(feedbackOf(assignment, result).trimEnd())}\n`, ...files].join("\n");
}

function commented(text: string): string {
  return text.replace(/^/gm, ";; ");
}

function plainText({ text, insets = [] }: Omit<SourceFile, "path">): string {
  const byOffset = new Map(insets.map((inset) => [inset.at, inset]));
  return text.replace(/\ufffc/g, (_, at: number) => {
    const inset = byOffset.get(at);
    if (inset?.kind === "comment") return `#| ${plainText(inset).replaceAll("\n", " ")} |#`;
    return inset?.kind === "text" ? inset.text : "[a picture]";
  });
}

/** A student's feedback as a file for DrRacket: the feedback in comments, and then their code. */
import type { Assignment } from "../assignment/index.ts";
import { signed } from "../hand/result.ts";
import type { SourceFile } from "../marks.ts";
import { feedbackOf } from "./feedback.ts";
import { lineComments } from "./hand-part.ts";
import type { Result } from "./result.ts";

export function feedbackProgramOf(assignment: Assignment, result: Result): string {
  const comments = lineComments(result);
  const files = result.sources.map((source) => {
    const lines = plainText(source)
      .trimEnd()
      .split("\n")
      .flatMap((code, index) => [
        code,
        ...comments
          .filter(({ file, line }) => file === source.path && line === index + 1)
          .map(({ text, worth }) =>
            commented(`MARKER${worth ? ` (${signed(worth)})` : ""}: ${text}`),
          ),
      ]);
    return `${commented(`==== ${source.path} ====`)}\n${lines.join("\n")}\n`;
  });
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

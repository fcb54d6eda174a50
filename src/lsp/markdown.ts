import type { MarkupContent } from "vscode-languageserver";
import type { Explanation } from "../analyst/index.ts";

/** The docs and the example of `explanation`, after its usage unless that is shown elsewhere. */
export function markdownOf(
  { usage, doc, example, definition }: Explanation,
  withUsage = true,
): MarkupContent {
  const parts = [
    withUsage ? fenced(usage) : "",
    // A student's comments keep their lines, and cannot become links or pictures.
    definition ? doc && fenced(doc, "text") : doc.replace(/[\\`*_[\]<&]/g, "\\$&"),
    example ? fenced(`> ${example[0]}\n${example[1]}`) : "",
  ];
  return { kind: "markdown", value: parts.filter((part) => part !== "").join("\n\n") };
}

function fenced(code: string, language = "racket"): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}

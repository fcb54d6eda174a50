/** Steps as text: highlighted for a terminal, or as a plain calculation. */
import type { Piece, StepView } from "../../racket/engine/stepping.ts";
import { positionOf, type Span } from "../../racket/engine/text.ts";
import { formatDiagnostic } from "../terminal/diagnostics.ts";
import { pictureLines } from "../terminal/pictures.ts";
import { inert, type Paint, UNPAINTED } from "../terminal/terminal.ts";

/** What leads to the next form in a calculation. Every form starts after a margin this wide. */
const EQUALS = "== ";
const MARGIN = " ".repeat(EQUALS.length);

export const PLAIN_COLUMNS: number = 80 - MARGIN.length;
export const NO_STEPS = "This program takes no steps: it has nothing but definitions and values.";

/** The width that forms have on this terminal. */
export function terminalColumns(): number {
  return Math.max(20, (process.stdout.columns || 80) - MARGIN.length - 1);
}

type Background = "bgGreen" | "bgYellow";

/** One step for a terminal: its heading, the form with its redex, and what comes of that. */
export function formatStep(view: StepView, paint: Paint): string {
  return (
    headingOf(view, paint) + formatForm(view.before, paint, "bgGreen") + formatOutcome(view, paint)
  );
}

export function headingOf(
  { number, span, caption }: StepView,
  paint: Paint,
  isTold = true,
): string {
  const place = `line ${positionOf(span).line}${isTold ? `: ${caption}` : ""}`;
  return `\n${paint("bold", `Step ${number}`)}, ${place}\n`;
}

/** What a step leads to, with the path of its result if that is an image. */
export function formatOutcome({ after, problem }: StepView, paint: Paint): string {
  const told = problem ? `${formatDiagnostic(problem, paint)}\n` : "";
  if (!after) return told;
  const [result, ...more] = after.filter(({ isMarked }) => isMarked);
  const isShown = result?.image && more.length === 0 && process.stdout.isTTY;
  const path = isShown ? MARGIN + pictureLines([result.image]) : "";
  return formatForm(after, paint, "bgYellow", EQUALS) + path + told;
}

/** A form after `lead`, with its marked part on `background` if one is given. */
export function formatForm(
  pieces: readonly Piece[],
  paint: Paint,
  background?: Background,
  lead = MARGIN,
): string {
  const parts = pieces.map(({ text, isMarked }, index) => {
    if (!isMarked || !background) return inert(text);
    if (paint !== UNPAINTED) return highlighted(inert(text), paint, background);
    const open = pieces[index - 1]?.isMarked ? "" : "«";
    const close = pieces[index + 1]?.isMarked ? "" : "»";
    return open + inert(text) + close;
  });
  return `${lead}${parts.join("").replaceAll("\n", `\n${MARGIN}`)}\n`;
}

/** Indentation is left unpainted, so that the highlight follows the shape of the code. */
function highlighted(text: string, paint: Paint, background: Background): string {
  const painted = (_: string, indent: string, line: string): string =>
    indent + paint(["black", background], line);
  return text.replace(/(^|\n *)(.*)/g, painted);
}

/** Steps as a calculation, in which a form is not repeated when the next step starts from it. */
export class Listing {
  private last: string | undefined;
  private isEmpty = true;

  /** The text that `view` adds. */
  add(view: StepView): string {
    const { before, after, problem, caption, span } = view;
    const form = formatForm(before, UNPAINTED);
    const start = form === this.last ? "" : this.heading(span) + form;
    this.last = after && formatForm(after, UNPAINTED);
    const told = problem && `${formatDiagnostic(problem, UNPAINTED)}\n`;
    if (!this.last) return start + (told ?? `; ${caption}\n`);
    return start + EQUALS + this.last.slice(MARGIN.length) + (told ?? "");
  }

  private heading(span: Span): string {
    const gap = this.isEmpty ? "" : "\n";
    this.isEmpty = false;
    return `${gap}; line ${positionOf(span).line}\n`;
  }
}

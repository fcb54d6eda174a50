/** Functions as they are written, whether they run or are commented out, as templates often are. */
import { type RichSource, type Span, tokensOf } from "../racket/engine/text.ts";
import type { CommentLine, Paragraph } from "./comments.ts";
import { type Form, formsIn } from "./forms.ts";
import type { Writing } from "./writing.ts";

export interface Draft {
  readonly name: string;
  readonly parameters: readonly string[];
  /** Its code, without any semicolons that comment it out. */
  readonly text: string;
  readonly words: Form["words"];
  /** Whether its brackets match. */
  readonly isWhole: boolean;
  readonly span: Span;
  readonly isLive: boolean;
  readonly hasDots: boolean;
  /** The lines that it takes, if it is in a comment. */
  readonly lines: readonly CommentLine[];
}

const TEMPLATE_NAME =
  /template|^process-|(?:^|[-_/])(?:temp|templ|tmpl?|fn|fun|func)(?:$|[-_./\d])/i;
const HEADER = /^(?:(?:#;|template ?:) ?)?(?=\(define\s*\()/i;

/** Is `name` like `ship-template`, `ship-fn` or `fn-for-ship`? */
export function isTemplateName(name: string): boolean {
  return TEMPLATE_NAME.test(name);
}

/** Is `name` one of the placeholders that a template has, from `..` to `......`? */
export function isDots(name: string): boolean {
  return /^\.{2,6}$/.test(name);
}

/** The functions among the forms, comments and tags of `source`, in the order written. */
export function draftsIn(
  source: RichSource,
  { forms, paragraphs, tags }: Omit<Writing, "drafts">,
): Draft[] {
  const inCode = forms.flatMap((form) => {
    const { start, end, isLive } = form;
    return draftOf(form, source.text, {
      span: { source, start, end },
      isLive,
      lines: [],
      isWhole: isClosed(form),
    });
  });
  const inComments = paragraphs.flatMap(stretchesOf).flatMap(commentedDraft);
  const inTags = tags
    .filter(({ name }) => name === "template")
    .flatMap(({ text, span }) =>
      formsIn(text, tokensOf(text)).flatMap((form) =>
        draftOf(form, text, { span, isLive: false, lines: [], isWhole: isClosed(form) }),
      ),
    );
  return [...inCode, ...inComments, ...inTags].sort((a, b) => a.span.start - b.span.start);
}

/** The functions that a `local` defines within `draft`, as in an encapsulated template. */
export function localDraftsIn(draft: Draft): Draft[] {
  const { words } = draft;
  const first = words.indexOf("local") + 2;
  const inner: Draft[] = [];
  for (
    let at = first, start = first, depth = 0;
    first > 1 && at < words.length && depth >= 0;
    at++
  ) {
    if (words[at] === "(" && depth++ === 0) start = at;
    if (words[at] !== ")" || --depth !== 0) continue;
    const own = words.slice(start, at + 1);
    const text = own.join(" ");
    inner.push(...draftOf({ words: own, start: 0, end: text.length }, text, draft));
  }
  return inner;
}

/** The lines from each function's header to the next. */
function stretchesOf(paragraph: Paragraph): CommentLine[][] {
  const stretches: CommentLine[][] = [];
  for (const line of paragraph) {
    if (HEADER.test(line.text)) stretches.push([]);
    stretches.at(-1)?.push(line);
  }
  return stretches;
}

function commentedDraft(stretch: readonly CommentLine[]): Draft[] {
  const text = stretch
    .map((line) => line.text)
    .join("\n ")
    .replace(HEADER, "");
  const [form] = formsIn(text, tokensOf(text)) as [Form];
  const written = stretch.slice(0, text.slice(0, form.end).split("\n").length);
  // If its brackets never close, it ends before the first line that is not like code.
  const prose = written.findIndex((line, index) => index > 0 && /^\p{L}/u.test(line.text));
  const lines = !isClosed(form) && prose > 0 ? written.slice(0, prose) : written;
  const span = { ...(lines[0] as CommentLine).span, end: (lines.at(-1) as CommentLine).span.end };
  // If more code follows where the form closed, the student wrote one closing bracket too many.
  const goesOn = /^\s*(?:[)\]]|\[|\.\.|\((?!check|define))/.test(text.slice(form.end));
  return draftOf(form, text, { span, isLive: false, lines, isWhole: isClosed(form) && !goesOn });
}

function isClosed({ words }: Form): boolean {
  const count = (bracket: string): number => words.filter((word) => word === bracket).length;
  return count("(") === count(")");
}

function draftOf(
  { words, start, end }: Omit<Form, "isLive">,
  text: string,
  { span, isLive, lines, isWhole }: Pick<Draft, "span" | "isLive" | "lines" | "isWhole">,
): Draft[] {
  const [, keyword, open, name] = words;
  if (keyword !== "define" || open !== "(" || name === undefined) return [];
  const parameters = words.slice(4, words.indexOf(")"));
  const hasDots = words.some((word) => /^(?:\.\.|…)|\.\.$/.test(word));
  return [
    {
      name,
      parameters,
      words,
      text: text.slice(start, end),
      hasDots,
      span,
      isLive,
      lines,
      isWhole,
    },
  ];
}

/** Indentation, by the rules that DrRacket starts with. */
import type { Token } from "./lexer.ts";
import { type Extent, expressionsAfter, openerAround } from "./structure.ts";
import { Tokens } from "./tokens.ts";

/** Forms whose later lines all go two columns in. */
const DEFINE_LIKE = /^(def.*|local|struct|match-define(-values)?)$/;
/** Likewise, unless something follows the keyword on its line. */
const BEGIN_LIKE =
  /^(begin.*|cond|case-lambda|match-lambda\*?|delay|require|with-output-to-string)$/;
/** Likewise, but their first part goes four columns in. */
const LAMBDA_LIKE = new RegExp(
  "^(lambda|λ|let\\*?|letrec|let(\\*|rec)?-values|let/[ce]c|recur|shared|when|unless|case|do" +
    "|match\\*?|match-let(\\*|rec)?|module[*+]?|class\\*?|parameterize\\*?|big-bang|for-all" +
    "|syntax-(rules|case|parse)|call-with-(in|out)put-file|for\\*?(/.*)?|with-.*)$",
);
/** Their second part lines up with their first. */
const FOLD_LIKE = /^for\*?\/(fold|lists)$/;

/** The column of the text at an offset. */
type Columns = (offset: number) => number;

/** The column for a line that starts at `offset`. Within a string or a comment, there is none. */
export function indentAt(tokens: Tokens, offset: number, columns?: Columns): number | undefined {
  if (tokens.isInText(offset) && tokens.covering(offset - 1)?.kind !== "line-comment")
    return undefined;
  const { text } = tokens;
  const columnOf = columns ?? ((at) => at - lineStart(text, at));
  const index = openerAround(tokens, offset);
  if (index === undefined) return 0;
  const inside = columnOf((tokens.at(index) as Token).end - 1) + 1;
  const parts = expressionsAfter(tokens, index, offset);
  const [head, second] = parts;
  const last = parts.at(-1);
  if (head === undefined || last === undefined) return inside;

  const keyword = tokens.textOf(head);
  const body = columnOf(head.start) + 1;
  const lastLine = lineStart(text, last.start);
  const leader = parts.find(({ start }) => start >= lastLine) as Extent;
  if (DEFINE_LIKE.test(keyword)) return body;
  if (BEGIN_LIKE.test(keyword) && last === head) return body;
  if (FOLD_LIKE.test(keyword) && parts.length <= 2) return columnOf(last.start);
  if (LAMBDA_LIKE.test(keyword) && !BEGIN_LIKE.test(keyword))
    return last === head ? body + 2 : body;
  if (leader !== head || second === undefined || keyword.startsWith("#:"))
    return columnOf(leader.start);
  // In a template, the dots after the first part stand for more of the same.
  const isTemplate = last === second && /^(\.\.\.|…)$/.test(tokens.textOf(second));
  return columnOf(isTemplate ? head.start : second.start);
}

/** The column at which to start a line that follows `text`. Within a string, it is 0. */
export function indentationAfter(text: string): number {
  return indentAt(new Tokens(text), text.length) ?? 0;
}

function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

export interface Replacement {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** What indents each line from the one at `from` to the one at `to`. Of several, blank ones stay. */
export function reindent(tokens: Tokens, from: number, to: number): Replacement[] {
  const { text } = tokens;
  const changes: Replacement[] = [];
  const shifts = new Map<number, number>();
  const columns: Columns = (offset) => {
    const start = lineStart(text, offset);
    return offset - start + (shifts.get(start) ?? 0);
  };
  let start = lineStart(text, from);
  const lineEnd = text.indexOf("\n", to);
  const lines = text.slice(start, lineEnd === -1 ? undefined : lineEnd).split("\n");
  for (const line of lines) {
    const space = line.slice(0, line.search(/[^ \t]|$/));
    const isSkipped = space === line && lines.length > 1;
    const column = isSkipped ? undefined : indentAt(tokens, start, columns);
    if (column !== undefined && space !== " ".repeat(column)) {
      changes.push({ from: start, to: start + space.length, insert: " ".repeat(column) });
      shifts.set(start, column - space.length);
    }
    start += line.length + 1;
  }
  return changes;
}

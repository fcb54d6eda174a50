/** Indentation, by the rules that DrRacket starts with. */
import { positionAfter } from "../../values/span.ts";
import type { Token } from "./lexer.ts";
import { type Extent, expressionsAfter, openerAround } from "./structure.ts";
import { Tokens } from "./tokens.ts";

/** Forms whose later lines all go two columns in. */
const DEFINE_LIKE = /^(def.*|local|struct:?|pattern|pdefine:|match-define(-values)?)$/;
/** Likewise, unless something follows the keyword on its line. */
const BEGIN_LIKE = new RegExp(
  "^(begin.*|cond|p?case-lambda:?|match-lambda\\*?|delay|require|syntax-parser|(compound-)?unit" +
    "|inherit|override|private|public|with-output-to-(string|bytes)" +
    "|with-module-reading-parameterization)$",
);
/** Likewise, but their first part goes four columns in. */
const LAMBDA_LIKE = new RegExp(
  "^((lambda|λ|do|let\\*?|letrec|let(\\*|rec)?-values|let/[ce]c|p?opt-lambda):?|plambda:|lambda/kw" +
    "|rec|recur|shared|when|unless|cases?|(type|datum|kernel-syntax)-case|define-record|fluid-let" +
    "|match\\*?|match-let(\\*|rec)?|module[*+]?|parameterize\\*?|big-bang|for-all" +
    "|class\\*?|interface|mixin|make-object|(super-)?instantiate|send\\*" +
    "|let-(struct|syntax)|letrec-syntax(es\\+values)?|(quasi)?syntax/loc" +
    "|splicing-(let(rec)?(-values|-syntax(es)?)?|letrec-syntaxes\\+values|local|(syntax-)?parameterize)" +
    "|syntax-((id-)?rules|case\\*?|parse|parameterize)|call-with-(input-file\\*?|output-file)" +
    "|for\\*?(/.*)?|with-.*)$",
);
/** Their second part lines up with their first. */
const FOLD_LIKE = /^for\*?\/(fold|lists):?$/;

/** Indents lines from the top down, each as if those above had been moved already. */
class Indenter {
  /** For each line that was moved, by its start: where its code starts, and in which column. */
  private readonly moved = new Map<number, { readonly code: number; readonly column: number }>();
  /** For each bracket, the expressions after it that have been passed. */
  private readonly passed = new Map<number, Extent[]>();

  constructor(private readonly tokens: Tokens) {}

  move(start: number, code: number, column: number): void {
    this.moved.set(start, { code, column });
  }

  /** The column for a line that starts at `offset`. */
  columnFor(offset: number): number {
    const { tokens } = this;
    const index = openerAround(tokens, offset);
    if (index === undefined) return 0;
    const parts = this.partsBefore(offset, index);
    const [head, second] = parts;
    const last = parts.at(-1);
    if (head === undefined || last === undefined)
      return this.columnOf((tokens.at(index) as Token).end);

    const keyword = tokens.textOf(head);
    const body = this.columnOf(head.start) + 1;
    if (BEGIN_LIKE.test(keyword)) {
      if (last === head) return body;
    } else if (FOLD_LIKE.test(keyword) && parts.length <= 2) return this.columnOf(last.start);
    else if (LAMBDA_LIKE.test(keyword)) return last === head ? body + 2 : body;
    else if (DEFINE_LIKE.test(keyword)) return body;

    const lastLine = lineStart(tokens.text, last.start);
    const leader = parts[parts.findLastIndex(({ start }) => start < lastLine) + 1] as Extent;
    if (leader !== head || second === undefined || /^(#:|---+$)/.test(keyword))
      return this.columnOf(leader.start);
    // In a template, the dots after the first part stand for more of the same.
    const isTemplate = last === second && /^(\.\.\.|…)$/.test(tokens.textOf(second));
    const next = tokens.at(tokens.indexAt(head.end)) as Token;
    return this.columnOf(isTemplate ? head.start : next.start);
  }

  private partsBefore(offset: number, opener: number): Extent[] {
    const parts = this.passed.get(opener) ?? [];
    this.passed.set(opener, parts);
    const last = parts.at(-1);
    const seen = last ? this.tokens.indexAt(last.end - 1) : opener;
    for (const part of expressionsAfter(this.tokens, seen, offset)) parts.push(part);
    return parts;
  }

  private columnOf(offset: number): number {
    const { text } = this.tokens;
    const start = lineStart(text, offset);
    const { code, column } = this.moved.get(start) ?? { code: start, column: 0 };
    return positionAfter({ line: 1, column }, text.slice(code, offset)).column;
  }
}

/** The column for a line that starts at `offset`. Within a string or a comment, there is none. */
export function indentAt(tokens: Tokens, offset: number): number | undefined {
  const isInText = tokens.isInText(offset) && tokens.covering(offset - 1)?.kind !== "line-comment";
  return isInText ? undefined : new Indenter(tokens).columnFor(offset);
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
  const indenter = new Indenter(tokens);
  let start = lineStart(text, from);
  const lineEnd = text.indexOf("\n", to);
  const lines = text.slice(start, lineEnd === -1 ? undefined : lineEnd).split("\n");
  for (const line of lines) {
    const space = line.slice(0, line.search(/[^ \t]|$/));
    // A line end within a string, a comment, a character or a name makes what follows part of that.
    const isSkipped = (space === line && lines.length > 1) || tokens.covering(start - 1);
    const insert = isSkipped ? space : " ".repeat(indenter.columnFor(start));
    if (insert !== space) {
      changes.push({ from: start, to: start + space.length, insert });
      indenter.move(start, start + space.length, insert.length);
    }
    start += line.length + 1;
  }
  return changes;
}

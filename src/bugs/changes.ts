/** The small changes that can be made to a program's functions. Each may or may not be a bug. */

import {
  BorrowedSpan,
  isComment,
  positionOf,
  readOne,
  type Source,
  type Span,
  textOf,
  tokenAt,
  tokensOf,
} from "../racket/engine/text.ts";
import {
  type Definition,
  type Expression,
  hasTest,
  type Module,
  partsOf,
  usesIn,
} from "../racket/engine/tree.ts";
import { isDots } from "../recipe/index.ts";
import { calleeOf, type Node, type Rewrite, rewritesOf } from "./operators.ts";

export interface Change {
  /** The text that gives way to `replacement`. */
  readonly span: Span;
  readonly replacement: string;
  /** Whether it makes a difference only to two things that tie. */
  readonly isBoundary: boolean;
  readonly module: Module;
  /** The top-level definition that it is in, without the change and with it. */
  readonly original: Definition;
  readonly changed: Definition;
}

/** Code that is nested deeper than this is pasted data. */
export const DEEPEST = 200;

/** No test can be asked to pin down a message's words, a random draw or a world's handlers. */
const LEFT_ALONE = /^(error|raise.*|random|big-bang|animate)$/;

/** The changes to the functions of `module`, in the order of its text. */
export function changesIn(module: Module): Change[] {
  const source = module.statements[0]?.span.source;
  const unspecified = source ? unspecifiedIn(source) : [];
  const changes = new Map<string, Change>();
  for (const original of module.statements) {
    if (original.kind !== "define" || !isUnderTest(original, module)) continue;
    const rewrites = [...rewritesWithin([original], module)];
    const isPlain = writtenOnce(
      original,
      rewrites.map(([path]) => path.at(-1) as Node),
    );
    for (const [path, rewrite] of rewrites) {
      const { span } = path.at(-1) as Node;
      if (!isPlain(span) || rewrite.node.span instanceof BorrowedSpan) continue;
      if (unspecified.some(([start, end]) => start <= span.start && span.start < end)) continue;
      const { text: replacement, isBoundary = false } = rewrite;
      const changed = rebuilt(path, rewrite.node) as Definition;
      const change = { span, replacement, isBoundary, module, original, changed };
      changes.set(`${span.start} ${span.end} ${replacement}`, change);
    }
  }
  return [...changes.values()].sort((a, b) => a.span.start - b.span.start);
}

/**
 * Is a span the text of just one of `nodes`? A macro's own code is not in the definition's text, and
 * an operand that a macro copies could not be changed in one copy alone.
 */
function writtenOnce({ span: whole }: Definition, nodes: readonly Node[]): (span: Span) => boolean {
  const counts = new Map<Span, number>();
  for (const { span } of new Set(nodes)) counts.set(span, (counts.get(span) ?? 0) + 1);
  return (span) =>
    counts.get(span) === 1 &&
    !(span instanceof BorrowedSpan) &&
    whole.start <= span.start &&
    span.end <= whole.end;
}

/** The whole text of the file, with `change` made. */
export function changedText({ span, replacement }: Change): string {
  const { text } = span.source;
  return text.slice(0, span.start) + replacement + text.slice(span.end);
}

/** "in sum, (first l) becomes 0". */
export function describeChange({ original, span, replacement }: Change): string {
  return `in ${original.variable.name}, ${excerpt(textOf(span))} becomes ${excerpt(replacement)}`;
}

/** "lists.rkt:4: in sum, (first l) becomes 0". */
export function locateChange(change: Change): string {
  const { span } = change;
  return `${span.source.name}:${positionOf(span).line}: ${describeChange(change)}`;
}

const LONGEST_EXCERPT = 60;

function excerpt(code: string): string {
  const line = code.replace(/\s+/g, " ");
  return line.length > LONGEST_EXCERPT ? `${line.slice(0, LONGEST_EXCERPT - 3)}...` : line;
}

/** A template is never run, and a definition that holds checks is itself a test. */
function isUnderTest(definition: Definition, { scope }: Module): boolean {
  const alone = { scope, statements: [definition] };
  return !hasTest(alone) && !usesIn(alone).some(({ name }) => isDots(name));
}

/**
 * Each rewrite of the last node of `path` or of a node inside it, with the path to that node.
 * Constants are never rewritten: good tests refer to them by name, and so could not notice.
 */
function* rewritesWithin(path: readonly Node[], module: Module): Generator<[Node[], Rewrite]> {
  const parent = path.at(-1) as Node;
  if (path.length > DEEPEST) return;
  if (LEFT_ALONE.test(parent.kind === "derived" ? parent.keyword : calleeOf(parent))) return;
  const isInFunction = path.some(({ kind }) => kind === "lambda");
  for (const part of partsOf(parent)) {
    const longer = [...path, part];
    if (isInFunction)
      for (const rewrite of rewritesOf(part, parent, module.scope)) yield [longer, rewrite];
    yield* rewritesWithin(longer, module);
  }
}

/** The first node of `path`, with `leaf` in place of the last. All else is shared. */
function rebuilt(path: readonly Node[], leaf: Expression): Node {
  return path.slice(0, -1).reduceRight<Node>((child, parent, depth) => {
    const swap = (field: unknown): unknown => (field === path[depth + 1] ? child : field);
    const within = <T extends object>(record: T): T =>
      Object.fromEntries(
        Object.entries(record).map(([key, field]) => [
          key,
          Array.isArray(field) ? field.map(swap) : swap(field),
        ]),
      ) as T;
    return parent.kind === "cond"
      ? { ...parent, clauses: parent.clauses.map(within) }
      : within(parent);
  }, leaf);
}

/** The offsets that each `; unspecified` covers: its line or, if it stands alone, the next form. */
function unspecifiedIn(source: Source): [start: number, end: number][] {
  const { text } = source;
  return tokensOf(text)
    .filter((token) => isComment(token) && /^;+ *unspecified\b/i.test(text.slice(token.start)))
    .map(({ start, end }) => {
      const lineStart = text.lastIndexOf("\n", start) + 1;
      if (tokenAt(text, lineStart).start < start) return [lineStart, start];
      let next = tokenAt(text, end);
      while (isComment(next)) next = tokenAt(text, next.end);
      const form = next.kind === "open" && readOne(source, { teaching: false, start: next.start });
      return [end, form ? form.span.end : next.end];
    });
}

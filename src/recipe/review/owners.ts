/** Tells the comments above a function from those of the file, a constant or a template. */
import type { Span } from "../../racket/engine/text.ts";
import { type Draft, isTemplateName } from "../drafts.ts";
import type { Comment } from "./comment.ts";
import type { DefinedFunction, Outline } from "./outline.ts";
import type { Signature } from "./signatures.ts";

/** What stands between two functions, other than comments. */
interface Neighbor {
  readonly span: Span;
  readonly kind: "template" | "test" | "other";
  /** The functions that it belongs with: the one that it is a draft of, or those that an example calls. */
  readonly names: readonly string[];
}

/** Enough characters to see whether an empty line follows. */
export const LOOKAHEAD = 80;

export class Owners {
  private readonly neighbors = new Map<DefinedFunction, Neighbor[]>();
  /** How many signatures name each function. */
  private readonly signed = new Map<string, number>();
  /** Where the first function, constant or test starts. */
  private readonly startOfCode: number;

  constructor(
    { functions, constants, tests, others }: Outline,
    drafts: readonly Draft[],
    comments: readonly Comment[],
    private readonly text: string,
  ) {
    const all: Neighbor[] = [
      ...constants.map(({ span, mentions }) => neighbor("other", span, mentions)),
      ...others
        .filter(({ keyword }) => isDefinition(keyword))
        .map(({ span }) => neighbor("other", span)),
      ...tests.map((span) => neighbor("test", span)),
      ...drafts
        .filter(({ isLive, hasDots }) => !isLive && hasDots)
        .map((draft) => neighbor("template", draft.span, [draft])),
    ].sort((a, b) => a.span.start - b.span.start);
    let next = 0;
    for (const each of functions) {
      const from = next;
      while ((all[next]?.span.start ?? Infinity) < each.span.start) next++;
      this.neighbors.set(each, all.slice(from, next));
      this.signed.set(each.name.name, 0);
    }
    for (const { names } of comments.flatMap(({ signatures }) => signatures)) {
      for (const name of names.filter((each) => this.signed.has(each)))
        this.signed.set(name, (this.signed.get(name) as number) + 1);
    }
    const starts = [functions[0]?.span, constants[0]?.span, tests[0]];
    this.startOfCode = Math.min(...starts.map((span) => span?.start ?? Infinity));
  }

  /** The comments `since` the function before `defined`, without what they say of other things. */
  leftFor(defined: DefinedFunction, since: readonly Comment[]): Comment[] {
    const comments = since.map((comment) => this.withSignaturesFor(defined, comment));
    const signed = comments.find(({ signatures }) => signatures.length > 0);
    const strangers = this.strangersTo(defined);
    const border = strangers.findLast(({ span }) => span.end <= (signed ?? defined.span).start);
    return comments.map((comment) => {
      const isAnothers =
        comment.signatures.length === 0 &&
        (comment.start < (border?.span.end ?? 0) ||
          this.trails(comment, defined) ||
          (comment.start < (signed ?? defined.span).start && this.opens(comment)));
      return isAnothers ? { ...comment, hasProse: false } : comment;
    });
  }

  /** `comment` without the signatures of templates and of other functions. */
  withSignaturesFor(defined: DefinedFunction, comment: Comment): Comment {
    const isAnothers = (signature: Signature): boolean => {
      const { names, isOpenEnded, lines } = signature;
      if (names.includes(defined.name.name)) return false;
      // If two signatures have one name, the student probably copied one and forgot to rename it.
      if (names.some((name) => this.signed.get(name) === 1)) return true;
      if (names.some((name) => isTemplateName(name) && !this.signed.has(name))) return true;
      if (isOpenEnded && /(?:\?\?|\.{3}|…)$/.test(lines.at(-1)?.text ?? "")) return true;
      return (isOpenEnded || comment.saysTemplate) && this.leadsTemplate(signature, defined);
    };
    return { ...comment, signatures: comment.signatures.filter((each) => !isAnothers(each)) };
  }

  /** Does the last comment above `defined` call it a template, rather than one that is commented out? */
  saysTemplate(defined: DefinedFunction, since: readonly Comment[]): boolean {
    const last = since.at(-1);
    if (!last?.saysTemplate) return false;
    return !this.strangersTo(defined).some(
      ({ kind, span }) => kind === "template" && span.end > last.start,
    );
  }

  /**
   * Is there a comment that seems to be another function's, but that a person might read as this
   * one's purpose?
   */
  mayHavePurpose(defined: DefinedFunction, since: readonly Comment[]): boolean {
    const last = since.findLast((comment) => comment.hasProse && !this.trails(comment, defined));
    if (last === undefined) return false;
    return this.opens(last)
      ? this.strangersTo(defined).every(({ span }) => span.end <= last.start)
      : !/\n\s*\n/.test(this.text.slice(last.end, defined.span.start));
  }

  private strangersTo(defined: DefinedFunction): Neighbor[] {
    return (this.neighbors.get(defined) ?? []).filter(
      ({ kind, names }) => kind !== "test" && !names.includes(defined.name.name),
    );
  }

  /** Does `comment` stand apart at the top of the file? */
  private opens({ end }: Comment): boolean {
    return end <= this.startOfCode && /^.*\n\s*\n/.test(this.text.slice(end, end + LOOKAHEAD));
  }

  /** Is `comment` inside some other form, or alone at the end of its line? */
  private trails({ start, end }: Comment, defined: DefinedFunction): boolean {
    const neighbors = this.neighbors.get(defined) ?? [];
    const before = neighbors[countBefore(neighbors, start) - 1];
    if (before === undefined || before.kind === "template") return false;
    return start < before.span.end || !this.text.slice(before.span.end, end).includes("\n");
  }

  /** Is a template the next thing after `signature`? */
  private leadsTemplate({ lines }: Signature, defined: DefinedFunction): boolean {
    const neighbors = this.neighbors.get(defined) ?? [];
    const next = neighbors[countBefore(neighbors, lines[0].span.start)];
    return next?.kind === "template" && !next.names.includes(defined.name.name);
  }
}

function neighbor(
  kind: Neighbor["kind"],
  span: Span,
  named: readonly { name: string }[] = [],
): Neighbor {
  return { kind, span, names: named.map(({ name }) => name) };
}

function isDefinition(keyword: string): boolean {
  return /^(?:define|struct|require|provide)/.test(keyword);
}

/** How many of `neighbors` start before `offset`. */
function countBefore(neighbors: readonly Neighbor[], offset: number): number {
  let low = 0;
  for (let high = neighbors.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((neighbors[middle] as Neighbor).span.start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

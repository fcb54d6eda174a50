import { isNumber, numberToString } from "../../values/numbers/index.ts";
import type { Problem } from "../../values/problem.ts";
import { type Span, textOf } from "../../values/span.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import type { Datum } from "../datum.ts";
import { atomOf, type Spelling } from "./atoms.ts";
import { neverClosed, unexpectedCloser } from "./brackets.ts";
import { nothingAfter, prefixed } from "./compound.ts";
import type { RichSource } from "./embedded.ts";
import { ReadError, UnfinishedText } from "./error.ts";
import { closerOf } from "./layout.ts";
import { isComment, type Token, tokenAt } from "./lexer.ts";
import { Implied, MAX_NESTING } from "./limits.ts";
import { illegalDot, Sequence } from "./sequence.ts";

export interface ReadOptions {
  /** As in the teaching languages: decimals are exact, and lists have no dots. */
  readonly teaching: boolean;
  /** The offset to read from. */
  readonly start?: number;
  /** Whether names are put into lower case. */
  readonly foldsCase?: boolean;
  /** Whether the backquote and the comma are errors, as under `#lang htdp/bsl`. */
  readonly refusesQuasiquote?: boolean;
  /** The strings and numbers read so far, which the files of one program share. */
  readonly literals?: Map<string, Value>;
  /** If it is given, `readAll` adds mistakes to it and goes on. */
  readonly mistakes?: Problem[];
}

/** A quote, `#;` or the like that waits for its datum, and the spelling to go back to after it. */
interface Prefix {
  readonly span: Span;
  readonly spelling: Spelling;
}

/** What tells `value` from other literals, if it is a string or a number that has an identity. */
function internKey(value: Value): string | undefined {
  if (value instanceof Str) return `"${value.text}`;
  return typeof value !== "number" && isNumber(value) ? numberToString(value) : undefined;
}

/** Reads one datum after another. What is open waits on a stack, so the reader never recurses. */
export class Reader {
  /** Where reading has got to. */
  offset: number;
  private spelling: Spelling;
  private readonly literals: Map<string, Value>;
  protected readonly pending: (Sequence | Prefix)[] = [];
  private readonly implied = new Implied();

  constructor(
    protected readonly source: RichSource,
    private readonly options: ReadOptions,
  ) {
    this.offset = options.start ?? 0;
    this.literals = options.literals ?? new Map();
    this.spelling = { decimalsExact: options.teaching, foldsCase: options.foldsCase ?? false };
  }

  /** The next datum, or `undefined` if only comments are left. */
  read(): Datum | undefined {
    for (;;) {
      const token = this.nextCode();
      const whole = this.accept(token);
      if (whole || token.kind === "end") return whole;
    }
  }

  /** The top-level datum that `token` completes, if it completes one. */
  protected accept(token: Token): Datum | undefined {
    const inner = this.pending.at(-1);
    if (inner instanceof Sequence && token.kind !== "datum-comment") inner.admit(token);
    if (token.kind === "end") return this.checkFinished();
    const datum = this.take(token, inner);
    return datum && this.deliver(datum);
  }

  /** Moves past white space and comments of every kind. */
  skipComments(): void {
    let token = this.nextCode();
    for (; token.kind === "datum-comment"; token = this.nextCode()) {
      if (!this.read()) throw new UnfinishedText(nothingAfter("#;"), this.spanOf(token));
    }
    this.offset = token.start;
  }

  /** Equal strings and numbers are one value, so that `eq?` holds between them, as in Racket. */
  private interned(datum: Datum): Datum {
    const key = datum.kind === "literal" && internKey(datum.value);
    if (!key) return datum;
    this.implied.add(key.length - (datum.span.end - datum.span.start), datum.span);
    const earlier = this.literals.get(key);
    if (!earlier) this.literals.set(key, datum.value);
    return earlier ? { ...datum, value: earlier } : datum;
  }

  protected nextCode(): Token {
    for (;;) {
      const token = tokenAt(this.source.text, this.offset);
      this.offset = token.end;
      if (token.kind === "block-comment" && token.unclosed) {
        const span = { source: this.source, start: token.start + 1, end: token.start + 2 };
        throw new UnfinishedText("end of file in `#|` comment", span);
      }
      if (!isComment(token) && !this.isCommentBox(token)) return token;
    }
  }

  private isCommentBox({ kind, start }: Token): boolean {
    return kind === "embedded" && this.source.embedded?.get(start)?.kind === "comment";
  }

  /** The datum that `token` completes, if it completes one. */
  private take(token: Token, inner: Sequence | Prefix | undefined): Datum | undefined {
    switch (token.kind) {
      case "open":
        return this.open(this.spanOf(token), inner);
      case "close":
        return this.close(token, inner);
      case "prefix":
      case "datum-comment":
        return this.prefix(this.spanOf(token));
      default:
        if (this.isDot(token)) return this.dot(this.spanOf(token), inner);
        return this.interned(atomOf(token, this.source, this.spelling));
    }
  }

  /** Hands `datum` to what waits for it. The result is a whole top-level datum, if it makes one. */
  protected deliver(datum: Datum): Datum | undefined {
    let whole = datum;
    for (let inner = this.pending.at(-1); inner; inner = this.pending.at(-1)) {
      if (inner instanceof Sequence) {
        inner.add(whole);
        return undefined;
      }
      this.pending.pop();
      this.spelling = inner.spelling;
      if (textOf(inner.span) === "#;") return undefined;
      whole = prefixed(inner.span, whole);
    }
    return whole;
  }

  private open(span: Span, inner: Sequence | Prefix | undefined): undefined {
    const tag = span.end - span.start === 1 ? "" : textOf(span).slice(0, -1).toLowerCase();
    this.push(new Sequence(span, tag, inner instanceof Sequence && inner.isTable), span);
  }

  private close(token: Token, inner: Sequence | Prefix | undefined): Datum {
    const fits =
      inner instanceof Sequence &&
      !inner.needsDatum &&
      closerOf(textOf(inner.opener)) === this.source.text[token.start];
    if (!fits) throw unexpectedCloser(this.spanOf(token), this.openers());
    this.pending.pop();
    return inner.finish(token.end, this.implied);
  }

  private prefix(span: Span): undefined {
    const text = textOf(span).toLowerCase();
    if (this.options.refusesQuasiquote && /^[`,]/.test(text)) {
      throw new ReadError(`illegal use of \`${text[0]}\``, span);
    }
    this.push({ span, spelling: this.spelling }, span);
    if (setsCase(span)) this.spelling = { ...this.spelling, foldsCase: text === "#ci" };
  }

  private isDot({ start, end }: Token): boolean {
    return end === start + 1 && this.source.text[start] === ".";
  }

  private dot(span: Span, inner: Sequence | Prefix | undefined): undefined {
    if (!(inner instanceof Sequence)) throw illegalDot(span);
    inner.addDot(span, !this.options.teaching);
  }

  private push(waiting: Sequence | Prefix, span: Span): void {
    if (this.pending.length === MAX_NESTING) {
      throw new ReadError(`brackets and quotes may nest at most ${MAX_NESTING} deep`, span);
    }
    this.pending.push(waiting);
  }

  protected checkFinished(): undefined {
    const inner = this.pending.findLast((each) => each instanceof Sequence || !setsCase(each.span));
    if (inner instanceof Sequence) throw neverClosed(inner.opener);
    if (inner) throw new UnfinishedText(nothingAfter(textOf(inner.span)), inner.span);
  }

  private openers(): Span[] {
    return this.pending.filter((each) => each instanceof Sequence).map(({ opener }) => opener);
  }

  protected spanOf({ start, end }: Token): Span {
    return { source: this.source, start, end };
  }
}

/** Is `prefix` one of `#ci` and `#cs`? */
function setsCase(prefix: Span): boolean {
  return /^#c/i.test(textOf(prefix));
}

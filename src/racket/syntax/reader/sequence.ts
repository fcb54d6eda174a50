import { type Span, textOf } from "../../values/span.ts";
import type { Datum } from "../datum.ts";
import { dotted, tagged } from "./compound.ts";
import { ReadError, UnfinishedText } from "./error.ts";
import { closerOf } from "./layout.ts";
import type { Token } from "./lexer.ts";
import type { Implied } from "./limits.ts";

const ILLEGAL_DOT = "illegal use of `.`";

/** How far a sequence has got through `(a b . tail)` or the infix `(a . head . b)`. */
type Stage = "items" | "after-dot" | "after-tail" | "after-second-dot" | "after-infix";

/** What stands between a bracket and its closer, while it is being read. */
export class Sequence {
  private readonly items: Datum[] = [];
  private stage: Stage = "items";
  private dot: Span | undefined;
  private tail: Datum | undefined;

  constructor(
    readonly opener: Span,
    /** What stands before the bracket, in lower case: "", "#", "#hash" and so on. */
    private readonly tag: string,
    /** Whether it is one `(key . value)` of a table. */
    private readonly isEntry: boolean,
  ) {}

  get isTable(): boolean {
    return this.tag.startsWith("#hash");
  }

  /** Whether a closing bracket would come too soon. */
  get needsDatum(): boolean {
    return this.stage === "after-dot" || (this.isEntry && this.items.length === 0);
  }

  /** Throws unless the dots so far let `token` come next. */
  admit(token: Token): void {
    if (this.stage === "items" && this.tag === "" && !this.isEntry) return;
    const span = { source: this.opener.source, start: token.start, end: token.end };
    const reason = this.objectionTo(token, textOf(span));
    if (reason === undefined) return;
    const place = reason === ILLEGAL_DOT ? (this.dot ?? span) : span;
    throw token.kind === "end" ? new UnfinishedText(reason, place) : new ReadError(reason, place);
  }

  add(datum: Datum): void {
    if (this.stage === "after-dot") {
      this.tail = datum;
      this.stage = "after-tail";
      return;
    }
    this.items.push(datum);
    if (this.stage === "after-second-dot") this.stage = "after-infix";
  }

  /**
   * Accepts the dot at `span`. An entry of a hash literal has a dot even at levels that forbid
   * dotted pairs.
   */
  addDot(span: Span, listsHaveDots: boolean): void {
    const isAllowed = this.isEntry || (listsHaveDots && this.tag === "");
    if (isAllowed && this.stage === "items" && this.items.length > 0) {
      this.dot = span;
      this.stage = "after-dot";
    } else if (this.stage === "after-tail") {
      this.items.unshift(this.tail as Datum);
      this.tail = undefined;
      this.stage = "after-second-dot";
    } else {
      throw illegalDot(span);
    }
  }

  /** The datum that it makes, once its closer ends at `end`. */
  finish(end: number, implied: Implied): Datum {
    const span = { source: this.opener.source, start: this.opener.start, end };
    if (this.tag !== "") return tagged(this.tag, this.items, span, implied);
    if (this.tail) return dotted(this.items, this.tail, span);
    // A copy has no spare room, which would take most of a short list's memory.
    return { kind: "list", items: this.items.slice(), span };
  }

  /** Its items so far, as a plain list that ends at `end`. */
  cutShort(end: number): Datum {
    return { kind: "list", items: this.items, span: { ...this.opener, end } };
  }

  private objectionTo({ kind }: Token, text: string): string | undefined {
    const closer = closerOf(textOf(this.opener));
    if (this.isTable) {
      const fits = kind === "close" || kind === "end" || /^[([{]$/.test(text);
      return fits ? undefined : "expected `(`, `[`, or `{` to start a hash pair";
    }
    if (this.isEntry && this.stage === "items") {
      const fits = this.items.length === 0 ? kind !== "end" : text === ".";
      return fits ? undefined : "expected `.` and value for hash";
    }
    if (this.stage === "after-tail" && text !== closer) {
      if (this.isEntry) return `expected \`${closer}\` after value within a hash`;
      return text === "." ? undefined : ILLEGAL_DOT;
    }
    return this.stage === "after-second-dot" && text === closer ? ILLEGAL_DOT : undefined;
  }
}

export function illegalDot(span: Span): ReadError {
  return new ReadError(ILLEGAL_DOT, span);
}

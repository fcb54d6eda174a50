/** A reader that goes on after a mistake, as an editor needs. */
import { Problem } from "../../values/problem.ts";
import type { Datum } from "../datum.ts";
import type { RichSource } from "./embedded.ts";
import type { Token } from "./lexer.ts";
import { Reader, type ReadOptions } from "./reader.ts";
import { Sequence } from "./sequence.ts";

/** More would only be noise, and working out each one's hint takes a pass over the text. */
const MOST_MISTAKES = 100;

export class LenientReader extends Reader {
  private formStart = 0;
  private mistakesBefore = 0;
  /** Once a bracket has been left open, one that starts a line is taken to start a new form. */
  private trustsMargin = false;

  constructor(
    source: RichSource,
    options: ReadOptions,
    private readonly mistakes: Problem[],
  ) {
    super(source, options);
  }

  override read(): Datum | undefined {
    this.formStart = this.offset;
    this.mistakesBefore = this.mistakes.length;
    for (;;) {
      const token = this.nextToken();
      const isOpen = this.pending.length > 0;
      if (isOpen && token.kind === "end" && !this.trustsMargin) {
        this.startFormAgain();
      } else if (
        isOpen &&
        (token.kind === "end" || (this.trustsMargin && this.isAtMargin(token)))
      ) {
        this.offset = token.start;
        const whole = this.closeAll();
        if (whole) return whole;
      } else {
        const whole = this.acceptOrMend(token);
        if (whole || token.kind === "end") return whole;
      }
    }
  }

  private nextToken(): Token {
    try {
      return this.nextCode();
    } catch (thrown) {
      this.record(thrown);
      return this.nextCode();
    }
  }

  private isAtMargin({ kind, start }: Token): boolean {
    return kind === "open" && this.source.text[start - 1] === "\n";
  }

  private startFormAgain(): void {
    this.trustsMargin = true;
    this.offset = this.formStart;
    this.mistakes.length = this.mistakesBefore;
    this.pending.length = 0;
  }

  private closeAll(): Datum | undefined {
    try {
      // An earlier mistake in the form, such as a string that never ends, is the likely cause.
      if (this.mistakes.length === this.mistakesBefore) this.checkFinished();
    } catch (thrown) {
      this.record(thrown);
    }
    let whole: Datum | undefined;
    while (this.pending.length > 0) whole = this.closeInnermost();
    return whole;
  }

  private closeInnermost(): Datum | undefined {
    const inner = this.pending.pop();
    return inner instanceof Sequence ? this.deliver(inner.cutShort(this.offset)) : undefined;
  }

  /** A wrong closer still closes, a wrong atom stands as #false, and anything else is passed over. */
  private acceptOrMend(token: Token): Datum | undefined {
    const depth = this.pending.length;
    try {
      return this.accept(token);
    } catch (thrown) {
      this.record(thrown);
      const span = this.spanOf(token);
      if (token.kind === "close" && this.pending.length === depth) return this.closeInnermost();
      const isNoDatum = /^(open|prefix|datum-comment|end)$/.test(token.kind);
      if (isNoDatum || this.source.text.slice(token.start, token.end) === ".") return undefined;
      return this.deliver({ kind: "literal", value: false, span });
    }
  }

  private record(thrown: unknown): void {
    if (!(thrown instanceof Problem) || this.mistakes.length >= MOST_MISTAKES) throw thrown;
    this.mistakes.push(thrown);
  }
}

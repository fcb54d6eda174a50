/** A text's tokens, cut only as far as they are asked for, and kept across edits up to the first change. */
import { isComment, type Token, tokenAt } from "./lexer.ts";

export class Tokens {
  constructor(
    readonly text: string,
    private readonly known: Token[] = [],
    /** For each known token, the number of the innermost bracket that is still open after it. */
    private readonly openers: (number | undefined)[] = [],
  ) {}

  /** The token of this number, if the text has so many. */
  at(index: number): Token | undefined {
    const { known } = this;
    while (known.length <= index) {
      const next = tokenAt(this.text, known.at(-1)?.end ?? 0);
      if (next.kind === "end") break;
      this.openers.push(this.openerAfter(next, known.length));
      known.push(next);
    }
    return known[index];
  }

  /** The number of the innermost bracket that is open just before the token at `index`. */
  openerBefore(index: number): number | undefined {
    this.at(index);
    return this.openers[index - 1];
  }

  /** The number of the first token that ends after `offset`. */
  indexAt(offset: number): number {
    const { known } = this;
    while ((known.at(-1)?.end ?? 0) <= offset) {
      if (this.at(known.length) === undefined) break;
    }
    let [low, high] = [0, known.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((known[middle] as Token).end > offset) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** The token that holds the character at `offset`. */
  covering(offset: number): Token | undefined {
    const token = this.at(this.indexAt(offset));
    return token && token.start <= offset ? token : undefined;
  }

  /** The name or number that `offset` is in, or at either end of. */
  atomAt(offset: number): Token | undefined {
    return [this.covering(offset), this.covering(offset - 1)].find((each) => each?.kind === "atom");
  }

  /** Would a character typed at `offset` be part of a string, a comment or a character? */
  isInText(offset: number): boolean {
    const token = this.covering(offset - 1);
    if (token === undefined) return false;
    if (token.kind === "line-comment" || token.unclosed) return true;
    if (token.kind === "character") return token.end - token.start === "#\\".length;
    return offset < token.end && (isComment(token) || token.kind.endsWith("string"));
  }

  textOf({ start, end }: Pick<Token, "start" | "end">): string {
    return this.text.slice(start, end);
  }

  /** The tokens of `text`, which is the same as this text up to `offset`. */
  edited(text: string, offset: number): Tokens {
    // A token's end can depend on what follows it, so those just before the edit are cut again.
    const kept = Math.max(0, this.indexAt(offset) - 2);
    return new Tokens(text, this.known.slice(0, kept), this.openers.slice(0, kept));
  }

  private openerAfter({ kind }: Token, index: number): number | undefined {
    const before = this.openers[index - 1];
    if (kind === "open") return index;
    return kind === "close" && before !== undefined ? this.openers[before - 1] : before;
  }
}

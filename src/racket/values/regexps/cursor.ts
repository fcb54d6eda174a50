/** Text that is no regular expression. `message` is Racket's, without a name in front. */
export class BadPattern {
  constructor(readonly message: string) {}
}

/** A place in a pattern that is being translated. */
export class Cursor {
  private at = 0;

  constructor(private readonly source: string) {}

  /** The next character, or "" at the end. */
  peek(): string {
    const code = this.source.codePointAt(this.at);
    return code === undefined ? "" : String.fromCodePoint(code);
  }

  next(): string {
    const character = this.peek();
    this.at += character.length;
    return character;
  }

  sees(text: string): boolean {
    return this.source.startsWith(text, this.at);
  }

  /** Moves past `text` if it comes next. */
  skip(text: string): boolean {
    const isNext = this.sees(text);
    if (isNext) this.at += text.length;
    return isNext;
  }

  /** Moves past what the sticky `pattern` matches here, if anything. */
  match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.source);
    if (found) this.at = pattern.lastIndex;
    return found;
  }
}

/** A Racket string. It has an identity, and is indexed by code point, unlike its `text`. */
export class Str {
  constructor(
    public text: string,
    readonly mutable: boolean = true,
  ) {}
}

export class Char {
  constructor(readonly code: number) {}

  get text(): string {
    return String.fromCodePoint(this.code);
  }
}

/** `#:name`. Like characters, keywords are compared by content, even by `eq?`. */
export class Keyword {
  constructor(readonly name: string) {}
}

/** The interned symbol with this name. */
export function symbolNamed(name: string): symbol {
  return Symbol.for(name);
}

export function nameOf(symbol: symbol): string {
  return symbol.description as string;
}

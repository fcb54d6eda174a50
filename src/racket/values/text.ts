import { Halt } from "./problem.ts";

const SURROGATE = /[\ud800-\udfff]/;
/** Starting a regexp takes as long as looking at this many characters. */
const LONGEST_SCANNED = 24;

/** Does each character of `text` take one UTF-16 unit, so that both count alike? */
export function isNarrow(text: string): boolean {
  if (text.length > LONGEST_SCANNED) return !SURROGATE.test(text);
  for (let at = 0; at < text.length; at++)
    if ((text.charCodeAt(at) & 0xf800) === 0xd800) return false;
  return true;
}

export function isOneCharacter(text: string): boolean {
  return text.length === 1 || text.length === unitsAt(text, 0);
}

/** The number of UTF-16 units in the character of `text` that starts at `index`. */
export function unitsAt(text: string, index: number): number {
  return (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
}

/** Is `value` the number of a character? Those that UTF-16 keeps for its pairs are not. */
export function isCharacterCode(value: unknown): value is number {
  return (
    typeof value === "number" &&
    value >= 0 &&
    value <= 0x10ffff &&
    (value < 0xd800 || value > 0xdfff)
  );
}

export function textOfCode(code: number): string {
  // The second is several times faster, but only knows the characters of one unit.
  return code > 0xffff ? String.fromCodePoint(code) : String.fromCharCode(code);
}

/** Negative, 0 or positive. JavaScript's own `<` would put an emoji before U+FFFD. */
export function compareText(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** V8 allows longer strings, but aborts the process when one is split into an array. */
const MAX_STRING_LENGTH = 2 ** 26;

function tooLong(): Halt {
  return new Halt("out-of-memory", "a string grew past the limit of about 67 million characters");
}

/** A Racket string. It has an identity, and is indexed by code point, unlike its `text`. */
export class Str {
  /** Absent from when a character is replaced until the text is next needed. */
  private joined: string | undefined;
  /** What is indexed: the text itself if it is narrow, or else an array. Found at first need. */
  private indexed: string | string[] | undefined = undefined;

  constructor(
    text: string,
    readonly mutable: boolean = true,
  ) {
    if (text.length > MAX_STRING_LENGTH) throw tooLong();
    this.joined = text;
  }

  // V8 always inlines a getter as short as these.
  get text(): string {
    return this.joined === undefined ? this.join() : this.joined;
  }

  /** The characters, each as text. */
  get characters(): ArrayLike<string> {
    return this.indexed === undefined ? this.index() : this.indexed;
  }

  get length(): number {
    return this.characters.length;
  }

  /** The character at `index`, if there is one. */
  charAt(index: number): Char | undefined {
    const { characters } = this;
    if (index < 0 || index >= characters.length) return undefined;
    if (typeof characters === "string") return charWithCode(characters.charCodeAt(index));
    return charOf(characters[index] as string);
  }

  slice(start: number, end?: number): string {
    const part = (this.characters as string | string[]).slice(start, end);
    return typeof part === "string" ? part : part.join("");
  }

  set(index: number, character: string): void {
    if (!Array.isArray(this.indexed)) this.indexed = Array.from(this.text);
    this.indexed[index] = character;
    this.joined = undefined;
  }

  private join(): string {
    this.joined = (this.indexed as string[]).join("");
    return this.joined;
  }

  private index(): ArrayLike<string> {
    this.indexed = isNarrow(this.text) ? this.text : Array.from(this.text);
    return this.indexed;
  }
}

export class Char {
  constructor(readonly code: number) {}

  get text(): string {
    return textOfCode(this.code);
  }
}

/** Most characters are among these, which need not be made again. */
const COMMON_CHARS: readonly Char[] = Array.from({ length: 128 }, (_, code) => new Char(code));

export function charWithCode(code: number): Char {
  return code < COMMON_CHARS.length ? (COMMON_CHARS[code] as Char) : new Char(code);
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

/** The character whose text is `character`. */
export function charOf(character: string): Char {
  return charWithCode(character.codePointAt(0) as number);
}

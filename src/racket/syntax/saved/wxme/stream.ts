/** The lowest layer of DrRacket's editor format: a sequence of numbers and byte strings. */
import { decodeUtf8 } from "../../../values/bytes.ts";
import { SIMPLE_ESCAPES } from "../../reader/strings.ts";

/** A part of an editor file is not what the format calls for. */
export class Damage extends Error {}

const code = (character: string): number => character.charCodeAt(0);
const [SPACE, QUOTE, SHARP, BAR] = [code(" "), code('"'), code("#"), code("|")];
const [OPEN, CLOSE, BACKSLASH, ZERO] = [code("("), code(")"), code("\\"), code("0")];

/** No number is written with more characters than this. */
const LONGEST_NUMBER = 32;

/** Repeats cost a file next to nothing, so what its strings add up to needs a limit of its own. */
const MAX_TOTAL_BYTES = 128 * 1024 * 1024;

export class Stream {
  /** From version 9 on, a long string has a number, by which a repeat refers to it. */
  private readonly shared = new Map<number, Uint8Array>();
  private totalBytes = 0;

  constructor(
    private readonly file: Uint8Array,
    private at: number,
    readonly version: number,
  ) {}

  number(): number {
    this.skipSpace();
    let written = "";
    while ((this.file[this.at] ?? SPACE) > SPACE && written.length < LONGEST_NUMBER) {
      written += String.fromCharCode(this.file[this.at++] as number);
    }
    const number = written === "" ? Number.NaN : Number(written.replace("inf.0", "Infinity"));
    if (Number.isNaN(number)) throw this.damage("a number");
    return number;
  }

  /** A number that says how many things follow, and so cannot exceed the file's length. */
  count(): number {
    const count = this.number();
    if (Number.isInteger(count) && count >= 0 && count <= this.file.length) return count;
    throw this.damage("a count");
  }

  /** A byte string, which takes two items: its length and its content. */
  bytes(): Uint8Array {
    const length = this.count();
    const content = this.item();
    const bytes = typeof content === "number" ? this.shared.get(content) : content;
    if (bytes?.length !== length) throw this.damage(`a string of ${length} bytes`);
    this.totalBytes += length;
    if (this.totalBytes > MAX_TOTAL_BYTES) throw new Damage("it unpacks to more than 128 MB");
    return bytes;
  }

  /** A string that is stored with a zero byte after it. */
  name(): string {
    return decodeUtf8(this.bytes().subarray(0, -1));
  }

  skip(items: number): void {
    for (let i = 0; i < items; i++) this.item();
  }

  private item(): number | Uint8Array {
    const next = this.skipSpace();
    if (next === SHARP) return unescaped(this.literal());
    return next === OPEN ? this.longString() : this.number();
  }

  /** What stands between `#"` and `"`, with its escapes still in it. */
  private literal(): Uint8Array {
    const start = this.at + 2;
    const { file } = this;
    let end = start;
    while (end < file.length && file[end] !== QUOTE) end += file[end] === BACKSLASH ? 2 : 1;
    if (file[start - 1] !== QUOTE || end >= file.length) throw this.damage("a string");
    this.at = end + 1;
    return file.subarray(start, end);
  }

  /** `(#"a" #"b")`, `(ID #"a" #"b")`, or `(ID LENGTH` with the bare bytes on the next line. */
  private longString(): Uint8Array {
    this.at++;
    const id = this.seesDigit() ? this.count() : undefined;
    const bytes = this.seesDigit() ? this.bareBytes() : this.literals();
    if (this.skipSpace() !== CLOSE) throw this.damage("the end of a string");
    this.at++;
    if (id !== undefined) this.shared.set(id, bytes);
    return bytes;
  }

  private bareBytes(): Uint8Array {
    const length = this.count();
    const start = this.at + 1;
    this.at = start + length;
    return this.file.subarray(start, this.at);
  }

  private literals(): Uint8Array {
    const parts: Uint8Array[] = [];
    const start = this.at;
    while (this.skipSpace() === SHARP) parts.push(this.literal());
    const bytes = new Uint8Array(this.at - start);
    return bytes.subarray(
      0,
      parts.reduce((length, part) => unescapeInto(bytes, length, part), 0),
    );
  }

  private seesDigit(): boolean {
    return isDigit(this.skipSpace(), 10);
  }

  /** Moves past white space and `#| comments |#`, and gives the byte that comes next. */
  private skipSpace(): number | undefined {
    const { file } = this;
    for (;;) {
      while (this.at < file.length && (file[this.at] as number) <= SPACE) this.at++;
      if (file[this.at] !== SHARP || file[this.at + 1] !== BAR) return file[this.at];
      while (this.at < file.length && !(file[this.at] === BAR && file[this.at + 1] === SHARP)) {
        this.at++;
      }
      this.at += 2;
    }
  }

  private damage(expected: string): Damage {
    if (this.at >= this.file.length) return new Damage("it ends too soon");
    return new Damage(`expected ${expected} near byte ${this.at}`);
  }
}

/** The bytes that Racket wrote as `written`, between `#"` and `"`. */
export function unescaped(written: Uint8Array): Uint8Array {
  if (!written.includes(BACKSLASH)) return written;
  const bytes = new Uint8Array(written.length);
  return bytes.subarray(0, unescapeInto(bytes, 0, written));
}

/**
 * Puts what `written` stands for into `bytes` from `start` on, and tells where it ended. A picture
 * has a million escapes, too many for the reader's own way, which makes a span for each.
 */
function unescapeInto(bytes: Uint8Array, start: number, written: Uint8Array): number {
  let length = start;
  for (let at = 0; at < written.length; ) {
    let byte = written[at++] as number;
    if (byte === BACKSLASH && isDigit(written[at], 8)) {
      byte = 0;
      for (const end = at + 3; at < end && isDigit(written[at], 8); at++) {
        byte = 8 * byte + (written[at] as number) - ZERO;
      }
    } else if (byte === BACKSLASH && written[at] === code("x")) {
      byte = Number.parseInt(decodeUtf8(written.subarray(at + 1, at + 3)), 16);
      at += 3;
    } else if (byte === BACKSLASH) {
      const letter = String.fromCharCode(written[at++] ?? BACKSLASH);
      byte = code(SIMPLE_ESCAPES[letter] ?? letter);
    }
    bytes[length++] = byte;
  }
  return length;
}

function isDigit(byte: number | undefined, radix: number): boolean {
  return byte !== undefined && byte >= ZERO && byte < ZERO + radix;
}

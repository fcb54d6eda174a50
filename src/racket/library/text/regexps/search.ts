/** What every regexp primitive starts with: a pattern, and the text in which to look for it. */
import {
  Bytes,
  decodeLatin1,
  decodeUtf8,
  encodeLatin1,
  encodeUtf8,
  isUtf8,
} from "../../../values/bytes.ts";
import { type Contract, contract, converted } from "../../../values/contract.ts";
import { isExactNatural } from "../../../values/numbers/index.ts";
import { Path } from "../../../values/path.ts";
import { InputPort } from "../../../values/port.ts";
import { failure, unsupported } from "../../../values/problem.ts";
import { Regexp } from "../../../values/regexp.ts";
import { BadPattern } from "../../../values/regexps/cursor.ts";
import { isNarrow, Str } from "../../../values/text.ts";
import type { Value } from "../../../values/value.ts";

/** The regexp written by a string or a byte string. */
export function regexpFrom(source: Str | Bytes, syntax: Regexp["syntax"] = "rx"): Regexp {
  return source instanceof Str
    ? new Regexp(source.text, syntax)
    : new Regexp(decodeLatin1(source.bytes), syntax, true);
}

export function sourceOf({ source, isBytes }: Regexp): Str | Bytes {
  return isBytes ? new Bytes(encodeLatin1(source), false) : new Str(source, false);
}

/** JavaScript's pattern for `regexp`, with Racket's error if it is ill-formed. */
export function compiled(regexp: Regexp): RegExp {
  try {
    return regexp.compile();
  } catch (error) {
    if (!(error instanceof BadPattern)) throw error;
    const who = `${regexp.isBytes ? "byte-" : ""}${regexp.syntax === "px" ? "p" : ""}regexp`;
    throw failure`${who}: ${error.message}\n  pattern: ${sourceOf(regexp)}`;
  }
}

export function isText(value: Value): value is Str | Bytes {
  return value instanceof Str || value instanceof Bytes;
}

export const pattern: Contract<Regexp> = converted(
  contract("(or/c regexp? byte-regexp? string? bytes?)", (v) => v instanceof Regexp || isText(v)),
  (given) => (given instanceof Regexp ? given : regexpFrom(given)),
);

/** What can be searched. Racket lists the kinds in different orders, so `name` is given. */
export function searchable(name: string): Contract<Str | Bytes> {
  const base = contract(name, (v) => isText(v) || v instanceof Path || v instanceof InputPort);
  return converted(base, (given) => {
    if (given instanceof InputPort) throw unsupported("matching a regexp against a port");
    return given instanceof Path ? new Str(given.text) : given;
  });
}

/** Where a search ends, or `#f` for the end of the input. */
export const endIndex: Contract<number | undefined> = converted(
  contract(
    "(or/c #f exact-nonnegative-integer?)",
    (v): v is Value => v === false || isExactNatural(v),
  ),
  (end) => (end === false ? undefined : Number(end)),
);

/** How the text that JavaScript searches stands for Racket's characters or bytes. */
export interface Coding {
  readonly toValue: (text: string) => Str | Bytes;
  readonly toText: (value: Str | Bytes) => string;
  /** The length of `text` as Racket counts it. */
  readonly measure: (text: string) => number;
}

function bytesOf(value: Str | Bytes): Uint8Array {
  return value instanceof Str ? encodeUtf8(value.text) : value.bytes;
}

const CHARACTERS: Coding = {
  toValue: (text) => new Str(text),
  toText: (value) => (value as Str).text,
  measure: (text) => (isNarrow(text) ? text.length : Array.from(text).length),
};

/** For a pattern of bytes. */
const BYTES: Coding = {
  toValue: (text) => new Bytes(encodeLatin1(text)),
  toText: (value) => decodeLatin1(bytesOf(value)),
  measure: (text) => text.length,
};

/** For a pattern of characters, in bytes that encode them. */
const ENCODED_CHARACTERS: Coding = {
  toValue: (text) => new Bytes(encodeUtf8(text)),
  toText: (value) => {
    if (!isUtf8(bytesOf(value)))
      throw unsupported("matching characters in bytes that are not UTF-8");
    return decodeUtf8(bytesOf(value));
  },
  measure: (text) => encodeUtf8(text).length,
};

/** One pattern, and the part of one input in which to look for it. */
export class Search {
  readonly coding: Coding;
  readonly text: string;
  private readonly pattern: RegExp;
  /** The last index whose position was asked for, so that a run of matches is measured once. */
  private measured = { index: 0, position: 0 };

  constructor(who: string, regexp: Regexp, input: Str | Bytes, start = 0, end?: number) {
    this.pattern = compiled(regexp);
    this.coding = regexp.isBytes ? BYTES : input instanceof Str ? CHARACTERS : ENCODED_CHARACTERS;
    const whole = this.coding === CHARACTERS ? (input as Str) : bytesOf(input);
    if (start > whole.length) {
      throw failure`${who}: starting index is out of range\n  starting index: ${start}`;
    }
    if (end !== undefined && (end > whole.length || end < start)) {
      const fault = end < start ? "smaller than starting index" : "out of range";
      throw failure`${who}: ending index is ${fault}\n  ending index: ${end}`;
    }
    const part = whole.slice(start, end);
    this.text = typeof part === "string" ? part : this.coding.toText(new Bytes(part));
    this.measured.position = start;
  }

  first(): RegExpExecArray | null {
    this.pattern.lastIndex = 0;
    return this.pattern.exec(this.text);
  }

  all(): Iterable<RegExpExecArray> {
    this.pattern.lastIndex = 0;
    return this.text.matchAll(this.pattern);
  }

  /** The whole match, and then each group's text or `#f`. */
  groupsOf(match: RegExpExecArray): Value[] {
    return Array.from(match, (group) => group !== undefined && this.coding.toValue(group));
  }

  /** The start and end in the input of the whole match, and then of each group, if it matched. */
  boundsOf(match: RegExpExecArray): ([number, number] | undefined)[] {
    // Recording the groups' indexes slows every search, so it is done apart.
    const indexing = new RegExp(this.pattern.source, "duy");
    indexing.lastIndex = match.index;
    const indices = indexing.exec(this.text)?.indices ?? [];
    return indices.map((bounds) => bounds && [this.position(bounds[0]), this.position(bounds[1])]);
  }

  private position(index: number): number {
    const { index: from, position } = this.measured;
    const between = this.text.slice(Math.min(from, index), Math.max(from, index));
    const distance = Math.sign(index - from) * this.coding.measure(between);
    this.measured = { index, position: position + distance };
    return this.measured.position;
  }
}

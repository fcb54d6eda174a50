/** The arguments of the regexp primitives: a pattern, and what to search. */
import { Bytes, decodeLatin1, encodeLatin1 } from "../../../values/bytes.ts";
import { type Contract, contract, converted } from "../../../values/contract.ts";
import { isExactNatural } from "../../../values/numbers/index.ts";
import { Path } from "../../../values/path.ts";
import { InputPort } from "../../../values/port.ts";
import { failure, type RacketError, unsupported } from "../../../values/problem.ts";
import { type CompiledRegexp, Regexp } from "../../../values/regexp.ts";
import { Str } from "../../../values/text.ts";
import type { Value } from "../../../values/value.ts";
import { unsupportedArgument } from "../contracts.ts";

/** The regexp written by a string or a byte string. */
export function regexpFrom(source: Str | Bytes, syntax: Regexp["syntax"] = "rx"): Regexp {
  return source instanceof Str
    ? new Regexp(source.text, syntax)
    : new Regexp(decodeLatin1(source.bytes), syntax, true);
}

function sourceOf({ source, isBytes }: Regexp): Str | Bytes {
  return isBytes ? new Bytes(encodeLatin1(source), false) : new Str(source, false);
}

export function illFormed(regexp: Regexp, flaw: string): RacketError {
  return failure`${regexp.makerName}: ${flaw}\n  pattern: ${sourceOf(regexp)}`;
}

/** JavaScript's pattern for `regexp`, with Racket's error if it is ill-formed. */
export function compiled(regexp: Regexp): CompiledRegexp {
  const flaw = regexp.flaw();
  if (flaw !== undefined) throw illFormed(regexp, flaw);
  return regexp.compile();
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

export const inputPrefix: Contract<never> = unsupportedArgument("a regexp's input prefix");

/** Where a search ends, or `#f` for the end of the input. */
export const endIndex: Contract<number | undefined> = converted(
  contract(
    "(or/c #f exact-nonnegative-integer?)",
    (v): v is Value => v === false || isExactNatural(v),
  ),
  (end) => (end === false ? undefined : Number(end)),
);

/** Contracts that the primitives on text share. */
import { Bytes } from "../../values/bytes.ts";
import { type Contract, contract, converted } from "../../values/contract.ts";
import { unsupported } from "../../values/problem.ts";
import { nameOf, Str } from "../../values/text.ts";
import { anything, char, symbol } from "../contracts.ts";

/** A character, received as its text. */
export const charText: Contract<string> = converted(char, (character) => character.text);

/** A symbol, received as its name. */
export const symbolName: Contract<string> = converted(symbol, nameOf);

export const symbolOrString: Contract<symbol | Str> = contract(
  "(or/c symbol? string?)",
  (v) => typeof v === "symbol" || v instanceof Str,
);

export const nonEmptyString: Contract<Str> = contract(
  "non-empty-string?",
  (v): v is Str => v instanceof Str && v.text !== "",
);

export const byteString: Contract<Bytes> = contract("bytes?", (v) => v instanceof Bytes);

/** A byte string, received as its bytes. */
export const bytes: Contract<Uint8Array> = converted(byteString, (value) => value.bytes);

/** Any value, received as whether it counts as true. */
export const flag: Contract<boolean> = converted(anything, (value) => value !== false);

/** One of a few symbols, received as its name. */
export function oneOf<const Name extends string>(...names: Name[]): Contract<Name> {
  const base = contract(
    `(or/c ${names.map((name) => `'${name}`).join(" ")})`,
    (v): v is symbol => typeof v === "symbol" && names.includes(nameOf(v) as Name),
  );
  return converted(base, (value) => nameOf(value) as Name);
}

/** An argument that Racket takes and posn does not, so that giving it is no mistake of the program's. */
export function unsupportedArgument(feature: string): Contract<never> {
  return converted(anything, () => {
    throw unsupported(feature);
  });
}

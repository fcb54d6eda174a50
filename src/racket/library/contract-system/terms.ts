/** What a contract of racket/contract asks, and which values stand for contracts. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { Bytes } from "../../values/bytes.ts";
import { argumentError } from "../../values/contract.ts";
import { isEqual } from "../../values/equality.ts";
import { compare, isNumber, isReal } from "../../values/numbers/index.ts";
import {
  exactly,
  generalProcedure,
  isSuspended,
  Procedure,
  type Result,
} from "../../values/procedure.ts";
import { Regexp } from "../../values/regexp.ts";
import { Char, Keyword, Str } from "../../values/text.ts";
import { Opaque, type Value } from "../../values/value.ts";
import { unary } from "../contracts.ts";
import { isText } from "../text/regexps/contracts.ts";
import { Search } from "../text/regexps/search.ts";
import type { Blame } from "./blame.ts";

export interface Terms {
  /** The contract as it would be written. */
  readonly name: string;
  /** Whether `passes` settles everything, so that no value needs wrapping. */
  readonly isFlat: boolean;
  /** Does the value meet all that can be checked at once? */
  passes(value: Value): Task<boolean>;
  /**
   * Set if the terms are flat and call none of a student's code. It answers as `passes` does, in a
   * fraction of the time.
   */
  readonly holds?: (value: Value) => boolean;
  /** Throws, or gives the value with each function in it wrapped to check its calls. */
  enforce(value: Value, blame: Blame): Task;
}

/** `test` may be a call into a student's code. `expected` is how errors put what it asks. */
export function flatTerms(name: string, test: (value: Value) => Result, expected = name): Terms {
  return {
    name,
    isFlat: true,
    passes: (value) => passing(test, value),
    enforce: (value, blame) => enforcing(test, value, blame, expected),
  };
}

/** Like `flatTerms`, for a test that is all posn's own. */
export function builtInTerms(
  name: string,
  holds: (value: Value) => boolean,
  expected = name,
): Terms {
  return { ...flatTerms(name, holds, expected), holds };
}

/** The `holds` of each of `parts`, if they all have one. */
export function testsOf(parts: readonly Terms[]): ((value: Value) => boolean)[] | undefined {
  const tests = parts.map(({ holds }) => holds);
  return tests.every((test) => test !== undefined) ? tests : undefined;
}

// These two are outside `flatTerms`, since V8 makes a new class for every closure of a generator.

function* passing(test: (value: Value) => Result, value: Value): Task<boolean> {
  const answer = test(value);
  return (isSuspended(answer) ? yield answer : answer) !== false;
}

function* enforcing(
  test: (value: Value) => Result,
  value: Value,
  blame: Blame,
  expected: string,
): Task {
  const answer = test(value);
  if ((isSuspended(answer) ? yield answer : answer) === false)
    throw blame.mismatch(expected, value);
  return value;
}

class WrappingContract extends Opaque {
  constructor(readonly terms: Terms) {
    super(`chaperone-contract: ${terms.name}`);
  }
}

/**
 * A flat contract's value is a procedure, since it is also a predicate. This maps it back to its
 * terms.
 */
class FlatContracts {
  readonly terms = new WeakMap<Procedure, Terms>();
}

/** `terms` as a value. */
export function contractOf(machine: Machine, terms: Terms): Value {
  if (!terms.isFlat) return new WrappingContract(terms);
  const predicate = generalProcedure({ name: terms.name, arity: exactly(1) }, ([value]) =>
    machine.perform(terms.passes(value as Value)),
  );
  machine.state(FlatContracts).terms.set(predicate, terms);
  return predicate;
}

function isLiteral(value: Value): boolean {
  if (typeof value !== "object" || value === null || isNumber(value)) return true;
  return [Str, Char, Keyword, Bytes].some((kind) => value instanceof kind);
}

/** The terms that `given` stands for, if it can be used as a contract. */
export function termsIn(machine: Machine, given: Value): Terms | undefined {
  if (given instanceof WrappingContract) return given.terms;
  if (given instanceof Procedure && unary.accepts(given)) {
    const known = machine.state(FlatContracts).terms.get(given);
    const { name = "???" } = given.signature;
    if (machine.pureProcedures.has(given))
      return builtInTerms(name, (value) => given.code(value) !== false);
    return known ?? flatTerms(name, (value) => machine.call1(given, value));
  }
  const written = machine.voice.print(given);
  if (given instanceof Regexp) {
    return builtInTerms(
      written,
      (value) => isText(value) && new Search("regexp-match?", given, value).first() !== null,
    );
  }
  if (isReal(given)) return builtInTerms(written, (v) => isReal(v) && compare(v, given) === 0);
  return isLiteral(given) ? builtInTerms(written, (value) => isEqual(value, given)) : undefined;
}

/** Like `termsIn`, for an argument of `who` that must be a contract. */
export function termsOf(machine: Machine, who: string, given: Value): Terms {
  const terms = termsIn(machine, given);
  if (!terms) throw argumentError(who, "contract?", given);
  return terms;
}

/** "(who first second)". */
export function compoundName(who: string, parts: readonly Terms[]): string {
  return `(${[who, ...parts.map(({ name }) => name)].join(" ")})`;
}

/** The terms that `find` gives when they are first needed, as a recursive contract's must be. */
export function deferredTerms(
  machine: Machine,
  { name, isFlat }: Pick<Terms, "name" | "isFlat">,
  find: () => Task<Terms>,
): Terms {
  let known: Terms | undefined;
  // Data may nest deeply, so each level goes through the machine and not the native stack.
  return {
    name,
    isFlat,
    *passes(value) {
      known ??= yield* find();
      return (yield machine.perform(known.passes(value))) !== false;
    },
    *enforce(value, blame) {
      known ??= yield* find();
      return yield machine.perform(known.enforce(value, blame));
    },
  };
}

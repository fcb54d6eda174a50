/** Contracts made of other contracts by logic, and questions about contracts. */

import type { Machine, Task } from "../../runtime/machine.ts";
import type { Entry } from "../../syntax/entry.ts";
import { argumentError } from "../../values/contract.ts";
import type { Result } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { constant, type Export, effect, primitive, task } from "../declare.ts";
import {
  compoundName,
  contractOf,
  flatTerms,
  type Terms,
  termsIn,
  termsOf,
  testsOf,
} from "./terms.ts";

export const HOME = "racket/contract";

/** The entry of a contract maker. Given `operands`, it makes a contract that `sample` meets. */
export function maker(name: string, doc: string, operands: string, sample: string): Entry {
  const program = `(contract-first-order-passes? (${name} ${operands}) ${sample})`;
  return { name, in: HOME, doc, example: [program, "#t"] };
}

function* firstPassed(parts: readonly Terms[], value: Value): Task<Terms | undefined> {
  for (const part of parts) if (yield* part.passes(value)) return part;
  return undefined;
}

/** The terms of the first of `tried` that a value passes. */
export function anyOf(name: string, tried: readonly Terms[]): Terms {
  const tests = testsOf(tried);
  return {
    name,
    isFlat: tried.every(({ isFlat }) => isFlat),
    holds: tests && ((value) => tests.some((test) => test(value))),
    *passes(value) {
      return (yield* firstPassed(tried, value)) !== undefined;
    },
    *enforce(value, blame) {
      const part = yield* firstPassed(tried, value);
      if (!part) throw blame.mismatch(name, value);
      return part.isFlat
        ? value
        : yield* part.enforce(value, blame.within("a part of the or/c of"));
    },
  };
}

function either(parts: readonly Terms[]): Terms {
  if (parts.length === 1) return parts[0] as Terms;
  const flatFirst = parts.toSorted((a, b) => Number(b.isFlat) - Number(a.isFlat));
  return anyOf(compoundName("or/c", parts), flatFirst);
}

function allOf(parts: readonly Terms[]): Terms {
  const tests = testsOf(parts);
  return {
    name: compoundName("and/c", parts),
    holds: tests && ((value) => tests.every((test) => test(value))),
    isFlat: parts.every(({ isFlat }) => isFlat),
    *passes(value) {
      for (const part of parts) if (!(yield* part.passes(value))) return false;
      return true;
    },
    *enforce(value, blame) {
      let result = value;
      for (const part of parts)
        result = yield* part.enforce(result, blame.within("an and/c case of"));
      return result;
    },
  };
}

function joining(entry: Entry, join: (parts: Terms[]) => Terms): Export {
  return effect({
    ...entry,
    params: [],
    rest: anything,
    run: (machine, parts) =>
      contractOf(machine, join(parts.map((part) => termsOf(machine, entry.name, part)))),
  });
}

function flatOf(machine: Machine, who: string, given: Value): Terms {
  const terms = termsIn(machine, given);
  if (!terms?.isFlat) throw argumentError(who, "flat-contract?", given);
  return terms;
}

function question(name: string, doc: string, holds: (terms: Terms) => boolean): Export {
  return effect({
    name,
    in: HOME,
    doc,
    example: [`(${name} (listof number?))`, "#t"],
    params: [anything],
    run(machine, value) {
      const terms = termsIn(machine, value);
      return terms !== undefined && holds(terms);
    },
  });
}

function verdict(name: string, doc: string, answer: boolean): Export {
  const example = [`(${name} 0)`, answer ? "#t" : "#f"] as const;
  return primitive({ name, in: HOME, doc, example, params: [anything], run: () => answer });
}

export const combinatorEntries = (): Export[] => [
  verdict("any/c", "The contract that every value meets.", true),
  verdict("none/c", "The contract that no value meets.", false),
  constant({
    name: "false/c",
    in: HOME,
    doc: "The contract that only #f meets, which is #f itself.",
    example: ["false/c", "#f"],
    value: false,
  }),
  joining(maker("or/c", "Met by what meets any of the contracts.", "number? #f", "#f"), either),
  joining(
    maker("first-or/c", "Like or/c, trying the contracts in order.", "number? #f", "1"),
    (parts) => anyOf(compoundName("first-or/c", parts), parts),
  ),
  joining(maker("one-of/c", "Met by any of the listed values.", "1 'a", "'a"), either),
  joining(maker("symbols", "Met by any of the listed symbols.", "'a 'b", "'a"), either),
  joining(maker("and/c", "Met by what meets all of the contracts.", "integer? odd?", "1"), allOf),
  effect({
    ...maker("not/c", "Met by what does not meet a flat contract.", "zero?", "1"),
    params: [anything],
    run(machine, given) {
      const part = flatOf(machine, "not/c", given);
      function* fails(value: Value): Task {
        return !(yield* part.passes(value));
      }
      const name = compoundName("not/c", [part]);
      return contractOf(
        machine,
        flatTerms(name, (value) => machine.perform(fails(value))),
      );
    },
  }),
  effect({
    ...maker("if/c", "One contract or another, as a predicate says.", "number? odd? symbol?", "1"),
    params: [anything, anything, anything],
    run(machine, ...given) {
      const parts = given.map((part) => termsOf(machine, "if/c", part));
      const [test, consequent, alternative] = parts as [Terms, Terms, Terms];
      function* chosen(value: Value): Task<Terms> {
        return (yield* test.passes(value)) ? consequent : alternative;
      }
      return contractOf(machine, {
        name: compoundName("if/c", parts),
        isFlat: consequent.isFlat && alternative.isFlat,
        *passes(value) {
          return yield* (yield* chosen(value)).passes(value);
        },
        *enforce(value, blame) {
          return yield* (yield* chosen(value)).enforce(value, blame);
        },
      });
    },
  }),
  ...["flat-contract", "flat-contract-predicate"].map((name) =>
    effect({
      ...maker(
        name,
        "A flat contract as a value that is both a contract and a predicate.",
        "1",
        "1",
      ),
      params: [anything],
      run: (machine, given) => contractOf(machine, flatOf(machine, name, given)),
    }),
  ),
  effect({
    ...maker("flat-named-contract", "A flat contract with a name for errors.", "'odd odd?", "1"),
    params: [anything, anything],
    run(machine, name, given) {
      const { passes } = flatOf(machine, "flat-named-contract", given);
      const test = (value: Value): Result => machine.perform(passes(value));
      return contractOf(machine, flatTerms(machine.voice.write(name), test));
    },
  }),
  effect({
    ...maker("rename-contract", "The same contract under another name.", "odd? 'odd", "1"),
    params: [anything, anything],
    run: (machine, given, name) =>
      contractOf(machine, {
        ...termsOf(machine, "rename-contract", given),
        name: machine.voice.write(name),
      }),
  }),
  question("contract?", "Whether the value can be used as a contract.", () => true),
  question(
    "flat-contract?",
    "Whether the value is a contract that can be checked at once.",
    (terms) => terms.isFlat,
  ),
  task({
    name: "contract-first-order-passes?",
    in: HOME,
    doc: "Whether a value meets all of a contract that can be checked at once.",
    example: ["(contract-first-order-passes? (-> number? any) cons)", "#f"],
    params: [anything, anything],
    run: (machine, given, value) =>
      termsOf(machine, "contract-first-order-passes?", given).passes(value),
  }),
];

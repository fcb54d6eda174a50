/** Contracts on the parts of a value. Those of a mutable one are checked whenever they are used. */

import type { Machine } from "../../runtime/machine.ts";
import type { Datum } from "../../syntax/datum.ts";
import type { Entry } from "../../syntax/entry.ts";
import { form, formError, keywordOf, operandsOf } from "../../syntax/form.ts";
import { allFieldsOf, structNamed } from "../../syntax/forms/racket/structures.ts";
import { writer } from "../../syntax/writer.ts";
import { HashSet, HashTable, ImmutableHash, MutableHash } from "../../values/hash.ts";
import { car, cdr, cons, isList, isPair, itemsOf, listFrom } from "../../values/list.ts";
import { unsupported } from "../../values/problem.ts";
import type { Struct, StructType } from "../../values/struct.ts";
import { Box, type Value, Vector } from "../../values/value.ts";
import { ordinal } from "../../values/wording.ts";
import { alternating } from "../collections/tables.ts";
import { anything } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";
import { type AnyStream, Delayed, isStream, lazily, open, StreamPair } from "../streams/stream.ts";
import type { Blame } from "./blame.ts";
import { maker } from "./combinators.ts";
import {
  GuardedHash,
  Guards,
  guardedBox,
  guardedStruct,
  guardedVector,
  type PartCheck,
  partCheck,
} from "./guards.ts";
import { compoundName, contractOf, flatTerms, type Terms, termsOf, testsOf } from "./terms.ts";

/** One kind of container. Its parts take the given contracts in turn, over and over. */
interface Container {
  /** How errors put what kind of value was expected. */
  readonly expected: string;
  /** The parts of `value`, if it is of this kind. There are `count` contracts. */
  readonly partsOf: (value: Value, count: number) => readonly Value[] | false;
  /** Names a part for errors. */
  readonly step: (index: number) => string;
  /** Needed only for parts that are wrapped. */
  readonly rebuild?: (parts: Value[], value: Value) => Value;
  /**
   * Set for a mutable container. It wraps the value in a proxy that checks each part when it is
   * used.
   */
  readonly guard?: (value: Value, check: PartCheck) => Value;
  /** Whether `value` is of this kind, has the right size and can change. Only its guard checks it. */
  readonly isMutable?: (value: Value, count: number) => boolean;
}

function containerTerms(
  machine: Machine,
  who: string,
  kind: Container,
  contracts: readonly Terms[],
): Terms {
  const { guard, rebuild } = kind;
  const hasFlatParts = contracts.every((part) => part.isFlat);
  if (!hasFlatParts && !rebuild && !guard)
    throw unsupported(`${who} of a contract that is not flat`);
  const termsAt = (index: number): Terms => contracts[index % contracts.length] as Terms;
  const guarded = (value: Value, blame: Blame): Value => {
    if (!guard) return value;
    const check = partCheck(machine, termsAt, kind.step, blame);
    return machine.state(Guards).put(value, terms, blame, () => guard(value, check));
  };
  const tests = guard ? undefined : testsOf(contracts);
  const holds = (value: Value): boolean => {
    const parts = kind.partsOf(value, contracts.length);
    return parts !== false && parts.every((part, index) => tests?.[index % tests.length]?.(part));
  };
  const terms: Terms = {
    holds: tests && holds,
    name: compoundName(who, contracts),
    isFlat: hasFlatParts && !guard,
    *passes(value) {
      const parts = kind.partsOf(value, contracts.length);
      for (const [index, part] of (parts || []).entries()) {
        if (!(yield* termsAt(index).passes(part))) return false;
      }
      return parts !== false;
    },
    *enforce(value, blame) {
      if (tests && holds(value)) return value;
      if (kind.isMutable?.(value, contracts.length)) return guarded(value, blame);
      const parts = kind.partsOf(value, contracts.length);
      if (!parts) throw blame.mismatch(kind.expected, value);
      const checked: Value[] = [];
      for (const [index, part] of parts.entries()) {
        checked.push(yield* termsAt(index).enforce(part, blame.within(kind.step(index))));
      }
      if (!rebuild) return guarded(value, blame);
      return hasFlatParts ? value : rebuild(checked, value);
    },
  };
  return terms;
}

function contractOn(
  machine: Machine,
  who: string,
  kind: Container,
  given: readonly Value[],
): Value {
  const contracts = given.map((each) => termsOf(machine, who, each));
  return contractOf(machine, containerTerms(machine, who, kind, contracts));
}

/** A maker that takes `count` contracts, or any number. */
function container(entry: Entry, count: number | undefined, kind: Container): Export {
  return effect({
    ...entry,
    params: Array.from({ length: count ?? 0 }, () => anything),
    rest: count === undefined ? anything : undefined,
    run: (machine, ...given) => contractOn(machine, entry.name, kind, (given as Value[]).flat()),
  });
}

const anyElement = (): string => "an element of";
const nthElement = (index: number): string => `the ${ordinal(index + 1)} element of`;

function exactly(parts: readonly Value[] | false, count: number): readonly Value[] | false {
  return parts && parts.length === count && parts;
}

const LIST: Container = {
  expected: "list?",
  partsOf: (value) => isList(value) && itemsOf(value),
  step: anyElement,
  rebuild: (parts) => listFrom(parts),
};
const VECTOR: Container = {
  expected: "a vector",
  partsOf: (value) => value instanceof Vector && value.items,
  step: anyElement,
  rebuild: (parts) => new Vector(parts, false),
  isMutable: (value) => value instanceof Vector && value.mutable,
  guard: (value, check) => guardedVector(value as Vector, check),
};

/** The terms of `(listof element)`. */
export function listTerms(machine: Machine, element: Terms): Terms {
  return containerTerms(machine, "listof", LIST, [element]);
}

/** Like `kind`, with one contract for each element. */
function tuple(kind: Container, expected: string): Container {
  const partsOf: Container["partsOf"] = (value, count) =>
    exactly(kind.partsOf(value, count), count);
  const isMutable: Container["isMutable"] = (value, count) =>
    kind.isMutable?.(value, count) === true && partsOf(value, count) !== false;
  return { ...kind, expected, partsOf, isMutable, step: nthElement };
}

function checkedStream(
  machine: Machine,
  source: AnyStream,
  element: Terms,
  blame: Blame,
): AnyStream {
  return lazily(function* () {
    const pair = yield* open(machine, source);
    if (!pair) return null;
    const first = new Delayed(() =>
      machine.after(pair.first.force(machine), (value) =>
        machine.perform(element.enforce(value, blame)),
      ),
    );
    return new StreamPair(first, checkedStream(machine, pair.rest, element, blame));
  });
}

const structContract = effect({
  name: "struct/c",
  params: [anything, anything],
  rest: anything,
  run(machine, given, mutableCount, fields) {
    const type = given as StructType;
    const { name } = type.shape;
    const kind: Container = {
      expected: `${name}?`,
      partsOf: (value) => type.has(value) && value.fields().slice(0, type.size),
      step: (index) => `the ${ordinal(index + 1)} field of`,
      isMutable: (value) => mutableCount === type.size && type.has(value),
    };
    const contracts = fields.map((each) => termsOf(machine, `struct/c ${name}`, each));
    const isSettled = mutableCount === 0 && contracts.every(({ isFlat }) => isFlat);
    const guard: Container["guard"] = (value, check) =>
      guardedStruct(value as Struct, type.size, check);
    const terms = containerTerms(
      machine,
      `struct/c ${name}`,
      isSettled ? kind : { ...kind, guard },
      contracts,
    );
    return contractOf(machine, terms);
  },
});

export const containerEntries = (): Export[] => [
  container(maker("listof", "Met by a list whose items meet a contract.", "odd?", "'(1)"), 1, LIST),
  container(maker("non-empty-listof", "Like listof, for a list with items.", "odd?", "'(1)"), 1, {
    ...LIST,
    expected: "(and/c list? pair?)",
    partsOf: (value) => value !== null && LIST.partsOf(value, 1),
  }),
  container(
    maker("list/c", "Met by a list with an item for each contract.", "odd? even?", "'(1 2)"),
    undefined,
    tuple(LIST, "a list with an element for each contract"),
  ),
  container(
    maker("cons/c", "Met by a pair whose parts meet two contracts.", "1 2", "'(1 . 2)"),
    2,
    {
      expected: "pair?",
      partsOf: (value) => isPair(value) && [car(value), cdr(value)],
      step: (index) => `the ${index === 0 ? "car" : "cdr"} of`,
      rebuild: ([first, rest]) => cons(first as Value, rest as Value),
    },
  ),
  container(maker("vectorof", "Like listof, for a vector.", "odd?", "#(1)"), 1, VECTOR),
  container(
    maker("vector/c", "Like list/c, for a vector.", "odd?", "#(1)"),
    undefined,
    tuple(VECTOR, "a vector with an element for each contract"),
  ),
  container(maker("box/c", "Met by a box whose content meets a contract.", "1", "(box 1)"), 1, {
    expected: "a box",
    partsOf: (value) => value instanceof Box && [value.content],
    step: () => "the content of",
    rebuild: ([content]) => new Box(content as Value, false),
    isMutable: (value) => value instanceof Box && value.mutable,
    guard: (value, check) => guardedBox(value as Box, check),
  }),
  container(
    maker(
      "hash/c",
      "Met by a table whose keys and values meet two contracts.",
      "1 2",
      "(hash 1 2)",
    ),
    2,
    {
      expected: "a hash",
      partsOf: (value) => value instanceof HashTable && value.entries().flat(),
      step: (index) => `the ${index % 2 === 0 ? "keys" : "values"} of`,
      rebuild: (parts, value) =>
        new ImmutableHash((value as HashTable).rule).withAll(alternating("hash/c", parts)),
      isMutable: (value) => value instanceof MutableHash,
      guard: (value, check) => new GuardedHash(value as MutableHash, check),
    },
  ),
  container(
    { ...maker("set/c", "Like listof, for a set.", "odd?", "(set 1)"), in: "racket/set" },
    1,
    {
      expected: "set?",
      partsOf: (value) => value instanceof HashSet && value.table.keys(),
      step: anyElement,
    },
  ),
  effect({
    ...maker("stream/c", "Checks each element of a stream as it is reached.", "odd?", "(stream 1)"),
    in: "racket/stream",
    params: [anything],
    run(machine, given) {
      const element = termsOf(machine, "stream/c", given);
      const { passes, enforce } = flatTerms("stream?", isStream);
      return contractOf(machine, {
        name: compoundName("stream/c", [element]),
        isFlat: false,
        passes,
        *enforce(value, blame) {
          const source = (yield* enforce(value, blame)) as AnyStream;
          return checkedStream(machine, source, element, blame.within("a value generated by"));
        },
      });
    },
  }),
  form({
    ...maker(
      "struct/c",
      "Met by a structure with a field for each contract.",
      "exn string? any/c",
      '(exn "" (current-continuation-marks))',
    ),
    rewrite(datum, scope) {
      const [name, ...fields] = operandsOf(datum, 1) as [Datum, ...Datum[]];
      const struct = structNamed(datum, name, scope, "expected a struct identifier");
      const { length } = allFieldsOf(struct);
      if (fields.length !== length) {
        const counts = `${length} contracts because struct ${keywordOf(name)} has ${length} fields`;
        throw formError(datum, `expected ${counts}`);
      }
      const write = writer(scope, datum);
      const mutableCount = write.quote(allFieldsOf(struct).filter(({ set }) => set).length);
      return write`(${structContract} ${struct.type} ${mutableCount} ${fields})`;
    },
  }),
];

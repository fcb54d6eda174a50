/** compatibility/mlist: lists that are made of mutable pairs. */
import type { Machine } from "../../runtime/machine.ts";
import { argumentError } from "../../values/contract.ts";
import { MutablePair } from "../../values/mutable-pair.ts";
import type { Value } from "../../values/value.ts";
import { anything, items } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { newList, PAIR_BYTES } from "../lists/spine.ts";

const HOME = "compatibility/mlist";

function chainOf(machine: Machine, values: readonly Value[], end: Value = null): Value {
  machine.allocate(values.length * PAIR_BYTES);
  return values.reduceRight((rest, value) => new MutablePair(value, rest), end);
}

/** The pairs that `mcdr` leads through, and what comes after them: in a cycle, one of them. */
function walk(start: Value): { pairs: Set<MutablePair>; end: Value } {
  const pairs = new Set<MutablePair>();
  let end = start;
  for (; end instanceof MutablePair && !pairs.has(end); end = end.cdr) pairs.add(end);
  return { pairs, end };
}

function valuesIn(chain: Value, who = "mcar"): Value[] {
  const { pairs, end } = walk(chain);
  if (end !== null) throw argumentError(who, "mpair?", end);
  return Array.from(pairs, ({ car }) => car);
}

export const mutableListPrimitives = (): Export[] => [
  effect({
    name: "mlist",
    in: HOME,
    doc: "A mutable list of the arguments.",
    example: ["(mlist 1 2)", "(mcons 1 (mcons 2 '()))"],
    params: [],
    rest: anything,
    run: (machine, values) => chainOf(machine, values),
  }),
  primitive({
    name: "mlist?",
    in: HOME,
    doc: "Is the value a chain of mutable pairs that ends in the empty list?",
    example: ["(mlist? (mcons 1 2))", "#f"],
    params: [anything],
    run: (value) => walk(value).end === null,
  }),
  effect({
    name: "list->mlist",
    in: HOME,
    doc: "A mutable list of a list's items.",
    example: ["(list->mlist '(1))", "(mcons 1 '())"],
    params: [items],
    run: (machine, values) => chainOf(machine, values),
  }),
  effect({
    name: "mlist->list",
    in: HOME,
    doc: "A list of a mutable list's items.",
    example: ["(mlist->list (mlist 1 2))", "'(1 2)"],
    params: [anything],
    run: (machine, chain) => newList(machine, valuesIn(chain)),
  }),
  primitive({
    name: "mlength",
    in: HOME,
    doc: "The number of items in a mutable list.",
    example: ["(mlength (mlist 1 2))", "2"],
    params: [anything],
    run: (chain) => valuesIn(chain, "mcdr").length,
  }),
  effect({
    name: "mreverse",
    in: HOME,
    doc: "A new mutable list with the items in the opposite order.",
    example: ["(mreverse (mlist 1 2))", "(mcons 2 (mcons 1 '()))"],
    params: [anything],
    run: (machine, chain) => chainOf(machine, valuesIn(chain, "mcdr").reverse()),
  }),
  effect({
    name: "mappend",
    in: HOME,
    doc: "The items of all the mutable lists, in one that shares its end with the last.",
    example: ["(mappend (mlist 1) (mlist 2))", "(mcons 1 (mcons 2 '()))"],
    params: [],
    rest: anything,
    run: (machine, chains) =>
      chainOf(
        machine,
        chains.slice(0, -1).flatMap((chain) => valuesIn(chain)),
        chains.at(-1),
      ),
  }),
];

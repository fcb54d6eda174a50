/** The ways to order a list's items or to choose among them. */
import type { Machine } from "../../runtime/machine.ts";
import { blaming, positional } from "../../values/contract.ts";
import { type List, listFrom, Pair } from "../../values/list.ts";
import type { Value } from "../../values/value.ts";
import { items } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";
import { natural } from "../numbers/contracts.ts";
import { newList, PAIR_BYTES } from "./spine.ts";

/** Each order of `all`. The last place takes the last item first. */
export function* permutationsOf(all: readonly Value[]): Generator<List> {
  // A stack with one entry for each position: the items `left` for it, of which the first `untried`
  // are still to try.
  const choices = [{ left: all, tail: null as List, untried: all.length }];
  for (let choice = choices.pop(); choice !== undefined; choice = choices.pop()) {
    const { left, tail } = choice;
    if (left.length <= 1) {
      yield listFrom(left, tail);
      continue;
    }
    const index = --choice.untried;
    if (index > 0) choices.push(choice);
    const rest = left.toSpliced(index, 1);
    choices.push({ left: rest, tail: new Pair(left[index] as Value, tail), untried: rest.length });
  }
}

/** Each choice of `size` items of `all`, or of any number of them. */
export function* combinationsOf(all: readonly Value[], size?: number): Generator<List> {
  if (size === undefined) {
    for (let bits = 0; bits < 2 ** all.length; bits++) {
      yield listFrom(all.filter((_, i) => Math.floor(bits / 2 ** i) % 2 === 1));
    }
    return;
  }
  if (size > all.length) return;
  const chosen = Array.from({ length: size }, (_, place) => place);
  for (;;) {
    yield listFrom(chosen.map((index) => all[index] as Value));
    const movable = chosen.findLastIndex((index, place) => index < all.length - size + place);
    if (movable === -1) return;
    const next = (chosen[movable] as number) + 1;
    for (let place = movable; place < size; place++) chosen[place] = next + place - movable;
  }
}

function binomial(n: number, k: number): number {
  let ways = k > n ? 0 : 1;
  for (let i = 1; i <= Math.min(k, n - k); i++) ways = (ways * (n - i + 1)) / i;
  return ways;
}

function cartesianProduct(machine: Machine, factors: readonly Value[][]): List {
  const count = factors.reduce((product, { length }) => product * length, 1);
  if (!(count > 0)) return null;
  machine.allocate(2 * count * PAIR_BYTES);
  const tuples = factors.reduceRight<List[]>(
    (tails, factor) => factor.flatMap((item) => tails.map((tail) => new Pair(item, tail))),
    [null],
  );
  return listFrom(tuples);
}

function shuffle(machine: Machine, all: readonly Value[]): List {
  const shuffled: Value[] = [];
  for (const item of all) {
    const place = machine.random.below(shuffled.length + 1);
    shuffled.push(shuffled[place] ?? null);
    shuffled[place] = item;
  }
  return newList(machine, shuffled);
}

export const combinationPrimitives = (): Export[] => [
  effect({
    name: "permutations",
    in: "racket/list",
    doc: "Every order of the items of a list.",
    example: ["(permutations '(a b))", "'((a b) (b a))"],
    params: [items],
    run: (machine, all) => {
      const count = all.reduce<number>((product, _, i) => product * (i + 1), 1);
      // The orders share their tails, so each takes about three new pairs and one to hold it.
      machine.allocate(4 * count * PAIR_BYTES);
      return listFrom([...permutationsOf(all)]);
    },
  }),
  effect({
    name: "combinations",
    in: "racket/list",
    doc: "Every choice of items from a list, or every choice of so many.",
    example: ["(combinations '(a b c) 2)", "'((a b) (a c) (b c))"],
    params: [blaming("in-combinations", items)],
    optional: [blaming("in-combinations", positional(natural))],
    run: (machine, all, size) => {
      const count = size === undefined ? 2 ** all.length : binomial(all.length, size);
      machine.allocate(count * (1 + (size ?? all.length / 2)) * PAIR_BYTES);
      return listFrom([...combinationsOf(all, size)]);
    },
  }),
  effect({
    name: "cartesian-product",
    in: "racket/list",
    doc: "Every list that has one item from each of the given lists.",
    example: ["(cartesian-product '(1 2) '(a b))", "'((1 a) (1 b) (2 a) (2 b))"],
    params: [],
    rest: positional(items),
    run: cartesianProduct,
  }),
  effect({
    name: "shuffle",
    in: "racket/list",
    doc: "The items of a list, in a random order.",
    example: ["(length (shuffle '(a b c)))", "3"],
    params: [items],
    run: shuffle,
  }),
];

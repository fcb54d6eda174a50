/** racket/random: choosing from a sequence in one pass, with the draws that Racket makes. */
import type { Random } from "../../../random/index.ts";
import type { Machine, Task } from "../../runtime/machine.ts";
import { argumentError } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import type { Value } from "../../values/value.ts";
import { type Export, task } from "../declare.ts";
import { PAIR_BYTES } from "../lists/spine.ts";
import { nextOf, sequence, startOf } from "../loops/sequence.ts";
import { natural } from "../numbers/contracts.ts";
import { generator } from "../numbers/random.ts";
import { flag } from "../text/contracts.ts";

/** Puts the element that comes after `seen` others into some of the places of `chosen`. */
type Offer = (chosen: Value[], element: Value, seen: number, random: Random) => void;

const toEachPlace: Offer = (chosen, element, seen, random) => {
  for (const place of chosen.keys()) {
    if (seen === 0 || random.below(seen + 1) === 0) chosen[place] = element;
  }
};

const toOnePlace: Offer = (chosen, element, seen, random) => {
  const place = seen < chosen.length ? seen : random.below(seen + 1);
  if (place < chosen.length) chosen[place] = element;
};

/** `count` elements of `source`, or `undefined` if it has too few. */
function* sample(
  machine: Machine,
  source: Value,
  count: number,
  random: Random,
  mayRepeat: boolean,
): Task<Value[] | undefined> {
  if (count === 0) return [];
  machine.allocate(count * PAIR_BYTES);
  const chosen = Array<Value>(count).fill(false);
  const offer = mayRepeat ? toEachPlace : toOnePlace;
  let seen = 0;
  for (const cursor = startOf(source); yield* nextOf(machine, cursor); seen++) {
    offer(chosen, cursor.current, seen, random);
  }
  return seen >= (mayRepeat ? 1 : count) ? chosen : undefined;
}

export const samplingEntries = (): Export[] => [
  task({
    name: "random-ref",
    in: "racket/random",
    doc: "An element of a sequence, chosen at random.",
    example: ["(random-ref '(red red))", "'red"],
    params: [sequence],
    optional: [generator],
    *run(machine, source, given) {
      const { random } = given ?? machine;
      const chosen = yield* sample(machine, source, 1, random, true);
      if (!chosen) throw argumentError("random-ref", "non-empty sequence", source);
      return chosen[0] as Value;
    },
  }),
  task({
    name: "random-sample",
    in: "racket/random",
    doc: "A list of so many random elements of a sequence. With #:replacement? #f, none is taken twice.",
    example: ["(random-sample '(red) 2)", "'(red red)"],
    params: [sequence, natural],
    optional: [generator],
    keywords: { "replacement?": flag },
    *run(machine, source, count, given, { "replacement?": mayRepeat = true }) {
      const { random } = given ?? machine;
      const chosen = yield* sample(machine, source, count, random, mayRepeat);
      if (chosen) return listFrom(chosen);
      if (mayRepeat) throw argumentError("random-sample", "non-empty sequence", source);
      throw argumentError("random-sample", "a count no greater than the sequence's length", count);
    },
  }),
];

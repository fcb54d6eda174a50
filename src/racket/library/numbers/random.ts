/** Random numbers. One seed gives the same ones as in Racket. */
import { MAX_RANGE, MAX_SEED, Random, seedState } from "../../../random/index.ts";
import type { Machine } from "../../runtime/machine.ts";
import { argumentError, type Contract, contract, refusing } from "../../values/contract.ts";
import { type ExactInteger, Flonum, isExactInteger } from "../../values/numbers/index.ts";
import { addIntegers, subtractIntegers } from "../../values/numbers/integers.ts";
import { failure } from "../../values/problem.ts";
import { Opaque, type Value, VOID } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { FROM_ASL } from "../homes.ts";
import { builtInParameter } from "../io/parameters.ts";
import { integerIn } from "./contracts.ts";

class RandomGenerator extends Opaque {
  constructor(readonly random: Random) {
    super("pseudo-random-generator");
  }
}

/** A run's sources of random numbers. */
class Generators {
  /** The value that stands for `machine.random`. */
  current: RandomGenerator;
  /** New sources follow from the run's seed too, without drawing from the current one. */
  private readonly seeds: Random;

  constructor({ random }: Machine) {
    this.current = new RandomGenerator(random);
    this.seeds = new Random(random.state[0] % MAX_SEED);
  }

  make(): RandomGenerator {
    return new RandomGenerator(new Random(this.seeds.below(MAX_SEED)));
  }
}

export const generator: Contract<RandomGenerator> = contract(
  "pseudo-random-generator?",
  (v) => v instanceof RandomGenerator,
);

const bound: Contract<number> = integerIn(
  1,
  MAX_RANGE,
  `(or/c (integer-in 1 ${MAX_RANGE}) pseudo-random-generator?)`,
);

const beginnersBound: Contract<number> = refusing(bound, ({ given }) =>
  isExactInteger(given) && given > 0
    ? argumentError("random", bound.name, given)
    : failure`random: expected a positive integer; given ${given}`,
);

/** Racket's `random`: nothing, a bound or two, and then perhaps a generator. */
function draw(machine: Machine, first?: Value, second?: Value, third?: Value): Value {
  // By far the commonest call, which a game may make thousands of times.
  if (second === undefined && typeof first === "number" && bound.accepts(first))
    return machine.random.below(first);
  const args = [first, second, third].filter((arg) => arg !== undefined);
  const last = args.at(-1);
  const source = last instanceof RandomGenerator ? last.random : machine.random;
  const [low, high, extra] = last instanceof RandomGenerator ? args.slice(0, -1) : args;
  if (low === undefined) return new Flonum(source.fraction());
  if (high === undefined) {
    if (!bound.accepts(low)) throw argumentError("random", bound.name, low);
    return source.below(low as number);
  }
  if (!isExactInteger(low)) throw argumentError("random", "exact-integer?", low, 0);
  if (!isExactInteger(high)) {
    const expected =
      third === undefined ? "(or/c exact-integer? pseudo-random-generator?)" : "exact-integer?";
    throw argumentError("random", expected, high, 1);
  }
  const range = rangeBetween(low, high);
  if (extra !== undefined) throw argumentError("random", generator.name, extra, 2);
  return addIntegers(low, source.below(range));
}

function rangeBetween(low: ExactInteger, high: ExactInteger): number {
  if (high <= low) throw argumentError("random", `(>/c ${low})`, high, 1);
  const range = subtractIntegers(high, low);
  if (range > MAX_RANGE) {
    throw failure`random: difference between arguments is greater than ${MAX_RANGE}\n  min: ${low}\n  max: ${high}`;
  }
  return range as number;
}

export const randomPrimitives = (): Export[] => [
  effect({
    name: "random",
    in: "bsl",
    doc: "A random natural number below the given one.",
    example: ["(< (random 6) 6)", "#true"],
    params: [beginnersBound],
    run: (machine, n) => machine.random.below(n),
  }),
  effect({
    name: "random",
    in: FROM_ASL,
    doc: "A random number: between 0 and 1, or a natural below one bound, or an integer between two.",
    example: ["(<= 1 (random 1 7) 6)", "#true"],
    params: [],
    optional: [anything, anything, anything],
    run: draw,
  }),
  effect({
    name: "random-seed",
    in: "racket/base",
    doc: "Starts the random numbers again, from this seed.",
    example: ["(begin (random-seed 1) (random 100))", "50"],
    params: [integerIn(0, MAX_SEED, "(integer-in 0 (sub1 (expt 2 31)))")],
    run: (machine, seed) => {
      machine.random.state = seedState(seed);
      return VOID;
    },
  }),
  effect({
    name: "make-pseudo-random-generator",
    in: "racket/base",
    doc: "A new source of random numbers.",
    example: ["(random 1 (make-pseudo-random-generator))", "0"],
    params: [],
    run: (machine) => machine.state(Generators).make(),
  }),
  primitive({
    name: "pseudo-random-generator?",
    in: "racket/base",
    doc: "Is the value a source of random numbers?",
    example: ["(pseudo-random-generator? 4)", "#f"],
    params: [anything],
    run: generator.accepts,
  }),
  builtInParameter({
    name: "current-pseudo-random-generator",
    in: "racket/base",
    doc: "The source that `random` draws from when it is given none.",
    example: ["(pseudo-random-generator? (current-pseudo-random-generator))", "#t"],
    holds: generator,
    get: (machine) => machine.state(Generators).current,
    set: (machine, value) => {
      machine.state(Generators).current = value;
      machine.random = value.random;
    },
  }),
];

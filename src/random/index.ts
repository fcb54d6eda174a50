/** L'Ecuyer's MRG32k3a, seeded as Racket seeds it, so one seed gives the same numbers in both. */
import { MAX_SEED } from "./seeds.ts";

export { MAX_SEED };

/** The last three values of each of the generator's two recurrences, newest first. */
export type RandomState = readonly [number, number, number, number, number, number];

const M1 = 4294967087;
const M2 = 4294944443;
const UNSEEDED: RandomState = [
  1062452522, 2961816100, 342112271, 2854655037, 3321940838, 3542344109,
];

/** The largest `n` that `below` takes. */
export const MAX_RANGE = M1;

/** A seed that differs from run to run. */
export function anySeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

/** The state in which `seed` starts a generator. */
export function seedState(seed: number): RandomState {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new RangeError(
      `a seed must be an integer from 0 to ${MAX_SEED}, but got ${String(seed)}`,
    );
  }
  return stir(stir(UNSEEDED, seed & 0xffff), seed >>> 16);
}

function stir(state: RandomState, start: number): RandomState {
  let x = start;
  const sixteenBits = (): number => {
    const low = x & 0xffff;
    x = 30903 * low + (x >>> 16);
    return low;
  };
  const mix = (word: number, modulus: number): number => {
    const noise = (sixteenBits() * 0x10000 + sixteenBits()) % modulus;
    return ((word + noise) >>> 0) % modulus;
  };
  const [a, b, c, d, e, f] = state;
  // A triple's first word is never 0, so no seed can make a recurrence stick at zero.
  return [1 + mix(a, M1 - 1), mix(b, M1), mix(c, M1), 1 + mix(d, M2 - 1), mix(e, M2), mix(f, M2)];
}

/** A stream of random numbers. Keep its `state` to draw the same numbers again later. */
export class Random {
  state: RandomState;

  constructor(from: number | RandomState = anySeed()) {
    this.state = Array.isArray(from) ? (from as RandomState) : seedState(from as number);
  }

  /** An integer from 0 up to, but not including, `n`; each is equally likely. */
  below(n: number): number {
    const share = Math.floor(M1 / n);
    let draw = this.draw();
    while (draw >= share * n) draw = this.draw();
    return Math.floor(draw / share);
  }

  /** A number strictly between 0 and 1. */
  fraction(): number {
    return (this.draw() + 1) * 2.328306549295728e-10;
  }

  /** One of `items`, which must not be empty. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  private draw(): number {
    // Destructuring the state would take longer than all the arithmetic.
    const { state } = this;
    const x = modulo(1403580 * state[1] - 810728 * state[2], M1);
    const y = modulo(527612 * state[3] - 1370589 * state[5], M2);
    this.state = [x, state[0], state[1], y, state[3], state[4]];
    return modulo(x - y, M1);
  }
}

/** Exact, since `n` is well below 2^53. On numbers this large, `%` is many times slower. */
function modulo(n: number, modulus: number): number {
  const remainder = n - Math.floor(n / modulus) * modulus;
  return remainder < 0 ? remainder + modulus : remainder;
}

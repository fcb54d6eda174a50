/** Generates calls of a primitive from its entry: mostly right ones, and some of each wrong kind. */

import type { Contract } from "../../src/racket/values/contract.ts";
import { arityOf, contractAt, type Primitive } from "../../src/racket/values/primitive.ts";
import type { Value } from "../../src/racket/values/value.ts";
import type { Random } from "../../src/random/index.ts";

export interface Sample {
  readonly text: string;
  readonly value: Value;
}

/** Samples, by type. A type is drawn first, so that one with many samples crowds out no other. */
export type Pool = readonly (readonly Sample[])[];

/** Of every ten calls, this many have a wrong argument. */
const WRONG_IN_TEN = 3;
/** A variadic primitive gets up to this many more arguments than it needs. */
const MOST_EXTRA = 3;
/** The samples that count as plain, at the start of each type. */
const PLAIN = 2;

/** Up to `count` different calls of `primitive`, and those with too few and too many arguments. */
export function callsOf(primitive: Primitive, pool: Pool, random: Random, count: number): string[] {
  const { min, max } = arityOf(primitive);
  const draw = new CallDrawer(primitive, pool, random);
  const calls = Array.from({ length: count }, () => {
    const length = min + random.below(Math.min(max - min, MOST_EXTRA) + 1);
    return length > 0 && random.below(10) < WRONG_IN_TEN ? draw.wrong(length) : draw.right(length);
  });
  if (min > 0) calls.push(draw.plain(min - 1));
  if (Number.isFinite(max)) calls.push([...draw.plain(max), "1"]);
  return [...new Set(calls.map((args) => callText(primitive.name, args)))];
}

/** A call that may change its first argument also shows that argument afterwards. */
function callText(name: string, args: readonly string[]): string {
  const [first, ...others] = args;
  if (!name.endsWith("!") || first === undefined) return `(${[name, ...args].join(" ")})`;
  return `(let ([it ${first}]) (list (${[name, "it", ...others].join(" ")}) it))`;
}

/** Draws the arguments of calls. */
class CallDrawer {
  constructor(
    private readonly primitive: Primitive,
    private readonly pool: Pool,
    private readonly random: Random,
  ) {}

  /** Arguments that all meet their contracts, with some of the keyword arguments. */
  right(length: number): string[] {
    const keywords = Object.entries(this.primitive.keywords ?? {})
      .filter(() => this.random.below(3) === 0)
      .map(([keyword, contract]) => `#:${keyword} ${this.pick(this.accepted(contract))}`);
    return [...this.contracts(length).map((each) => this.pick(this.accepted(each))), ...keywords];
  }

  /** Arguments that are unlikely to cause an error of their own. */
  plain(length: number): string[] {
    return this.contracts(length).map((contract) => {
      const [firstType = []] = this.accepted(contract);
      return this.pick([firstType.slice(0, PLAIN)]);
    });
  }

  /** Plain arguments but for one, since which of two faults Racket reports is an accident. */
  wrong(length: number): string[] {
    const position = this.random.below(length);
    const { accepts } = contractAt(this.primitive, position);
    const refused = this.where((value) => !accepts(value));
    return this.plain(length).with(position, this.pick(refused));
  }

  private contracts(length: number): Contract[] {
    return Array.from({ length }, (_, position) => contractAt(this.primitive, position));
  }

  private accepted({ accepts }: Contract): Pool {
    return this.where(accepts);
  }

  /** The samples that pass `test`, or all of them if none does. */
  private where(test: (value: Value) => boolean): Pool {
    const types = this.pool.map((samples) => samples.filter(({ value }) => test(value)));
    const found = types.filter((samples) => samples.length > 0);
    return found.length > 0 ? found : this.pool;
  }

  /** Earlier types come up more often: small numbers, say, as they are in range more often. */
  private pick(types: Pool): string {
    const type = this.random.below(3) === 0 ? types[0] : this.random.pick(types);
    return this.random.pick(type as readonly Sample[]).text;
  }
}

/** Finds the sets of hashes that have much in common, in time that grows as their total size does. */

/** The k-grams of one piece of work, each once. */
export type Hashes = readonly number[];

export interface Overlap {
  /** Two positions among the sets. */
  readonly sides: readonly [number, number];
  /** How much of each is also in the other, from 0 to 1. */
  readonly shares: readonly [number, number];
  /** The k-grams that both have, each counted by its rarity. */
  readonly weight: number;
}

/** A pair is worth a look if it shares this weight of k-grams, and that is this much of either. */
const LEAST_WEIGHT = 12;
const LEAST_SHARE = 0.5;
/** It is also worth one if it shares this much, and that is a smaller part of either. */
const LARGE_WEIGHT = 40;
const SMALL_SHARE = 0.25;
/** In a class of some size, it must also stand out by this margin from what is usual there. */
const MARGIN = 0.2;
const LEAST_FOR_MEDIAN = 20;
/** Where more than this is usual, it may be copying that is. */
const MOST_USUAL = 0.5;
/** A k-gram leads to only this many of those who have it, and a set to its closest few. */
const MOST_HOLDERS = 16;
const MOST_CLOSE = 8;

/** How many of the sets have each k-gram, and which. */
export class Census {
  private readonly counts = new Map<number, number>();
  private readonly holders = new Map<number, number[]>();
  /** By the number of sets that have a k-gram. */
  private readonly weights: readonly number[];
  private readonly totals: readonly number[];

  constructor(private readonly sets: readonly Hashes[]) {
    for (const hashes of sets)
      for (const hash of hashes) this.counts.set(hash, (this.counts.get(hash) ?? 0) + 1);
    this.weights = Array.from({ length: sets.length + 1 }, (_, count) =>
      rarity(count, sets.length),
    );
    this.totals = sets.map((hashes) => this.weightOfAll(hashes));
    for (const [index, hashes] of sets.entries()) {
      for (const hash of hashes) {
        if (this.counts.get(hash) === 1 || this.weightOf(hash) === 0) continue;
        const holders = this.holders.get(hash);
        if (holders === undefined) this.holders.set(hash, [index]);
        else if (holders.length < MOST_HOLDERS) holders.push(index);
      }
    }
  }

  weightOf(hash: number): number {
    return this.weights[this.counts.get(hash) ?? 0] as number;
  }

  /** Has the set at `index` so much of its own that two people would not both write it by chance? */
  isDistinctive(index: number): boolean {
    return (this.totals[index] as number) >= LEAST_WEIGHT;
  }

  /** The pairs that are worth a look, among those that are `wanted`. */
  overlaps(wanted: (a: number, b: number) => boolean): Overlap[] {
    const found = new Map<string, Overlap>();
    for (const [a, hashes] of this.sets.entries()) {
      const own = new Set(hashes);
      for (const b of this.closeTo(a, wanted)) {
        const sides = a < b ? ([a, b] as const) : ([b, a] as const);
        if (found.has(`${sides}`)) continue;
        const weight = this.weightOfAll((this.sets[b] as Hashes).filter((hash) => own.has(hash)));
        const shareOf = (side: number): number => weight / (this.totals[side] as number);
        const shares = [shareOf(sides[0]), shareOf(sides[1])] as const;
        found.set(`${sides}`, { sides, shares, weight });
      }
    }
    const least = this.usualShare(found.values()) + MARGIN;
    return [...found.values()].filter(({ weight, shares }) => {
      const share = Math.max(...shares);
      return share >= least && isWorthALook(weight, share);
    });
  }

  /** How like its closest other the median set is. It is high where a task leaves little choice. */
  private usualShare(overlaps: Iterable<Overlap>): number {
    if (this.sets.length < LEAST_FOR_MEDIAN) return 0;
    const closest = new Float64Array(this.sets.length);
    for (const { sides, shares } of overlaps)
      for (const side of sides) closest[side] = Math.max(closest[side] as number, ...shares);
    return Math.min(MOST_USUAL, closest.sort()[closest.length >> 1] as number);
  }

  private closeTo(index: number, wanted: (a: number, b: number) => boolean): number[] {
    const shared = new Map<number, number>();
    for (const hash of this.sets[index] as Hashes) {
      const weight = this.weightOf(hash);
      for (const other of this.holders.get(hash) ?? [])
        shared.set(other, (shared.get(other) ?? 0) + weight);
    }
    // The index lists only some of each hash's holders, so these weights are lower bounds.
    return [...shared]
      .filter(([other, weight]) => weight >= LEAST_WEIGHT / 2 && other !== index)
      .filter(([other]) => wanted(index, other))
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_CLOSE)
      .map(([other]) => other);
  }

  private weightOfAll(hashes: Hashes): number {
    return hashes.reduce((sum, hash) => sum + this.weightOf(hash), 0);
  }
}

/** 1 for what only two of the class have, less for what more have, and 0 for what most have. */
function rarity(count: number, size: number): number {
  if (count <= 2) return Math.min(count, 1);
  return count > size / 2 ? 0 : (Math.log(size / count) / Math.log(size / 2)) ** 2;
}

function isWorthALook(weight: number, share: number): boolean {
  return (
    (weight >= LEAST_WEIGHT && share >= LEAST_SHARE) ||
    (weight >= LARGE_WEIGHT && share >= SMALL_SHARE)
  );
}

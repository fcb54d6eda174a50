/** Sets the matching parts of two submissions beside each other. */
import { groupedBy } from "../grouping.ts";
import type { Fingerprint, Passage } from "./fingerprint.ts";

/** The lines `from` to `to` of a file, of which those in `matching` are like the other side's. */
export interface Excerpt extends Pick<Passage, "path" | "from" | "to"> {
  readonly matching: readonly number[];
}

export type Match = readonly [Excerpt, Excerpt];

/** A k-gram that recurs more often than this in a submission does not tell its passages apart. */
const MOST_PASSAGES = 50;

/** Each passage of `a` with the one of `b` that is most like it, the weightiest pair first. */
export function matchesOf(
  a: Fingerprint,
  b: Fingerprint,
  weightOf: (hash: number) => number,
): Match[] {
  const holders = groupedBy(b.passages, ({ hashes }) => hashes);
  const used = new Set<Passage>();
  const matches = a.passages.flatMap((passage) => {
    const hashes = [...new Set(passage.hashes)].filter((hash) => weightOf(hash) > 0);
    const rivals = groupedBy(hashes, (hash) => holders.get(hash)?.slice(0, MOST_PASSAGES) ?? []);
    const [best] = [...rivals]
      .map(([other, shared]) => ({ other, shared }))
      .sort(
        (x, y) =>
          y.shared.length - x.shared.length ||
          +used.has(x.other) - +used.has(y.other) ||
          x.other.hashes.length - y.other.hashes.length,
      );
    if (best === undefined) return [];
    used.add(best.other);
    const shared = new Set(best.shared);
    const match: Match = [excerptOf(passage, shared), excerptOf(best.other, shared)];
    return { match, weight: best.shared.reduce((sum, hash) => sum + weightOf(hash), 0) };
  });
  return matches.sort((x, y) => y.weight - x.weight).map(({ match }) => match);
}

function excerptOf(passage: Passage, shared: ReadonlySet<number>): Excerpt {
  const { path, from, to, hashes, starts, ends } = passage;
  const matching = new Set<number>();
  for (const [index, hash] of hashes.entries()) {
    if (!shared.has(hash)) continue;
    for (let line = starts[index] as number; line <= (ends[index] as number); line++)
      matching.add(line);
  }
  return { path, from, to, matching: [...matching] };
}

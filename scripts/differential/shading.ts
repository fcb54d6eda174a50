/** Whether two printed lists of colors are one picture, with its edges shaded in two ways. */

const COLOR = /\(make-color\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\)/g;
/** The most of the two pictures' ink that may differ. Shifting an outline by a pixel moves half. */
const MOST_MOVED = 0.25;

/** Each pixel's four channels in turn, with a color counting only as far as it is opaque. */
function inkIn(printed: string): number[] {
  return [...printed.matchAll(COLOR)].flatMap((match) => {
    const [red, green, blue, alpha] = match.slice(1).map(Number) as [
      number,
      number,
      number,
      number,
    ];
    return [...[red, green, blue].map((channel) => (channel * alpha) / 255), alpha];
  });
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** Have `a` and `b` as many pixels, and nearly all their ink in the same ones? */
export function differInShading(a: string, b: string): boolean {
  const [ours, theirs] = [inkIn(a), inkIn(b)];
  if (ours.length !== theirs.length) return false;
  const moved = sum(ours.map((ink, index) => Math.abs(ink - (theirs[index] as number))));
  return moved > 0 && moved <= MOST_MOVED * (sum(ours) + sum(theirs));
}

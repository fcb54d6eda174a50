/** Work that has no peer in Racket is compared with itself, at ten times the size. */
import { type Table, times, verdict } from "./table.ts";

const SCALE = 10;
/** Ten times the work, with room for a logarithm, for caches and for noise. Quadratic work takes 100. */
const MOST_GROWTH = 25;

export interface Job {
  readonly name: string;
  /** The usual size, and what it counts. */
  readonly size: readonly [count: number, unit: string];
  /** The milliseconds that it takes. It throws if the answer is wrong. */
  time(size: number): number | Promise<number>;
}

export async function growthTable(title: string, jobs: readonly Job[]): Promise<Table> {
  const rows = [];
  let most = 0;
  for (const { name, size, time } of jobs) {
    const [count, unit] = size;
    // The large one goes first, so that the usual one is not charged for warming up.
    const large = await time(SCALE * count);
    const usual = await time(count);
    most = Math.max(most, large / usual);
    rows.push({
      Work: name,
      "Usual size": `${count.toLocaleString("en")} ${unit}`,
      "Usual, ms": usual,
      "Ten times, ms": large,
      Growth: times(large / usual),
    });
  }
  const summary = `${verdict(`Growth under ${times(MOST_GROWTH)}`, most < MOST_GROWTH)}.`;
  return { title, rows, summary };
}

/** How long a worker spends on a submission while others wait: several times what the last few took. */

const SAMPLES = 21;
const FACTOR = 5;
const MILLISECONDS = { least: 300, most: 3000 };

export class Patience {
  /** Until it has seen some, it takes them all to be slow. */
  private readonly times = new Array<number>(SAMPLES).fill(MILLISECONDS.most / FACTOR);

  /** In milliseconds of processor. */
  get limit(): number {
    const median = this.times.toSorted((a, b) => a - b)[SAMPLES >> 1] as number;
    return Math.min(MILLISECONDS.most, Math.max(MILLISECONDS.least, FACTOR * median));
  }

  /** Work that was given up counts too, so that the limit rises if most of it is slow. */
  note(milliseconds: number): void {
    this.times.shift();
    this.times.push(milliseconds);
  }
}

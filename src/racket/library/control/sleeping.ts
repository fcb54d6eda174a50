/** The milliseconds that one run has slept. */
export class Sleeping {
  /** What `sleep` did not wait for, and the program's clocks are put forward by. */
  skipped = 0;
  /** What it did wait for, which is no time spent computing. */
  waited = 0;
}

/** Time, in milliseconds. Tests pass a clock that they move themselves. */
export interface Clock {
  now(): number;
  /** Calls `wake` after `delay`, unless the returned function is called first. */
  after(delay: number, wake: () => void): () => void;
}

/** A timer set for longer than this fires at once. */
const MAX_DELAY = 2 ** 31 - 1;

/** Real time, which knows nothing of the display's rate. */
export const realClock: Clock = {
  now: () => performance.now(),
  after(delay, wake) {
    const timer = setTimeout(wake, Math.min(Math.ceil(delay), MAX_DELAY));
    return () => clearTimeout(timer);
  },
};

/** After a longer stall than this, such as a laptop's sleep, lost ticks are not made up. */
const MAX_DEBT = 250;

/** Counts the ticks that are due, so that one late tick does not delay those after it. */
export class Metronome {
  private dueAt = Infinity;
  private cancelAlarm: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly period: number,
    private readonly wake: () => void,
  ) {}

  /** Starts or stops the ticks, unless they are already so. */
  run(running: boolean): void {
    if (running === (this.dueAt !== Infinity)) return;
    this.dueAt = running ? this.clock.now() + this.period : Infinity;
    this.cancelAlarm?.();
  }

  /** Whether a tick is due. If so, it is counted as taken. */
  takeTick(): boolean {
    const now = this.clock.now();
    if (now < this.dueAt) return false;
    this.dueAt = Math.max(this.dueAt, now - MAX_DEBT) + this.period;
    return true;
  }

  /** Calls `wake` when the next tick is due. */
  setAlarm(): void {
    this.cancelAlarm?.();
    if (this.dueAt === Infinity) return;
    this.cancelAlarm = this.clock.after(Math.max(0, this.dueAt - this.clock.now()), this.wake);
  }
}

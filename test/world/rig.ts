/** A session on a clock and a screen that the test works by hand. */
import { circle } from "../../src/image/index.ts";
import {
  type AnyHandlers,
  type Clock,
  type Frame,
  Session,
  type SessionOptions,
} from "../../src/world/index.ts";

export const DOT = circle(5, "solid", "red");

export class HandClock implements Clock {
  time = 0;
  /** How late every alarm rings. */
  lateness = 0;
  private alarms = new Set<{ at: number; wake: () => void }>();

  now() {
    return this.time;
  }

  after(delay: number, wake: () => void) {
    const alarm = { at: this.time + delay + this.lateness, wake };
    this.alarms.add(alarm);
    return () => void this.alarms.delete(alarm);
  }

  get isSilent() {
    return this.alarms.size === 0;
  }

  pass(milliseconds: number) {
    const end = this.time + milliseconds;
    for (;;) {
      const [next] = [...this.alarms].sort((a, b) => a.at - b.at);
      if (!next || next.at > end || this.time > end) break;
      this.alarms.delete(next);
      this.time = Math.max(this.time, next.at);
      next.wake();
    }
    this.time = Math.max(this.time, end);
  }
}

/** Starts a world that ticks every 10 ms unless `handlers` say otherwise. */
export function rig<W>(
  initial: W,
  handlers: Partial<AnyHandlers<W>>,
  options: Partial<SessionOptions<W>> & { clock?: HandClock } = {},
) {
  const { clock = new HandClock() } = options;
  const screen = {
    frame: undefined as unknown as Frame,
    shown: 0,
    attach() {},
    show(frame: Frame) {
      screen.frame = frame;
      screen.shown += 1;
    },
  };
  const all = { toDraw: () => DOT, tickRate: 0.01, ...handlers };
  const session = new Session(initial, all, { ...options, screen, clock });
  return { session, screen, clock, tick: (count: number) => clock.pass(10 * count) };
}

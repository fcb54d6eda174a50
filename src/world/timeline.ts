/** A game's events, and a place among them that can move either way. */
import type { RandomState } from "../random/index.ts";
import { EventLog } from "./event-log.ts";
import type { WorldEvent } from "./events.ts";
import type { AnyHandlers } from "./handlers.ts";
import { History } from "./history.ts";
import { andThen, type Later } from "./later.ts";
import { MAX_REPLAY_STEPS, makeReplay, type Origin, type Replay } from "./replay.ts";
import { type State, step } from "./step.ts";

/** The state after `step` events, with all that it takes to play on from it. */
export interface Moment<W> extends State<W> {
  readonly step: number;
  readonly random: RandomState | undefined;
  /** For the last moment only, the one that led to it. */
  readonly previous: Moment<W> | undefined;
}

/** Only some moments are kept. The others are worked out again from the events between. */
export class Timeline<W> {
  now: Moment<W>;
  readonly log = new EventLog();
  private readonly moments = new History<Moment<W>>();
  private replayOfLog: Replay | undefined;

  constructor(
    start: State<W>,
    private readonly handlers: AnyHandlers<W>,
    future: Iterable<WorldEvent>,
  ) {
    this.now = { ...start, step: 0, random: handlers.random?.state, previous: undefined };
    this.moments.add(this.now);
    if (!start.over) for (const event of future) this.log.append(event);
  }

  /** The earliest step that can be reached. */
  get first(): number {
    return this.moments.first.step;
  }

  /** Whether the game has been played to its end, wherever the present is. */
  get hasEnding(): boolean {
    return this.moments.last.over;
  }

  /** The logged event that comes next, unless this is the present. */
  get next(): WorldEvent | undefined {
    return this.now.step < this.log.length ? this.log.at(this.now.step + 1) : undefined;
  }

  /** Makes this the present, by dropping what came after. */
  branch(): void {
    this.log.truncate(this.now.step);
    this.moments.keep(0, this.now.step);
    this.replayOfLog = undefined;
  }

  /** Plays a new event, in the present. It is logged first, so that a replay shows an error too. */
  play(event: WorldEvent): Later<void> {
    this.log.append(event);
    this.replayOfLog = undefined;
    return andThen(this.after(event), (moment) => {
      if (this.isIdleMove(event, moment)) this.log.truncate(this.now.step);
      else this.arriveAt(moment);
      if (this.log.forgotten > this.first) this.moments.keep(this.log.forgotten, Infinity);
    });
  }

  /** Gets nearer to `goal`: by a jump to a kept moment if that helps, or else by one event. */
  approach(goal: number): Later<void> {
    const kept = this.moments.upTo(goal);
    if (goal >= this.now.step && kept.step <= this.now.step) return this.follow();
    this.now = kept;
    if (this.handlers.random && kept.random) this.handlers.random.state = kept.random;
  }

  /** Plays the logged event that comes next. There must be one. */
  follow(): Later<void> {
    return andThen(this.after(this.next as WorldEvent), (moment) => this.arriveAt(moment));
  }

  /** The nearest step from `from` in `direction` that is a tick, or any step if nothing ticks. */
  beat(from: number, direction: 1 | -1): number {
    let at = from + direction;
    const isInside = (): boolean => this.first < at && at < this.log.length;
    while (this.handlers.onTick && isInside() && this.log.at(at).kind !== "tick") at += direction;
    return at;
  }

  /** The whole game as a replay, unless it has grown too long for one. */
  replay(origin: Origin): Replay | undefined {
    if (this.log.forgotten > 0 || this.log.length > MAX_REPLAY_STEPS) return undefined;
    this.replayOfLog ??= makeReplay(origin, this.log);
    return this.replayOfLog;
  }

  private after(event: WorldEvent): Later<Moment<W>> {
    const before = this.now;
    return andThen(step(before, event, this.handlers), ({ world, ticks, over }) => ({
      world,
      ticks,
      over,
      step: before.step + 1,
      random: this.handlers.random?.state,
      previous: over ? before : undefined,
    }));
  }

  private arriveAt(moment: Moment<W>): void {
    this.now = moment;
    if (moment.step > this.moments.last.step) this.moments.add(moment);
    if (moment.over) this.branch();
  }

  /** Most mouse moves change nothing, and would only swell the log. */
  private isIdleMove(event: WorldEvent, { world, random, over }: Moment<W>): boolean {
    const isSame = Object.is(world, this.now.world) && random === this.now.random && !over;
    return event.kind === "mouse" && isSame && !this.handlers.mutates;
  }
}

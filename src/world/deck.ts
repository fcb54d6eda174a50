/** A game under a tape deck's controls: play, pause, step and seek. It knows nothing of time. */
import { Camera, type Picture } from "./camera.ts";
import { keyRelease, tick, type WorldEvent } from "./events.ts";
import type { AnyHandlers } from "./handlers.ts";
import { History } from "./history.ts";
import { andThen, type Later } from "./later.ts";
import { checkOrigin, type Origin, type Replay, replayEvents } from "./replay.ts";
import type { Frame, Input } from "./screen.ts";
import { handles, type State } from "./step.ts";
import { Timeline } from "./timeline.ts";

export interface DeckOptions<W> {
  /** What the first world was made from. With it, the game can be saved as a replay. */
  readonly origin?: Origin;
  /** A replay to follow. The first world must be made from its seed and options. */
  readonly replay?: Replay;
  /** Told of each step as it is played, but not of those passed over while seeking. */
  readonly watch?: (before: W, after: W, event: WorldEvent) => void;
}

/** Something to do, which may have to wait for a handler. */
export type Job = () => Later<void>;

export class Deck<W> {
  readonly timeline: Timeline<W>;
  private readonly camera: Camera<W>;
  private paused = false;
  private inspecting: boolean;
  private replaying: boolean;
  /** The step that a seek is on its way to. */
  private goal: number | undefined;
  /** Events to play before any other: the release of keys that were down at a pause. */
  private owed: WorldEvent[] = [];
  /** A program that mutates has no earlier worlds left, so its pictures are kept in their place. */
  private readonly album = new History<Picture>();
  private albumPage: Picture | undefined;
  private lastInAlbum = -1;

  constructor(
    start: State<W>,
    private readonly handlers: AnyHandlers<W>,
    private readonly options: DeckOptions<W>,
  ) {
    // Check this now. If it were found wrong later, the player would lose a game already played.
    if (options.origin) checkOrigin("bigBang", options.origin);
    const future = options.replay ? replayEvents(options.replay) : [];
    this.timeline = new Timeline(start, handlers, future);
    this.camera = new Camera(handlers);
    this.inspecting = handlers.showState ?? false;
    this.replaying = options.replay !== undefined;
  }

  get status(): Frame["status"] {
    if (this.timeline.now.over && !this.albumPage) return "over";
    if (this.paused) return "paused";
    if (!this.replaying) return "playing";
    return this.timeline.next ? "replaying" : "paused";
  }

  /** The game so far, if it has an origin and has not grown too long. */
  get replay(): Replay | undefined {
    return this.origin && this.timeline.replay(this.origin);
  }

  /** Acts on one input from the player. */
  take(input: Exclude<Input, { kind: "quit" }>): Later<void> {
    switch (input.kind) {
      case "pause":
        this.paused = true;
        return;
      case "resume":
      case "take-over":
        return this.resume(input.kind === "take-over");
      case "watch":
        this.replaying ||= this.canWatch;
        return this.resume(false);
      case "seek":
        return this.seek(input.step);
      case "back":
        return this.seek(this.timeline.beat(this.place, -1));
      case "forward":
        return this.forward();
      case "inspect":
        this.inspecting = input.open;
        return;
      case "tick":
      case "key":
      case "release":
      case "mouse":
        if (this.status === "playing") return this.play(input);
    }
  }

  /** What the deck has still to do about earlier input, if anything. */
  unfinished(): Job | undefined {
    const { timeline, goal } = this;
    const owed = this.owed.shift();
    if (owed) return () => this.take(owed);
    if (goal !== undefined && timeline.now.step !== Math.min(goal, timeline.log.length)) {
      return () => timeline.approach(goal);
    }
    this.goal = undefined;
    // A replay's keys and mouse moves follow its ticks at once.
    const isDue = this.status === "replaying" && this.handlers.onTick !== undefined;
    return isDue && timeline.next?.kind !== "tick" ? () => this.beat() : undefined;
  }

  /** What the clock's beat does: a tick in live play, and the next event in a replay. */
  beat(): Later<void> {
    const { next } = this.timeline;
    if (this.status !== "replaying" || !next) return this.take(tick);
    return this.watched(next, () => this.timeline.follow());
  }

  /** What the screen should show now. */
  frame(): Later<Frame | undefined> {
    const { timeline, handlers, status } = this;
    const { onTick, onKey, onRelease, onPad, onMouse, name = "World", mutates = false } = handlers;
    const isStill = status === "paused" || status === "over";
    return andThen(this.albumPage ?? this.picture(), (picture) => {
      if (picture === undefined) return undefined;
      const { step, ...shown } = picture;
      const keys = Boolean(onKey ?? onRelease ?? onPad);
      return {
        ...shown,
        name,
        takes: { ticks: Boolean(onTick), keys, pad: Boolean(onPad), mouse: Boolean(onMouse) },
        status,
        steps: { first: timeline.first, at: step, last: timeline.log.length },
        inReplay: this.replaying,
        canWatch: this.canWatch,
        mutates,
        canReplay: this.origin !== undefined,
        replay: isStill ? this.replay : undefined,
      };
    });
  }

  private get origin(): Origin | undefined {
    return this.options.origin ?? this.options.replay;
  }

  private get canWatch(): boolean {
    const { timeline, handlers } = this;
    const isRecording = this.replaying || (timeline.hasEnding && !handlers.mutates);
    return isRecording && this.place < timeline.log.length;
  }

  private get place(): number {
    return this.albumPage?.step ?? this.timeline.now.step;
  }

  private picture(): Later<Picture | undefined> {
    const { now } = this.timeline;
    return andThen(this.camera.take(now, this.inspecting || now.over), (picture) => {
      if (picture && this.handlers.mutates && picture.step > this.lastInAlbum) {
        this.album.add(picture);
        this.lastInAlbum = picture.step;
      }
      return picture;
    });
  }

  private play(event: WorldEvent): Later<void> {
    if (handles(this.handlers, event)) return this.watched(event, () => this.timeline.play(event));
  }

  private watched(event: WorldEvent, job: Job): Later<void> {
    const before = this.timeline.now.world;
    return andThen(job(), () => this.options.watch?.(before, this.timeline.now.world, event));
  }

  private resume(takingOver: boolean): void {
    const wasPlaying = this.status === "playing";
    this.paused = false;
    this.albumPage = undefined;
    this.replaying &&= !takingOver && this.timeline.next !== undefined;
    if (this.replaying || wasPlaying) return;
    this.timeline.branch();
    if (this.handlers.onRelease) this.owed = this.timeline.log.heldKeys().map(keyRelease);
  }

  private seek(step: number): void {
    const { first, now, log } = this.timeline;
    const goal = Math.max(first, Math.min(step, log.length));
    this.paused = true;
    this.albumPage = this.handlers.mutates && goal < now.step ? this.album.upTo(goal) : undefined;
    this.goal = this.albumPage ? undefined : goal;
  }

  private forward(): Later<void> {
    const { timeline, albumPage } = this;
    if (this.place === timeline.log.length) {
      this.paused = true;
      return timeline.now.over ? undefined : this.play(tick);
    }
    const step = timeline.beat(this.place, 1);
    this.seek(albumPage ? this.album.from(step).step : step);
  }
}

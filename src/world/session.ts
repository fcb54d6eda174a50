/** The loop: it feeds a world the clock's ticks and a screen's input, and shows what comes of it. */
import { wrongArgument } from "./argument.ts";
import { type Clock, Metronome, realClock } from "./clock.ts";
import { Deck, type DeckOptions, type Job } from "./deck.ts";
import { type AnyHandlers, DEFAULT_TICK_RATE, type Stop } from "./handlers.ts";
import { andThen, type Later } from "./later.ts";
import type { Replay } from "./replay.ts";
import type { Input, Screen } from "./screen.ts";
import { begin } from "./step.ts";

export interface SessionOptions<W> extends DeckOptions<W> {
  readonly screen: Screen;
  readonly clock?: Clock;
}

/** Milliseconds of catching up, after which a frame is shown and input is heard whatever is due. */
const SLICE = 40;

/** Milliseconds between the events of a replay that has no ticks to pace it. */
const UNTIMED_BEAT = 150;

/** A running world. It starts at once, and can be rewound, even from its end, until it is closed. */
export class Session<W> {
  /** The last world: the first at which the program stopped, or the one at which it was closed. */
  readonly ended: Promise<W>;
  private resolve!: (world: W) => void;
  private reject!: (error: unknown) => void;
  private hasEnded = false;
  private readonly clock: Clock;
  private readonly metronome: Metronome;
  private readonly inbox: Input[] = [];
  private deck: Deck<W> | undefined;
  private phase: "idle" | "working" | "closed" = "idle";

  constructor(
    private readonly initial: W | Stop<W>,
    private readonly handlers: AnyHandlers<W>,
    private readonly options: SessionOptions<W>,
  ) {
    if (typeof options?.screen?.attach !== "function") {
      throw wrongArgument("Session", "options.screen", "a screen", options?.screen);
    }
    this.ended = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    this.clock = options.clock ?? realClock;
    const period = handlers?.onTick
      ? 1000 * (handlers.tickRate ?? DEFAULT_TICK_RATE)
      : UNTIMED_BEAT;
    this.metronome = new Metronome(this.clock, period, () => this.work());
    options.screen.attach((input) => this.send(input));
    this.work();
  }

  /** The world at the place that the screen shows. */
  get world(): W {
    return this.deck ? this.deck.timeline.now.world : (this.initial as W);
  }

  /** The game so far, up to and including an event whose handler failed. It needs an `origin`. */
  get replay(): Replay | undefined {
    return this.deck?.replay;
  }

  /** Gives the world an event or the loop a command, as the screen does. */
  send(input: Input): void {
    if (this.phase === "closed") return;
    if (supersedes(input, this.inbox.at(-1))) this.inbox.pop();
    this.inbox.push(input);
    this.work();
  }

  /** Ends the world with its current value, as closing its window does. */
  close(): void {
    this.send({ kind: "quit" });
  }

  /** Does what is due, then shows one frame. It awaits only a handler that returned a promise. */
  private async work(): Promise<void> {
    if (this.phase !== "idle") return;
    this.phase = "working";
    try {
      const deadline = this.clock.now() + SLICE;
      let job = this.nextJob();
      const hasNews = job !== undefined;
      while (job) {
        const done = job();
        if (done instanceof Promise) await done;
        if (this.phase !== "working") return;
        if (this.clock.now() >= deadline) break;
        job = this.nextJob();
      }
      const shown = hasNews ? this.show() : undefined;
      if (shown instanceof Promise) await shown;
      this.phase = "idle";
      if (job || this.inbox.length > 0) this.clock.after(0, () => this.work());
      else this.metronome.setAlarm();
    } catch (error) {
      this.fail(error);
    }
  }

  private nextJob(): Job | undefined {
    const { deck, handlers } = this;
    if (deck === undefined) return () => this.start();
    const isTimed = handlers.onTick !== undefined && deck.status === "playing";
    this.metronome.run(isTimed || deck.status === "replaying");
    // A newer seek, or the end, need not wait for a long seek to arrive.
    const isUrgent = this.inbox[0]?.kind === "seek" || this.inbox[0]?.kind === "quit";
    const unfinished = isUrgent ? undefined : deck.unfinished();
    if (unfinished) return unfinished;
    const input = this.inbox.shift();
    if (input) return () => (input.kind === "quit" ? this.quit() : deck.take(input));
    return this.metronome.takeTick() ? () => deck.beat() : undefined;
  }

  private start(): Later<void> {
    return andThen(begin(this.initial, this.handlers), (state) => {
      this.deck = new Deck(state, this.handlers, this.options);
      // The first picture sets the screen's size, so no event may come before it.
      return andThen(this.deck.frame(), () => undefined);
    });
  }

  private show(): Later<void> {
    return andThen(this.deck?.frame(), (frame) => {
      if (frame) this.options.screen.show(frame);
      if (this.deck?.status === "over") this.end();
    });
  }

  private end(): void {
    this.hasEnded = true;
    this.resolve(this.world);
  }

  private quit(): void {
    this.stop();
    this.end();
  }

  private fail(error: unknown): void {
    this.stop();
    // If the player rewound from the end, `ended` has already settled and cannot report this error.
    if (this.hasEnded) throw error;
    this.reject(error);
  }

  private stop(): void {
    this.phase = "closed";
    this.metronome.run(false);
  }
}

/** Whether `input` makes the one waiting before it pointless, so that a slow world keeps up. */
function supersedes(input: Input, waiting: Input | undefined): boolean {
  if (input.kind === "seek") return waiting?.kind === "seek";
  if (input.kind !== "mouse" || waiting?.kind !== "mouse") return false;
  return input.action === waiting.action && (input.action === "move" || input.action === "drag");
}

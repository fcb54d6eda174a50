/** Plays a program's worlds in the worker, on a screen that is in the page. */
import { createImageEncoder, describeImage } from "../../../image/index.ts";
import type { PlayWorld } from "../../../racket/engine/host.ts";
import { Halt, type Value } from "../../../racket/engine/values.ts";
import { closingDelay } from "../../../world/handlers.ts";
import { type Frame, type Input, Session } from "../../../world/index.ts";
import type { Ending, LinkMessage } from "../../../world/link.ts";
import type { Moment, Play } from "./moment-test.ts";

/** While a world plays, its picture is put into words only this often. */
const FRAMES_PER_DESCRIPTION = 30;

/** What may be done with a world that has ended, whose program has gone on. */
const LOOKING: readonly Input["kind"][] = ["seek", "back", "forward", "inspect"];

export class Theater {
  private session: Session<Value> | undefined;
  private playing: Play | undefined;
  private lastEvent: Moment | undefined;
  private hasEnded = false;
  private encode = createImageEncoder();
  private frame: Frame | undefined;
  private isSent = true;
  private isPageReady = true;
  private framesSent = 0;
  private description = "";

  constructor(private readonly tell: (message: LinkMessage) => void) {}

  readonly play: PlayWorld = async (initial, handlers, signal, names) => {
    this.close();
    this.begin({ handlers, names });
    const session = new Session(initial, handlers, {
      screen: { attach: () => {}, show: (frame) => this.show(frame) },
      watch: (world, after, event) => {
        // On its way to a button, the mouse makes events that nobody wants a test of.
        if (after !== world) this.lastEvent = { world, event };
      },
    });
    this.session = session;
    signal.addEventListener("abort", () => session.close());
    if (signal.aborted) session.close();
    try {
      const last = await session.ended;
      const hasStopped = this.frame?.status === "over";
      const closing = hasStopped ? closingDelay(handlers) : undefined;
      if (closing) await new Promise((done) => setTimeout(done, closing));
      // Looking back calls handlers again, which is harmless only if they change nothing.
      if (hasStopped && closing === undefined && !handlers.mutates) this.hasEnded = true;
      else this.close({ close: closing !== undefined });
      return last;
    } catch (error) {
      // The world that a handler failed on is the one to inspect, unless it has filled the memory.
      const { cause } = error as Error;
      const isTooLarge = cause instanceof Halt && cause.reason === "out-of-memory";
      if (this.frame && !isTooLarge)
        this.show({ ...this.frame, value: await handlers.inspect?.(session.world) });
      this.close({ error: error instanceof Error ? error.message : String(error) });
      throw error;
    }
  };

  /** The world that is shown with the tick that comes next or, with no clock, its last change. */
  get moment(): (Play & Moment) | undefined {
    const { session, playing, lastEvent } = this;
    if (!session || !playing) return undefined;
    if (!playing.handlers.onTick) return lastEvent && { ...playing, ...lastEvent };
    return { ...playing, world: session.world, event: { kind: "tick" } };
  }

  send(input: Input): void {
    if (input.kind === "quit" && this.hasEnded) this.close();
    else if (!this.hasEnded || LOOKING.includes(input.kind)) this.session?.send(input);
  }

  /** The page has taken a frame. No other is sent before, so that a slow page skips frames. */
  ready(): void {
    this.isPageReady = true;
    this.flush();
  }

  /** Lets go of the world. The page keeps its pictures. */
  close(ending: Ending = {}): void {
    if (!this.session) return;
    this.session.close();
    this.session = undefined;
    this.flush();
    this.tell({ kind: "end", ...ending });
  }

  private begin(playing: Play): void {
    this.playing = playing;
    this.lastEvent = undefined;
    this.frame = undefined;
    this.hasEnded = false;
    this.isPageReady = true;
    this.framesSent = 0;
    this.encode = createImageEncoder();
    this.tell({ kind: "begin" });
  }

  private show(frame: Frame): void {
    this.frame = this.hasEnded ? { ...frame, status: "over" } : frame;
    this.isSent = false;
    if (this.isPageReady) this.flush();
  }

  private flush(): void {
    if (!this.frame || this.isSent) return;
    const { image, ...frame } = this.frame;
    if (this.framesSent++ % FRAMES_PER_DESCRIPTION === 0 || frame.status !== "playing") {
      this.description = describeImage(image);
    }
    this.isSent = true;
    this.isPageReady = false;
    const { description } = this;
    this.tell({ kind: "frame", frame: { ...frame, description }, image: this.encode(image) });
  }
}

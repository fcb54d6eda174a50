/** Plays a student's world program by scripts of ticks and keys, and keeps a few of its frames. */
import { toBase64 } from "../../image/files/bytes.ts";
import { type Image, ImageLimitError, toPng } from "../../image/index.ts";
import type { Value } from "../../racket/engine/values.ts";
import {
  keyPress,
  keyRelease,
  momentOf,
  mouse,
  tick,
  type WorldEvent,
} from "../../world/events.ts";
import type { AnyHandlers, Stop } from "../../world/handlers.ts";
import { begin, handles, step } from "../../world/step.ts";
import type { Script } from "../assignment/settings.ts";
import { type Evidence, evidenceOf, type Finding, type Frame, type TestResult } from "../marks.ts";
import type { Subject } from "../subject.ts";
import {
  findStart,
  hasBigBang,
  NO_BIG_BANG,
  NO_START,
  runWorld,
  type Start,
} from "./start-world.ts";

/** A script with `frames` shows the game at its start, after these many ticks, and at its end. */
const TICKS_SHOWN = [30, 100, 300];
const CLICK = [
  mouse(100, 100, "move"),
  mouse(100, 100, "button-down"),
  mouse(100, 100, "button-up"),
];

/** Marks for the share of `scripts` that the game survives. */
export async function tryPlay(
  subject: Subject,
  scripts: readonly Script[],
  wantsFrames: boolean,
): Promise<Evidence> {
  if (!hasBigBang(subject)) return evidenceOf([], [{ message: NO_BIG_BANG }]);
  const start = await findStart(subject);
  if (start === undefined) {
    subject.flag(NO_START.flag);
    const tests = scripts.map(({ name }) => ({ name, secret: false, passed: false }));
    return evidenceOf(tests, [{ message: NO_START.message }]);
  }
  const tests: TestResult[] = [];
  const frames: Frame[] = [];
  for (const script of scripts) {
    const game = new Game(script);
    const failure = await game.playWith(subject, start);
    tests.push({ name: script.name, secret: false, passed: !failure, failure });
    if (script.frames && wantsFrames) frames.push(...game.frames());
  }
  const findings = start === "" ? [] : [{ message: `the game was started with ${start}` }];
  return { ...evidenceOf(tests, findings), frames };
}

/** One playing of one script. */
class Game {
  private readonly shots = new Map<string, Image>();
  private size: { width?: number; height?: number } = {};
  private moment = "at the start";
  private verdict: "unfinished" | "survived" | Finding = "unfinished";

  constructor(private readonly script: Script) {}

  /** Why the game did not survive, if it did not. */
  async playWith(subject: Subject, start: Start): Promise<Finding | undefined> {
    const report = await runWorld(subject, start, (initial, handlers) =>
      this.play(initial, handlers),
    );
    if (this.verdict !== "unfinished")
      return this.verdict === "survived" ? undefined : this.verdict;
    const ending = subject.ending(report) ?? { message: "the game did not start" };
    return { ...ending, details: [`This happened ${this.moment}.`, ...(ending.details ?? [])] };
  }

  frames(): Frame[] {
    return [...this.shots].flatMap(([caption, image]) => {
      try {
        return { caption, png: toBase64(toPng(image, this.size.width, this.size.height)) };
      } catch (error) {
        // A huge picture has no frame.
        if (error instanceof ImageLimitError) return [];
        throw error;
      }
    });
  }

  private async play(initial: Value | Stop<Value>, handlers: AnyHandlers<Value>): Promise<Value> {
    this.size = handlers;
    let state = await begin(initial, handlers);
    let image = state.over ? undefined : await handlers.toDraw(state.world);
    if (image) this.shots.set("The start", image);
    let isHandled = false;
    for (const event of eventsOf(this.script)) {
      if (state.over) break;
      if (!handles(handlers, event)) continue;
      isHandled = true;
      this.moment = momentOf(event, state.ticks);
      state = await step(state, event, handlers);
      // As in Racket, `to-draw` is not called on the world that ends the game.
      if (!state.over) image = await handlers.toDraw(state.world);
      if (image && event.kind === "tick" && TICKS_SHOWN.includes(state.ticks)) {
        this.shots.set(`Tick ${state.ticks}`, image);
      }
    }
    if (state.over) this.moment = `when the game ended, after tick ${state.ticks}`;
    if (state.over && handlers.lastPicture) image = await handlers.lastPicture(state.world);
    if (image)
      this.shots.set(`${state.over ? "Game over at" : "Still on at"} tick ${state.ticks}`, image);
    this.verdict = unplayable(this.script, handlers, isHandled) ?? "survived";
    return state.world;
  }
}

/** A game that never hears a script's ticks or keys has not shown that it survives them. */
function unplayable(
  { events }: Script,
  handlers: AnyHandlers<Value>,
  hasBegun: boolean,
): Finding | undefined {
  const hasTicks = events.some((event) => typeof event === "number");
  const hasKeys = events.some((event) => typeof event === "string" && event !== "click");
  if (hasTicks && !handlers.onTick) return { message: "big-bang has no on-tick clause" };
  if (hasKeys && !handlers.onKey && !handlers.onPad)
    return { message: "big-bang has no on-key clause" };
  return hasBegun || !(hasTicks || hasKeys)
    ? undefined
    : { message: "the game was over as soon as it began" };
}

function* eventsOf({ events, repeat }: Script): Generator<WorldEvent> {
  for (let round = 0; round < repeat; round++) {
    for (const event of events) {
      if (typeof event === "number") for (let count = 0; count < event; count++) yield tick;
      else yield* event === "click" ? CLICK : [keyPress(event), keyRelease(event)];
    }
  }
}

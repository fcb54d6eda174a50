/** big-bang without a host. `posn/world` is all of this, and a `bigBang` that has a screen. */
export { anySeed, Random, type RandomState } from "../random/index.ts";
export { type Clock, realClock } from "./clock.ts";
export {
  isKey,
  isMouseAction,
  isPadKey,
  type Key,
  keyPress,
  keyRelease,
  type MouseAction,
  mouse,
  tick,
  ticks,
  type WorldEvent,
} from "./events.ts";
export {
  type AnyHandlers,
  DEFAULT_TICK_RATE,
  type Handlers,
  MAX_SCREEN_SIDE,
  Stop,
  stopWith,
} from "./handlers.ts";
export type { Later } from "./later.ts";
export {
  makeReplay,
  type Origin,
  type Replay,
  ReplayError,
  replayEvents,
  replayFromText,
  replayToText,
} from "./replay.ts";
export { replayFromLink, replayToLink } from "./replay-link.ts";
export { type Command, type Frame, type Input, isInput, type Screen } from "./screen.ts";
export { Session, type SessionOptions } from "./session.ts";
export { feed } from "./step.ts";

/** The meaning of a world program: one step per event. It needs no clock and no screen. */
import { checkedEvents, isPadKey, type WorldEvent } from "./events.ts";
import { type AnyHandlers, checkHandlers, type Handlers, Stop } from "./handlers.ts";
import { inspect } from "./inspect.ts";
import { andThen, type Later } from "./later.ts";

/** A world, with how many ticks led to it and whether it is the last. */
export interface State<W> {
  readonly world: W;
  readonly ticks: number;
  readonly over: boolean;
}

/** The state in which `initial` starts a program. */
export function begin<W>(initial: W | Stop<W>, handlers: AnyHandlers<W>): Later<State<W>> {
  checkHandlers(handlers);
  return settle(initial, 0, handlers);
}

/** Whether any of `handlers` takes `event`. */
export function handles<W>(handlers: AnyHandlers<W>, event: WorldEvent): boolean {
  return handlerFor(handlers, event) !== undefined;
}

/** The state after `event`. Once a world is over, nothing changes it. */
export function step<W>(
  state: State<W>,
  event: WorldEvent,
  handlers: AnyHandlers<W>,
): Later<State<W>> {
  const handler = handlerFor(handlers, event);
  if (state.over || handler === undefined) return state;
  const ticks = event.kind === "tick" ? state.ticks + 1 : state.ticks;
  if (ticks > (handlers.tickLimit ?? Infinity)) return { ...state, over: true };
  return andThen(handler(state.world), (answer) => settle(answer, ticks, handlers));
}

/** The world that `events` lead to from `initial`, with no screen. Events after the end are unread. */
export function feed<W>(initial: W, handlers: Handlers<W>, events: Iterable<WorldEvent>): W;
export function feed<W>(
  initial: W,
  handlers: AnyHandlers<W>,
  events: Iterable<WorldEvent>,
): Later<W>;
export function feed<W>(
  initial: W,
  handlers: AnyHandlers<W>,
  events: Iterable<WorldEvent>,
): Later<W> {
  const unread = checkedEvents("feed", events);

  function feedFrom(start: Later<State<W>>): Later<W> {
    let state = start;
    while (!(state instanceof Promise)) {
      const next = state.over ? undefined : unread.next();
      if (next === undefined || next.done) return state.world;
      state = step(state, next.value, handlers);
    }
    return state.then(feedFrom);
  }

  return feedFrom(begin(initial, handlers));
}

export function handlerFor<W>(
  { onTick, onKey, onPad, onRelease, onMouse }: AnyHandlers<W>,
  event: WorldEvent,
): ((world: W) => Later<W | Stop<W>>) | undefined {
  switch (event.kind) {
    case "tick":
      return onTick;
    case "key": {
      const onPress = onPad && isPadKey(event.key) ? onPad : onKey;
      return onPress && ((world) => onPress(world, event.key));
    }
    case "release":
      return onRelease && ((world) => onRelease(world, event.key));
    case "mouse":
      return onMouse && ((world) => onMouse(world, event.x, event.y, event.action));
  }
}

/** The state that a handler's answer stands for, once it is checked and tested for the end. */
function settle<W>(
  answer: W | Stop<W>,
  ticks: number,
  { checkWith, stopWhen }: AnyHandlers<W>,
): Later<State<W>> {
  const stopped = answer instanceof Stop;
  const world = stopped ? answer.world : answer;
  return andThen(checkWith ? checkWith(world) : true, (passed) => {
    if (!passed) throw new TypeError(`bigBang: this world fails checkWith: ${inspect(world)}`);
    return andThen(stopped || (stopWhen?.(world) ?? false), (over) => ({ world, ticks, over }));
  });
}

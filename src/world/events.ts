/** What can happen to a world, under 2htdp/universe's names. */
import { wrongArgument } from "./argument.ts";
import { inspect } from "./inspect.ts";

const MOUSE_ACTIONS = ["button-down", "button-up", "drag", "move", "enter", "leave"] as const;

export type MouseAction = (typeof MOUSE_ACTIONS)[number];

/** A key is one character, such as "a", " " or "\r", or a name, such as "left" or "escape". */
export type Key = string;

export type WorldEvent =
  | { readonly kind: "tick" }
  | { readonly kind: "key" | "release"; readonly key: Key }
  | {
      readonly kind: "mouse";
      readonly x: number;
      readonly y: number;
      readonly action: MouseAction;
    };

/** One tick of the clock. */
export const tick: WorldEvent = { kind: "tick" };

/** `count` ticks in a row. */
export function ticks(count: number): WorldEvent[] {
  if (!Number.isSafeInteger(count) || count < 0) {
    throw wrongArgument("ticks", "count", "a whole number", count);
  }
  return Array.from({ length: count }, () => tick);
}

/** The event of `key` going down. */
export function keyPress(key: Key): WorldEvent {
  checkKey("keyPress", key);
  return { kind: "key", key };
}

/** The event of `key` coming up. */
export function keyRelease(key: Key): WorldEvent {
  checkKey("keyRelease", key);
  return { kind: "release", key };
}

/** The event of the mouse doing `action` at (`x`, `y`). */
export function mouse(x: number, y: number, action: MouseAction): WorldEvent {
  return { kind: "mouse", x, y, action };
}

const KEY_NAME = new RegExp(
  "^(left|right|up|down|start|cancel|clear|r?shift|r?control|menu|pause|capital|prior|next|end" +
    "|home|escape|select|print|execute|snapshot|insert|help|numpad[0-9]|numpad-enter|multiply" +
    "|add|separator|subtract|decimal|divide|f[1-9]|f1[0-9]|f2[0-4]|numlock|scroll" +
    "|wheel-(up|down|left|right))$",
);

const PAD_KEYS: readonly Key[] = "up|down|left|right|w|s|a|d| |shift|rshift".split("|");

/** Whether `value` is one character or the name of a key. */
export function isKey(value: unknown): value is Key {
  return typeof value === "string" && (/^.$/su.test(value) || KEY_NAME.test(value));
}

function checkKey(who: string, key: Key): void {
  if (!isKey(key)) throw wrongArgument(who, "key", 'one character or a name such as "left"', key);
}

/** Whether `value` is a key of the game pad: an arrow, w, a, s, d, space or a shift. */
export function isPadKey(value: unknown): boolean {
  return PAD_KEYS.includes(value as Key);
}

/** Whether `value` names something that a mouse does. */
export function isMouseAction(value: unknown): value is MouseAction {
  return MOUSE_ACTIONS.includes(value as MouseAction);
}

/** Each of `events` in turn, with an error from `who` at the first that is not one. */
export function checkedEvents(who: string, events: Iterable<WorldEvent>): Generator<WorldEvent> {
  if (typeof events?.[Symbol.iterator] !== "function") {
    throw wrongArgument(who, "events", "an array or another iterable", events);
  }
  return eachChecked(who, events);
}

function* eachChecked(who: string, events: Iterable<WorldEvent>): Generator<WorldEvent> {
  for (const event of events) {
    if (!isWorldEvent(event)) {
      throw new TypeError(`${who}: expected an event, but got ${inspect(event)}`);
    }
    yield event;
  }
}

/** Whether `value`, which may come from a file or another process, is a well-formed event. */
export function isWorldEvent(value: unknown): value is WorldEvent {
  const { kind, key, x, y, action } = Object(value);
  if (kind === "key" || kind === "release") return isKey(key);
  if (kind === "mouse") return [x, y].every(Number.isSafeInteger) && isMouseAction(action);
  return kind === "tick";
}

/** When `event` happens, in words, if it comes after so many `ticks`. */
export function momentOf(event: WorldEvent, ticks: number): string {
  if (event.kind === "tick") return `on tick ${ticks + 1}`;
  if (event.kind === "mouse") return `on the mouse event "${event.action}", after tick ${ticks}`;
  const action = event.kind === "key" ? "pressing" : "releasing";
  return `on ${action} ${JSON.stringify(event.key)}, after tick ${ticks}`;
}

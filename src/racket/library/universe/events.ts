/** Recognizing and comparing key, mouse and pad events. */
import { isKey, isMouseAction, isPadKey } from "../../../world/events.ts";
import { anything, type Contract } from "../../values/contract.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { type Export, primitive } from "../declare.ts";
import { expecting } from "../teachpack.ts";
import { UNIVERSE } from "./contracts.ts";

function textOf(value: Value): string | undefined {
  return value instanceof Str ? value.text : undefined;
}

function event(noun: string, isEvent: (text: unknown) => boolean): Contract<string | undefined> {
  return expecting(noun, (value) => isEvent(textOf(value)), textOf);
}

const key = event("KEY-EVTS", isKey);
const mouseAction = event("MouseEvent", isMouseAction);

export const events = (): Export[] => [
  primitive({
    name: "key-event?",
    in: UNIVERSE,
    doc: "Whether the value is a string of one character or the name of a key.",
    example: ['(key-event? "left")', "#true"],
    params: [anything],
    run: key.accepts,
  }),
  primitive({
    name: "key=?",
    in: UNIVERSE,
    doc: "Whether two key events are the same.",
    example: ['(key=? "left" " ")', "#false"],
    params: [key, key],
    run: (a, b) => a === b,
  }),
  primitive({
    name: "mouse-event?",
    in: UNIVERSE,
    doc: 'Whether the value is "button-down", "button-up", "drag", "move", "enter" or "leave".',
    example: ['(mouse-event? "click")', "#false"],
    params: [anything],
    run: mouseAction.accepts,
  }),
  primitive({
    name: "mouse=?",
    in: UNIVERSE,
    doc: "Whether two mouse events are the same.",
    example: ['(mouse=? "drag" "drag")', "#true"],
    params: [mouseAction, mouseAction],
    run: (a, b) => a === b,
  }),
  primitive({
    name: "pad-event?",
    in: UNIVERSE,
    doc: "Whether the value is a key of the game pad: an arrow, w, a, s, d, space or a shift.",
    example: ['(pad-event? "w")', "#true"],
    params: [anything],
    run: (value) => isPadKey(textOf(value)),
  }),
  primitive({
    name: "pad=?",
    in: UNIVERSE,
    doc: "Whether two values are the same key of the game pad.",
    example: ['(pad=? "w" "up")', "#false"],
    params: [anything, anything],
    run: (a, b) => isPadKey(textOf(a)) && textOf(a) === textOf(b),
  }),
];

/** Turns a moment of a world into a test of its handler. */
import type { Run } from "../../../racket/engine/index.ts";
import { Cells } from "../../../racket/runtime/cells.ts";
import type { HandlerNames } from "../../../racket/runtime/host.ts";
import { isLevel } from "../../../racket/syntax/level.ts";
import { showResult, showResultWithPictures } from "../../../racket/values/print/index.ts";
import { Str } from "../../../racket/values/text.ts";
import { Picture, type Value } from "../../../racket/values/value.ts";
import { isPadKey, type WorldEvent } from "../../../world/events.ts";
import { type AnyHandlers, Stop } from "../../../world/handlers.ts";
import { handlerFor } from "../../../world/step.ts";

export interface Play {
  readonly handlers: AnyHandlers<Value>;
  readonly names: HandlerNames;
}

/** A world, and something that happens to it. */
export interface Moment {
  readonly world: Value;
  readonly event: WorldEvent;
}

export type MomentTest = { readonly code: string } | { readonly refusal: string };

const COLUMNS = 76;

export async function testOfMoment(moment: Play & Moment, run: Run): Promise<MomentTest> {
  const { handlers, names, world, event } = moment;
  if (handlers.mutates) {
    return {
      refusal: "This program changes data in place, so a world alone does not say what comes next.",
    };
  }
  const [clause, ...args] = callFor(event, names);
  const name = names.get(clause);
  if (name === undefined || !run.defines(name)) {
    return {
      refusal: `A test needs the ${clause} handler to be defined by name at the top level.`,
    };
  }
  const { random } = run.machine;
  const { state } = random;
  try {
    const next = (await handlerFor(handlers, event)?.(world)) as Value | Stop<Value>;
    const isRandom = JSON.stringify(random.state) !== JSON.stringify(state);
    if (next instanceof Stop) return { refusal: "Here the handler ends the world with stop-with." };
    return written(run, name, [world, ...args], next, isRandom);
  } catch (error) {
    return { refusal: `The handler fails on this world: ${(error as Error).message}` };
  } finally {
    random.state = state;
  }
}

/** The clause whose handler takes `event`, and the arguments that follow the world. */
function callFor(event: WorldEvent, names: HandlerNames): [clause: string, ...args: Value[]] {
  switch (event.kind) {
    case "tick":
      return ["on-tick"];
    case "mouse":
      return ["on-mouse", event.x, event.y, new Str(event.action)];
    case "release":
      return ["on-release", new Str(event.key)];
    case "key":
      return [names.has("on-pad") && isPadKey(event.key) ? "on-pad" : "on-key", new Str(event.key)];
  }
}

function written(
  run: Run,
  name: string,
  args: Value[],
  next: Value,
  isRandom: boolean,
): MomentTest {
  const texts = [...args, next].map((value) => expressionFor(value, run));
  if (texts.some((text) => /#<|\(lambda \(a1/.test(text.replace(/"(\\.|[^"\\])*"/g, "")))) {
    return {
      refusal:
        "This world holds something that cannot be written down, such as a function, or an image that no constant names.",
    };
  }
  const check =
    isLevel(run.program.language) || !run.defines("check-equal?") ? "check-expect" : "check-equal?";
  if (!run.defines(check)) return { refusal: "Add (require rackunit) to the program first." };
  const caller = showResult(Symbol.for(name), { kind: "racket" }).slice("'".length);
  const [actual, expected] = [`(${caller} ${texts.slice(0, -1).join(" ")})`, texts.at(-1)];
  const isShort = `(${check} ${actual} ${expected})`.length <= COLUMNS;
  const gap = isShort ? " " : "\n";
  const warning = isRandom
    ? ";; This call draws random numbers, so another run may give another world.\n"
    : "";
  return { code: `${warning}(${check}${gap}${actual}${gap}${expected})` };
}

/** `value` in constructors, whatever the program's own settings for printing. */
function expressionFor(value: Value, run: Run): string {
  const { style } = run.program;
  const plain =
    style.kind === "teaching"
      ? ({ ...style, notation: "constructor", showSharing: false } as const)
      : style;
  return showResultWithPictures(value, plain, COLUMNS)
    .map((part) => (part instanceof Picture ? (constantFor(part, run) ?? "#<image>") : part))
    .join("");
}

function constantFor(picture: Picture, run: Run): string | undefined {
  const cells = run.machine.state(Cells);
  const definitions = [...run.program.module.scope.definitions()];
  return definitions.find(
    ([, each]) => each.kind === "variable" && cells.of(each).value === picture,
  )?.[0];
}

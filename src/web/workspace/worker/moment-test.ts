/** Turns a moment of a world into a test of its handler. */

import type { HandlerNames } from "../../../racket/engine/host.ts";
import type { Run } from "../../../racket/engine/index.ts";
import { Str, type Value } from "../../../racket/engine/values.ts";
import { isPadKey, type WorldEvent } from "../../../world/events.ts";
import { type AnyHandlers, Stop } from "../../../world/handlers.ts";
import { handlerFor } from "../../../world/step.ts";
import { type MomentTest, TestWriter } from "./test-writer.ts";

export interface Play {
  readonly handlers: AnyHandlers<Value>;
  readonly names: HandlerNames;
}

/** A world, and something that happens to it. */
export interface Moment {
  readonly world: Value;
  readonly event: WorldEvent;
}

/** A handler that draws random numbers is called this often, to see what luck does not change. */
const SAMPLES = 20_000;
const LONGEST_SAMPLING_MS = 1500;

/** `text` is the program as it now is, which the test is to be added to. */
export async function testOfMoment(
  moment: Play & Moment,
  run: Run,
  text: string,
): Promise<MomentTest> {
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
  const call = async (): Promise<Value | Stop<Value>> =>
    (await handlerFor(handlers, event)?.(world)) as Value | Stop<Value>;
  try {
    const results = [await call()];
    const isRandom = JSON.stringify(random.state) !== JSON.stringify(state);
    const deadline = performance.now() + LONGEST_SAMPLING_MS;
    while (isRandom && results.length < SAMPLES && performance.now() < deadline)
      results.push(await call());
    if (results.some((result) => result instanceof Stop))
      return { refusal: "Here the handler ends the world with stop-with." };
    return new TestWriter(run, text).write(name, [world, ...args], results as Value[]);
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

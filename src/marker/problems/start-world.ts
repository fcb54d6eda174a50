/** Starts a program's world, even if the program leaves that to whoever runs it. */
import type { Report, Run } from "../../racket/engine/index.ts";
import { ReadError, readOne, textOf } from "../../racket/engine/text.ts";
import {
  type Definition,
  expanded,
  type Module,
  modulesOf,
  nodesOf,
  type Scope,
  usesIn,
} from "../../racket/engine/tree.ts";
import type { Value } from "../../racket/engine/values.ts";
import { tick } from "../../world/events.ts";
import type { AnyHandlers, Stop } from "../../world/handlers.ts";
import { begin, step } from "../../world/step.ts";
import type { Subject } from "../subject.ts";

/** What to type at the prompt to start the world. It is empty if running the program does. */
export type Start = string;

type Play = (
  initial: Value | Stop<Value>,
  handlers: AnyHandlers<Value>,
  run: Run,
) => Promise<Value>;

export const NO_BIG_BANG = "the program has no big-bang";

/** What the student and the staff are told when `findStart` finds nothing. */
export const NO_START = {
  message: "no world could be started; end the file with a call that starts the game",
  flag: "no way to start its big-bang was found",
} as const;

const MOST_STARTERS = 5;
const MOST_GUESSES = 200;
/** Names of first worlds, the likeliest first. `world0` is as often an example for tests. */
const LIKELY_FIRST_WORLDS = [/init|start|begin/i, /first|new|(^|\D)0$/i];

export function hasBigBang({ program }: Subject): boolean {
  const uses = modulesOf(program.module).flatMap(usesIn);
  return uses.some(({ name }) => name === "big-bang");
}

/** Runs the program with `play` as its screen, and then `start`. Only the first world is played. */
export async function runWorld(subject: Subject, start: Start, play: Play): Promise<Report> {
  const run: Run = subject.newRun(async (initial, handlers) => {
    await play(initial, handlers, run);
    // Whatever follows a world, such as the program's own tests, is no part of playing it.
    run.interrupt();
    return false;
  });
  const loaded = await (start === "" && hasMain(subject) ? run.start(["main"]) : run.load());
  if (start === "" || loaded.error) return loaded;
  const { value } = await run.interactions(start).next();
  return value as Report;
}

function hasMain({ program }: Subject): boolean {
  return program.module.scope.context.submodules.has("main");
}

/**
 * How to start the world. If the program does not, this tries the calls that its comments show, then
 * its constants as the argument of a function that leads to `big-bang`. A world that draws and survives
 * a tick is best; failing that, one that only draws, whose crash is then the program's own.
 */
export async function findStart(subject: Subject): Promise<Start | undefined> {
  if ((await progressOf(subject, "")) > Progress.none) return "";
  let fallback: Start | undefined;
  for (const guess of guessesFor(subject).slice(0, MOST_GUESSES)) {
    const progress = await progressOf(subject, guess.start);
    // Stop at a guess that works, or that runs away, since each further guess would be as slow.
    if (progress >= Progress.ticked) return guess.start;
    if (progress >= (guess.isSure ? Progress.begun : Progress.drawn)) fallback ??= guess.start;
  }
  return fallback;
}

const Progress = { none: 0, begun: 1, drawn: 2, ticked: 3, runaway: 4 } as const;

async function progressOf(subject: Subject, start: Start): Promise<number> {
  let progress: number = Progress.none;
  const { status } = await runWorld(subject, start, async (initial, handlers) => {
    progress = Progress.begun;
    const first = await begin(initial, handlers);
    if (first.over) return first.world;
    await handlers.toDraw(first.world);
    progress = Progress.drawn;
    const second = await step(first, tick, handlers);
    if (!second.over) progress = Progress.ticked;
    return second.world;
  });
  return status === "timeout" && progress > Progress.none ? Progress.runaway : progress;
}

function guessesFor({ program }: Subject): { start: Start; isSure: boolean }[] {
  const { statements, scope } = program.module;
  const definitions = statements.filter((each): each is Definition => each.kind === "define");
  const constants = definitions
    .filter(({ value }) => expanded(value).kind !== "lambda")
    .map(({ variable }) => textOf(variable.span));
  const likely = LIKELY_FIRST_WORLDS.flatMap((pattern) =>
    constants.filter((name) => pattern.test(name)).sort((one, other) => one.length - other.length),
  );
  const args = [...new Set([...likely, ...constants, "1/28", "0"])];
  return startersAmong(definitions, scope).flatMap((definition) => {
    const value = expanded(definition.value);
    if (value.kind !== "lambda") return [];
    const name = textOf(definition.variable.span);
    const shown = value.params.length === 0 ? [`(${name})`] : callsShown(name, program);
    const guessed = value.params.length === 1 ? args.map((arg) => `(${name} ${arg})`) : [];
    return [
      ...shown.map((start) => ({ start, isSure: true })),
      ...guessed.map((start) => ({ start, isSure: false })),
    ];
  });
}

/** The definitions that have `big-bang` or lead to one that does, outermost first. */
function startersAmong(definitions: readonly Definition[], scope: Scope): Definition[] {
  const alone = (definition: Definition): Module => ({ scope, statements: [definition] });
  const starters = new Set(
    definitions.filter((each) => usesIn(alone(each)).some(({ name }) => name === "big-bang")),
  );
  for (const { variable } of starters) {
    for (const definition of definitions) {
      const mentions = nodesOf(alone(definition)).some(
        (node) => node.kind === "reference" && node.target === variable,
      );
      if (mentions && starters.size < MOST_STARTERS) starters.add(definition);
    }
  }
  return [...starters].reverse();
}

/** The calls of `name` anywhere in the text, such as in "; start the game with (main G0)". */
function callsShown(name: string, { source, reading }: Subject["program"]): Start[] {
  const calls: Start[] = [];
  const opening = `(${name} `;
  for (
    let at = source.text.indexOf(opening);
    at !== -1 && calls.length < MOST_GUESSES;
    at = source.text.indexOf(opening, at + 1)
  ) {
    const text = source.text.slice(at, at + 1000).replace(/^\s*;+/gm, "");
    try {
      const call = readOne({ name: "comment", text }, reading);
      if (call) calls.push(textOf(call.span));
    } catch (thrown) {
      if (!(thrown instanceof ReadError)) throw thrown;
    }
  }
  return calls;
}

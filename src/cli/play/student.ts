/** `posn play simon --text FILE`: a student's immutable Simon behind the text interface. */
import { quietHost } from "../../node/host.ts";
import { type Color, type Ending, isColor } from "../../programs/simon/index.ts";
import { FileError } from "../../racket/engine/host.ts";
import { type Diagnostic, Loader, Run, reportOfRefusal } from "../../racket/engine/index.ts";
import { isLevel } from "../../racket/engine/levels.ts";
import {
  isList,
  itemsOf,
  Problem,
  Procedure,
  symbolNamed,
  type Value,
} from "../../racket/engine/values.ts";
import { quietLimitsOf } from "../limits.ts";
import type { ProgramOptions } from "../options.ts";
import { failWith } from "../terminal/diagnostics.ts";
import { unreadable } from "../terminal/unreadable.ts";
import { playSimonText, type TextGame, type TextPress } from "./simon-text.ts";

const START = "simple-simon";
const START_RULE = "(simple-simon n) must produce (list seq press-fn), where seq holds n colors.";
const PRESS_RULE =
  "A press function must produce another press function, (list 'win score) or (list 'lose score).";

/** The file has an error, or does not keep to the interface. */
class Breach {
  constructor(readonly diagnostic: Diagnostic) {}
}

export async function playStudentSimon(file: string, options: ProgramOptions): Promise<void> {
  try {
    const run = await started(file, options);
    const simpleSimon = await startFunction(file, run);
    await playSimonText((size) => newGame(run, simpleSimon, size));
  } catch (thrown) {
    if (thrown instanceof FileError) throw unreadable(file, thrown);
    if (!(thrown instanceof Breach || thrown instanceof Problem)) throw thrown;
    const error = thrown instanceof Breach ? thrown.diagnostic : reportOfRefusal(thrown).error;
    failWith(error as Diagnostic);
  }
}

/** What the program prints is not shown, since it could give the colors away. */
async function started(file: string, options: ProgramOptions): Promise<Run> {
  const host = quietHost();
  const loader = new Loader(host.files, { language: options.lang });
  const settings = { host, limits: quietLimitsOf(options), seed: options.seed };
  const run = new Run(loader, loader.openModule(file), settings);
  const { error } = await run.start();
  if (error) throw new Breach(error);
  return run;
}

async function startFunction(file: string, run: Run): Promise<Procedure> {
  const { module, language } = run.program;
  const isPrivate =
    module.scope.definitions().has(START) && !module.scope.context.exports.has(START);
  if (isPrivate && !isLevel(language)) {
    const hint = `Add (provide ${START}).`;
    throw new Breach({ message: `${file} defines ${START}, but does not provide it`, hint });
  }
  run.requireSelf();
  const simpleSimon = await run.valueNamed(START);
  if (simpleSimon instanceof Procedure) return simpleSimon;
  throw new Breach({ message: `${file} provides no function ${START}`, hint: START_RULE });
}

async function newGame(run: Run, simpleSimon: Procedure, size: number): Promise<TextGame> {
  const game = await call(run, simpleSimon, size, START_RULE);
  const [sequence = false, press, ...more] = partsOf(game);
  const colors = partsOf(sequence).map(nameOf);
  const isSequence = colors.length === size && colors.every(isColor);
  if (isSequence && press instanceof Procedure && more.length === 0) {
    return [colors, pressOf(run, press)];
  }
  const hint = isColor(nameOf(sequence))
    ? `This looks like the Simon that uses mutation. In the immutable one, ${START_RULE}`
    : `${START_RULE} The colors are 'red, 'blue, 'green and 'yellow.`;
  throw new Breach({
    message: `(${START} ${size}) produced ${run.machine.voice.brief(game)}`,
    hint,
  });
}

function pressOf(run: Run, press: Procedure): TextPress {
  return async (color: Color): Promise<TextPress | Ending> => {
    const answer = await call(
      run,
      press,
      symbolNamed(color),
      "A press function consumes one color.",
    );
    if (answer instanceof Procedure) return pressOf(run, answer);
    const [first = false, score, ...more] = partsOf(answer);
    const result = nameOf(first);
    if ((result === "win" || result === "lose") && typeof score === "number" && more.length === 0) {
      return [result, score];
    }
    const message = `pressing '${color} produced ${run.machine.voice.brief(answer)}`;
    throw new Breach({ message, hint: PRESS_RULE });
  };
}

/** An error that has no place in the file comes from the call itself, which `rule` explains. */
async function call(run: Run, f: Procedure, argument: Value, rule: string): Promise<Value> {
  const { value, report } = await run.call(f, [argument]);
  if (value !== undefined) return value;
  const { error = { message: "the program called exit" } } = report;
  throw new Breach(error.span ? error : { ...error, hint: error.hint ?? rule });
}

function partsOf(value: Value): Value[] {
  return isList(value) ? itemsOf(value) : [];
}

function nameOf(value: Value): string | undefined {
  return typeof value === "symbol" ? value.description : undefined;
}

/** Turns the clauses of a `big-bang` into `posn/world`'s handlers, and plays them on the host's screen. */
import { type Image, imageHeight, imageWidth } from "../../../image/index.ts";
import { type AnyHandlers, MAX_SCREEN_SIDE, Stop } from "../../../world/handlers.ts";
import { andThen, type Later } from "../../../world/later.ts";
import type { HandlerNames } from "../../runtime/host.ts";
import type { Machine } from "../../runtime/machine.ts";
import { type Real, toDouble } from "../../values/numbers/index.ts";
import { translated } from "../../values/picture-errors.ts";
import { failure, type Halt, Problem, RacketError, unsupported } from "../../values/problem.ts";
import { Procedure, type Result } from "../../values/procedure.ts";
import { Str } from "../../values/text.ts";
import { Picture, type Value } from "../../values/value.ts";
import { RunningCode } from "./running-code.ts";
import { PACKAGE, STOP } from "./structures.ts";

/** The checked parts of each clause, by its keyword. */
export type Clauses = ReadonlyMap<string, readonly Value[]>;

const MIN_PAD_WIDTH = 300;
const INSPECTOR_COLUMNS = 64;
const INSPECTOR_LENGTH = 50_000;

/** Waits for the last world. On a host with no screen, as under `posn test`, that is `initial`. */
export function play(machine: Machine, initial: Value, clauses: Clauses): Result {
  const code = machine.state(RunningCode);
  const playWorld = code.playWorld ?? machine.host.playWorld;
  if (playWorld === undefined) return new WorldProgram(machine, clauses).unplayed(initial);
  if (clauses.has("register")) throw unsupported("register");
  code.clauses = [...clauses.values()];
  const program = new WorldProgram(machine, clauses);
  return machine.wait(async () => {
    const closing = new AbortController();
    machine.endWait = () => closing.abort();
    try {
      const first = await program.firstWorld(initial);
      const last = await playWorld(first, program.handlers(), closing.signal, program.names());
      machine.haltIfInterrupted();
      return last;
    } catch (error) {
      if (error instanceof Error && error.cause instanceof Problem) throw error.cause;
      throw translated("big-bang", error);
    } finally {
      machine.endWait = undefined;
    }
  });
}

class WorldProgram {
  /** The `big-bang` itself, which is to blame when a handler gives the wrong sort of answer. */
  private readonly site: number;
  private source = "the initial expression evaluated to";
  private hasDrawn = false;

  constructor(
    private readonly machine: Machine,
    private readonly clauses: Clauses,
  ) {
    this.site = machine.site;
  }

  /** `initial`, once it and the window's size have passed the checks that come before any drawing. */
  unplayed(initial: Value): Result {
    const { machine } = this;
    this.checkWindow();
    const test = this.procedure("check-with");
    if (!test) return initial;
    return machine.after(machine.call1(test, initial), (answer) => {
      machine.site = this.site;
      this.checkAnswer(test, initial, answer);
      return initial;
    });
  }

  /** `initial`, once `display-mode` has told it the size of the window. */
  async firstWorld(initial: Value): Promise<Value | Stop<Value>> {
    const { width, height } = this.size();
    this.checkWindow();
    const resize = this.procedure("display-mode", 1);
    if (!resize) return worldOf(initial);
    const first = await this.drawer("on-draw", 0)?.(initial);
    const size = [width ?? imageWidth(first as Image), height ?? imageHeight(first as Image)];
    return worldOf(await this.call(resize, [initial, ...size], (world) => world));
  }

  handlers(): AnyHandlers<Value> {
    const { machine } = this;
    const [name] = this.clauses.get("name") ?? [];
    const [closeOnStop] = this.clauses.get("close-on-stop") ?? [];
    const [showState = false] = this.clauses.get("state") ?? [];
    return {
      ...this.size(),
      toDraw: this.drawer("on-draw", 0) as (world: Value) => Later<Image>,
      onTick: this.stepper("on-tick"),
      tickRate: this.number("on-tick", 1),
      tickLimit: this.number("on-tick", 2),
      onKey: this.stepper("on-key"),
      onRelease: this.stepper("on-release"),
      onPad: this.stepper("on-pad"),
      onMouse: this.stepper("on-mouse"),
      stopWhen: this.stopTest(),
      lastPicture: this.drawer("stop-when", 1),
      checkWith: this.worldTest(),
      name: name === undefined ? undefined : machine.voice.display(name),
      closeOnStop: typeof closeOnStop === "boolean" ? closeOnStop : this.number("close-on-stop", 0),
      showState: showState !== false,
      inspect: (world) => this.inspect(world),
      random: machine.random,
      mutates: machine.state(RunningCode).mutates(),
    };
  }

  names(): HandlerNames {
    const names = new Map<string, string | undefined>();
    for (const [keyword, [first]] of this.clauses) {
      if (first instanceof Procedure) names.set(keyword, first.signature.name);
    }
    return names;
  }

  private size(): { width?: number; height?: number } {
    return { width: this.number("on-draw", 1), height: this.number("on-draw", 2) };
  }

  private checkWindow(): void {
    const { width, height } = this.size();
    if (width !== undefined && height !== undefined)
      checkSize("your to-draw clause", width, height);
  }

  private number(keyword: string, position: number): number | undefined {
    const part = this.clauses.get(keyword)?.[position];
    return part === undefined ? undefined : toDouble(part as Real);
  }

  private procedure(keyword: string, position = 0): Procedure | undefined {
    return this.clauses.get(keyword)?.[position] as Procedure | undefined;
  }

  private stepper(
    keyword: string,
  ): ((world: Value, ...parts: (string | number)[]) => Later<Value | Stop<Value>>) | undefined {
    const step = this.procedure(keyword);
    if (!step) return undefined;
    return (world, ...parts) => {
      this.source = `${nameOf(step)} returned`;
      const args = parts.map((part) => (typeof part === "string" ? new Str(part) : part));
      return this.call(step, [world, ...args], worldOf);
    };
  }

  private drawer(keyword: string, position: number): ((world: Value) => Later<Image>) | undefined {
    const draw = this.procedure(keyword, position);
    return draw && ((world) => this.call(draw, [world], (scene) => this.imageOf(scene, draw)));
  }

  private imageOf(scene: Value, draw: Procedure): Image {
    if (!(scene instanceof Picture)) {
      throw failure`${nameOf(draw)}: is expected to return a scene, but it returned ${scene}`;
    }
    if (this.hasDrawn) return scene.image;
    this.hasDrawn = true;
    // Racket's window is a pixel larger than its first picture, and its limits count that pixel.
    const { width = imageWidth(scene.image) + 1, height = imageHeight(scene.image) + 1 } =
      this.size();
    checkSize(nameOf(draw), width, height);
    if (this.clauses.has("on-pad") && width < MIN_PAD_WIDTH) {
      throw failure`big-bang: a game pad requires a scene whose width is greater or equal to ${MIN_PAD_WIDTH}, given ${scene}`;
    }
    return scene.image;
  }

  private stopTest(): AnyHandlers<Value>["stopWhen"] {
    const test = this.procedure("stop-when");
    if (!test) return undefined;
    return (world) =>
      this.call(test, [world], (answer) => {
        if (typeof answer === "boolean") return answer;
        throw failure`${nameOf(test)}: is expected to return a boolean, but it returned ${answer}`;
      });
  }

  private worldTest(): AnyHandlers<Value>["checkWith"] {
    const test = this.procedure("check-with");
    if (!test) return undefined;
    return (world) => this.call(test, [world], (answer) => this.checkAnswer(test, world, answer));
  }

  private checkAnswer(test: Procedure, world: Value, answer: Value): true {
    if (answer === true) return true;
    const name = nameOf(test);
    if (answer !== false) {
      throw failure`check-with: the test function ${name} is expected to return a boolean, but it returned ${answer}`;
    }
    const short = name.includes("check-with") ? "handler" : name;
    throw failure`check-with: ${this.source} ${world}, which fails to pass check-with's ${short} test`;
  }

  private inspect(world: Value): string {
    const text = this.machine.voice.pretty(world, "print", INSPECTOR_COLUMNS);
    return text.length > INSPECTOR_LENGTH ? `${text.slice(0, INSPECTOR_LENGTH)}…` : text;
  }

  /** Calls a student's function while the `big-bang` waits, and gives `use` of its answer. */
  private call<T>(f: Procedure, args: readonly Value[], use: (answer: Value) => T): Later<T> {
    const { machine } = this;
    const fail = (thrown: unknown): never => {
      throw this.forScreen(thrown);
    };
    try {
      machine.site = this.site;
      const result = andThen(
        machine.run(() => machine.apply(f, args)),
        use,
      );
      return result instanceof Promise ? result.catch(fail) : result;
    } catch (thrown) {
      return fail(thrown);
    }
  }

  /** A screen shows an `Error`'s message. `play` takes the problem out again. */
  private forScreen(thrown: unknown): unknown {
    if (thrown instanceof RacketError) {
      return new Error(thrown.wording(this.machine.voice), { cause: thrown });
    }
    return thrown instanceof Problem
      ? new Error((thrown as Halt).message, { cause: thrown })
      : thrown;
  }
}

/** With no server to hear it, a package's message goes nowhere. */
function worldOf(answer: Value): Value | Stop<Value> {
  const world = PACKAGE.has(answer) ? answer.field(0) : answer;
  return STOP.has(world) ? new Stop(world.field(0)) : world;
}

function nameOf({ signature }: Procedure): string {
  return signature.name ?? "handler";
}

function checkSize(who: string, width: number, height: number): void {
  if (Math.max(width, height) <= MAX_SCREEN_SIDE) return;
  throw failure`big-bang: cannot render images larger than ${MAX_SCREEN_SIDE} x ${MAX_SCREEN_SIDE} pixels; the dimension demanded by ${who} are ${width} by ${height}`;
}

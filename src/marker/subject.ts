/** A student's program under test, shut in with its own files, a fixed seed and a fixed clock. */

import {
  type Files,
  type Host,
  type Limits,
  MemoryFiles,
  type PlayWorld,
} from "../racket/engine/host.ts";
import {
  type Diagnostic,
  type Loader,
  type Program,
  type Report,
  Run,
  type RunOptions,
} from "../racket/engine/index.ts";
import type { Source } from "../racket/engine/text.ts";
import { modulesOf } from "../racket/engine/tree.ts";
import type { Aliases } from "./assignment/stand-in.ts";
import { findingOf } from "./finding.ts";
import { type Finding, located } from "./marks.ts";

/** The little that marking needs from a host. */
export interface Environment extends Pick<Host, "breathe" | "usesMoreThan" | "processorTime"> {
  /** The most memory that this machine can give a program, whatever the assignment allows. */
  readonly megabytes?: number;
}

export interface Conditions {
  readonly files: Files;
  readonly environment: Environment;
  readonly limits: Limits;
  readonly seed: number;
  /** Takes each reason for a person to look. */
  readonly flags: Set<string>;
}

/** The clock starts at noon on 1 January 2020, and moves on by a second whenever it is read. */
const CLOCK_START = Date.UTC(2020, 0, 1, 12);
const CLOCK_STEP = 1001;

/** A file may do far more than a test as it loads, such as try a function on a large input. */
const LEAST_LOADING_STEPS = 500_000_000;

/** For one run. What it prints is dropped, and what it writes to files is forgotten. */
export function runOptions(
  { files, environment, limits, seed }: Conditions,
  playWorld?: PlayWorld,
): RunOptions {
  let time = CLOCK_START;
  const host: Host = {
    breathe: environment.breathe,
    usesMoreThan: environment.usesMoreThan,
    processorTime: environment.processorTime,
    files: new MemoryFiles(files),
    write: ignore,
    writeError: ignore,
    read: async () => undefined,
    now() {
      time += CLOCK_STEP;
      return time;
    },
    playWorld,
  };
  const loadingLimits = { fuel: Math.max(LEAST_LOADING_STEPS, 2 * limits.fuel) };
  const megabytes = Math.min(limits.megabytes, environment.megabytes ?? limits.megabytes);
  return { host, limits: { ...limits, megabytes }, loadingLimits, seed, show: ignore };
}

export class Subject {
  private readonly sources: ReadonlySet<Source>;

  constructor(
    readonly program: Program,
    readonly loader: Loader,
    readonly conditions: Conditions,
    /** What the program has for the names that tests use, where those were looked for. */
    readonly aliases: Aliases = new Map(),
  ) {
    const statements = modulesOf(program.module).flatMap(({ statements }) => statements);
    this.sources = new Set(statements.map(({ span }) => span.source));
  }

  knownAs(aliases: Aliases, conditions = this.conditions): Subject {
    return new Subject(this.program, this.loader, conditions, aliases);
  }

  /** A fresh instance, not yet started. Playing a world has a test's limits, even while loading. */
  newRun(playWorld?: PlayWorld): Run {
    const play: PlayWorld | undefined =
      playWorld &&
      ((...world) => {
        run.renewBudget();
        return playWorld(...world);
      });
    const run: Run = new Run(this.loader, this.program, runOptions(this.conditions, play));
    return run;
  }

  /** Why the program does not load, if it does not. */
  async loadingFailure(): Promise<Finding | undefined> {
    const report = await this.newRun().load();
    const ending = this.ending(report);
    if (ending && report.status === "out-of-memory") this.flag(located(ending));
    return ending;
  }

  /** `diagnostic`, with its place only if that is in the student's own text. */
  finding(diagnostic: Diagnostic): Finding {
    const isOwn = diagnostic.span !== undefined && this.sources.has(diagnostic.span.source);
    return findingOf(isOwn ? diagnostic : { ...diagnostic, span: undefined });
  }

  /** What ended a run early, if anything did. */
  ending({
    status,
    error,
    exited,
  }: Pick<Report, "status" | "error" | "exited">): Finding | undefined {
    if (exited) return { message: "the program called exit" };
    if (error === undefined) return undefined;
    const finding = this.finding(error);
    // Running out of steps means an endless loop. Running out of time may only mean a slow computer.
    const isTimedOut = status === "timeout" && error.steps !== this.conditions.limits.fuel;
    if (status === "unsupported" || isTimedOut) this.flag(located(finding));
    const { limits, environment } = this.conditions;
    if (
      status === "out-of-memory" &&
      (environment.megabytes ?? limits.megabytes) < limits.megabytes
    )
      this.flag(
        `${located(finding)}; this machine cannot give it the ${limits.megabytes} MB allowed`,
      );
    return finding;
  }

  flag(reason: string): void {
    this.conditions.flags.add(reason);
  }
}

function ignore(): void {}

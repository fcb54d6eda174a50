/** Someone's tests, run against versions of the program that they test. */
import type { Diagnostic, Report, Run } from "../racket/engine/index.ts";
import type { Statement } from "../racket/engine/tree.ts";
import type { Change } from "./changes.ts";
import { isDeclaration, type Script, type Setting } from "./script.ts";
import { SLOWDOWN } from "./witness.ts";

/** What the tests run against. */
export interface Version {
  /** A change to the tests' own script. */
  readonly change?: Change;
  /** Defines what the script takes from another program. */
  readonly prepare?: (run: Run) => Promise<Report>;
}

/** A test that fails on a correct program. Its failing on a buggy one therefore proves nothing. */
export interface Misfire {
  readonly test: Statement;
  readonly failure: Diagnostic;
  /** Set if the test could not be run to its end. */
  readonly ending?: Report;
}

const LEAST_FUEL = 10_000;

export class Suite {
  /** By the test that each concerns. */
  readonly misfires = new Map<string, Misfire>();
  /** How many tests passed on the last right version. */
  count = 0;
  private plan: readonly Statement[];
  private readonly needs: ReadonlyMap<Statement, ReadonlySet<Statement>>;
  /** The tests of which some part passes on every right version. */
  private readonly sound: Set<Statement>;

  constructor(
    private readonly script: Script,
    private readonly tests: readonly Statement[],
    private readonly setting: Setting,
  ) {
    this.plan = script.planFor(tests);
    this.needs = new Map(this.plan.map((each) => [each, script.needs([each])]));
    this.sound = new Set(tests);
  }

  /** Runs the tests on a `right` version, and sets aside whatever goes wrong there. */
  async vet(right: Version): Promise<void> {
    const endings = new Map<Statement, Report>();
    const { run, refusal } = await this.start(this.plan, right);
    this.count = 0;
    for (const step of this.plan.filter((each) => !isDeclaration(each))) {
      const needed = this.needs.get(step);
      const blocker = refusal ?? [...endings].find(([broken]) => needed?.has(broken))?.[1];
      const report = blocker ?? (await this.script.perform(run, [step]));
      if (hasEnded(report)) endings.set(step, report);
      if (this.tests.includes(step)) this.note(step, report);
    }
    this.plan = this.plan.filter((each) => !endings.has(each));
    // With mutation, dropping a statement can change how the others behave, so check them again.
    if (endings.size > 0) await this.vet(right);
  }

  private note(test: Statement, report: Report): void {
    const { error = { message: "the program called exit" }, failures, tests } = report;
    if (hasEnded(report)) {
      this.misfires.set(`${test.span.start}`, { test, failure: error, ending: report });
    } else {
      for (const failure of failures) this.misfires.set(keyOf(test, failure), { test, failure });
      this.count += tests - failures.length;
    }
    if (hasEnded(report) || tests === failures.length) this.sound.delete(test);
  }

  /** How much fuel a test gets on a changed version of `right`, before it counts as an endless loop. */
  async patience(right: Version): Promise<number> {
    const most = this.setting().limits?.fuel ?? Number.POSITIVE_INFINITY;
    let fuel = LEAST_FUEL;
    while (fuel < most && (await this.firstFault(this.plan, right, fuel))?.steps) fuel *= 10;
    return SLOWDOWN * fuel;
  }

  /** Does a test that passes on the right versions fail on this one? */
  async catches(version: Version, fuel?: number): Promise<boolean> {
    const { change } = version;
    const isAffected = (test: Statement): boolean =>
      change === undefined || this.needs.get(test)?.has(change.original) === true;
    const tests = [...this.sound].filter(isAffected);
    if (tests.length === 0 && !this.script.hasState) return false;
    const needed = this.script.needs(tests);
    const plan = this.script.hasState ? this.plan : this.plan.filter((each) => needed.has(each));
    return this.sound.size > 0 && (await this.firstFault(plan, version, fuel)) !== undefined;
  }

  private async firstFault(
    plan: readonly Statement[],
    version: Version,
    fuel?: number,
  ): Promise<Diagnostic | undefined> {
    const { run, refusal } = await this.start(plan, version, fuel);
    if (refusal) return refusal.error;
    for (const step of plan.filter((each) => !isDeclaration(each))) {
      const report = await this.script.perform(run, [step], version.change);
      if (this.tests.includes(step) && !this.sound.has(step)) continue;
      const fault =
        report.error ?? report.failures.find((each) => !this.misfires.has(keyOf(step, each)));
      if (fault) return fault;
    }
    return undefined;
  }

  /** An instance that has the functions and structures of `plan`, unless there is a `refusal`. */
  private async start(
    plan: readonly Statement[],
    { change, prepare }: Version,
    fuel?: number,
  ): Promise<{ run: Run; refusal?: Report }> {
    const run = this.script.newRun(this.setting(), fuel);
    const prepared = await prepare?.(run);
    const report = prepared?.error
      ? prepared
      : await this.script.perform(run, plan.filter(isDeclaration), change);
    return { run, refusal: report.error && report };
  }
}

function hasEnded({ error, exited }: Report): boolean {
  return error !== undefined || exited === true;
}

/** Which test of `statement` failed: a test case is known by its name, and a check by its place. */
function keyOf(statement: Statement, { message, span }: Diagnostic): string {
  return `${statement.span.start} ${/".*"/.exec(message)?.[0] ?? span?.start}`;
}

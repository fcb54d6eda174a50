/**
 * Finds what a student calls each name that the tests use. Only the assignment's few examples are
 * tried, never its tests, so writing a function many times over gains nothing.
 */
import type { Problem } from "../assignment/index.ts";
import { type Alias, defined } from "../assignment/stand-in.ts";
import type { Subject } from "../subject.ts";
import { Candidates, inEachOrder, isSameName, isSlip } from "./candidates.ts";
import type { Clues } from "./clues.ts";
import { agrees, type Shape, shapesIn } from "./signatures.ts";

type TestsProblem = Problem & { readonly kind: "tests" };

/** What was taken for one name. */
export interface Choice {
  readonly alias: Alias;
  /** The share of the name's examples that it passes. */
  readonly score: number;
  /** Why it may be the wrong thing. */
  readonly doubt?: string;
  /** Others that pass as many examples. */
  readonly rivals: readonly Rival[];
}

export interface Rival {
  readonly alias: Alias;
  /** Whether it is another try at the answer, rather than a helper or some other value. */
  readonly isTry: boolean;
}

export interface Reading {
  readonly choices: ReadonlyMap<string, Choice>;
  /** Names that were not found, though the program may have them. */
  readonly unsure: readonly string[];
}

interface Trial {
  readonly alias: Alias;
  readonly score: number;
  /** Whether the student's signature for it says what the assignment's does. */
  readonly isDeclared: boolean;
}

/** An example is small, and most of the functions that it is tried on are not meant for it. */
const EXAMPLE_STEPS = 100_000;

export async function findNames(
  subject: Subject,
  problem: TestsProblem,
  clues: Clues,
): Promise<Reading> {
  const run = subject.newRun();
  await run.load();
  return new NameFinder(subject, clues, new Candidates(run)).read(problem);
}

export function aliasesOf(choices: Reading["choices"]): Map<string, Alias> {
  return new Map([...choices].map(([name, { alias }]) => [name, alias]));
}

class NameFinder {
  private readonly choices = new Map<string, Choice>();
  private ownShapes: ReadonlyMap<string, Shape> | undefined;

  constructor(
    private readonly subject: Subject,
    private readonly clues: Clues,
    private readonly candidates: Candidates,
  ) {}

  async read({ provides, "may-provide": optional }: TestsProblem): Promise<Reading> {
    for (const name of [...provides, ...optional]) {
      const alias = this.byName(name, provides.includes(name));
      if (alias) this.choices.set(name, { alias, score: 0, rivals: [] });
    }
    // One name's examples may call another name, so names that are not found at first are tried
    // again.
    let unsettled = provides;
    for (let turn = 0; turn < 2; turn++) {
      let isChanged = false;
      for (const name of unsettled) {
        const before = this.choices.get(name)?.alias;
        const choice = await this.choose(name);
        if (choice) this.choices.set(name, choice);
        isChanged ||= choice?.alias.label !== before?.label || choice?.alias.order !== undefined;
      }
      unsettled = isChanged ? unsettled.filter((name) => this.choices.get(name)?.score !== 1) : [];
    }
    const unsure = provides.filter((name) => !this.choices.has(name) && this.mayHide(name));
    return { choices: this.choices, unsure };
  }

  /** The definition with this very name, or with one that is only written differently. */
  private byName(name: string, mayDiffer: boolean): Alias | undefined {
    const target = defined(this.subject.program.module, name);
    // A student who is free to choose may have given this name to another of the functions.
    const mustFit = this.clues.anyName.includes(name) && !this.isValue(name);
    const fits = !mustFit || this.poolFor(name).some((alias) => alias.target === target);
    if (target && fits) return { label: name, target };
    const alike = this.free(name, this.poolFor(name)).filter(({ label }) =>
      isSameName(name, label),
    );
    return mayDiffer && alike.length === 1 ? alike[0] : undefined;
  }

  private async choose(name: string): Promise<Choice | undefined> {
    const named = this.byName(name, true);
    const isFree = this.clues.anyName.includes(name);
    if (named === undefined) return this.search(name, isFree);
    if (!isFree && this.arityOf(name) < 2) return { alias: named, score: 1, rivals: [] };
    const trial = await this.tryEachOrder(name, named);
    if (trial.score === 0 && isFree) {
      const other = await this.search(name, isFree);
      const doubt = `${named.label} is there too, but passes none of the examples`;
      if (other && other.score > 0.5 && other.alias.target !== named.target)
        return { ...other, doubt };
    }
    const isSure = trial.alias.order === undefined || trial.score === 1 || trial.isDeclared;
    return { ...trial, rivals: [], doubt: isSure ? undefined : "it fails some of the examples" };
  }

  /** The best of the program's other definitions, if any is good enough. */
  private async search(name: string, isFree: boolean): Promise<Choice | undefined> {
    const hasExamples = this.clues.examples.has(name);
    const trials: Trial[] = [];
    for (const alias of this.free(name, this.poolFor(name))) {
      if (!hasExamples && !isFree && !isSlip(name, alias.label)) continue;
      trials.push(await this.tryEachOrder(name, alias));
      // For a constant, the first candidate that passes every example will do.
      if (this.isValue(name) && trials.at(-1)?.score === 1) break;
    }
    const isNear = ({ alias }: Trial): boolean => isSlip(name, alias.label);
    const isPlausible = (trial: Trial): boolean => {
      if (isFree) return trial.score > 0 || trial.isDeclared || (!hasExamples && isNear(trial));
      if (isNear(trial)) return !hasExamples || trial.score > 0 || trial.isDeclared;
      return trial.score === 1 || (trial.score > 0.5 && trial.isDeclared);
    };
    const [best, ...others] = trials
      .filter(isPlausible)
      .sort(
        (a, b) =>
          Number(b.score === 1) - Number(a.score === 1) ||
          Number(b.isDeclared) - Number(a.isDeclared) ||
          b.score - a.score ||
          Number(isNear(b)) - Number(isNear(a)) ||
          (this.isValue(name)
            ? 0
            : +this.candidates.isHelper(a.alias) - +this.candidates.isHelper(b.alias)),
      );
    if (best === undefined) return undefined;
    const rivals = others
      .filter(({ score }) => score >= best.score)
      .map(({ alias }) => ({
        alias,
        isTry: !this.isValue(name) && !this.candidates.isHelper(alias),
      }));
    return { ...best, rivals, doubt: this.doubtAbout(name, best, isFree || isNear(best)) };
  }

  private doubtAbout(
    name: string,
    { score, isDeclared }: Trial,
    isAllowed: boolean,
  ): string | undefined {
    if (!isAllowed) return "the assignment asks for that very name";
    if (!this.clues.examples.has(name)) return "there is no example to try it on";
    const isEnough = this.isValue(name) ? score >= 0.75 : score === 1 || (score > 0 && isDeclared);
    return isEnough ? undefined : "it fails some of the examples";
  }

  /** `alias`, with its arguments in the first order that passes the most examples. */
  private async tryEachOrder(name: string, alias: Alias): Promise<Trial> {
    const trials: Trial[] = [];
    for (const each of inEachOrder(alias, this.arityOf(name))) {
      const score = await this.scoreOf(name, each);
      if (score === 1 && each.label === name) return { alias: each, score, isDeclared: false };
      trials.push({ alias: each, score, isDeclared: this.isDeclared(name, each) });
      if (score === 1) break;
    }
    return trials.sort(
      (a, b) => b.score - a.score || Number(b.isDeclared) - Number(a.isDeclared),
    )[0] as Trial;
  }

  private async scoreOf(name: string, alias: Alias): Promise<number> {
    const { conditions } = this.subject;
    const examples = this.clues.examples.get(name) ?? [];
    const limits = { ...conditions.limits, fuel: Math.min(conditions.limits.fuel, EXAMPLE_STEPS) };
    const aliases = aliasesOf(this.choices).set(name, alias);
    const quiet = { ...conditions, limits, flags: new Set<string>() };
    const subject = this.subject.knownAs(aliases, quiet);
    let passed = 0;
    for (const example of examples) if ((await example.run(subject)) === undefined) passed++;
    return passed / Math.max(1, examples.length);
  }

  private isDeclared(name: string, { label, order }: Alias): boolean {
    const wanted = this.clues.shapes.get(name);
    if (wanted?.inputs === undefined) return false;
    this.ownShapes ??= shapesIn(this.subject.program);
    const own = this.ownShapes.get(label);
    return own !== undefined && agrees(own, wanted, order);
  }

  /** Is something left over that could be `name`, in a form that the examples do not foresee? */
  private mayHide(name: string): boolean {
    if (!this.clues.anyName.includes(name)) return false;
    if (this.isValue(name)) return this.choices.size > 0;
    return this.free(name, this.poolFor(name)).some((alias) => !this.candidates.isHelper(alias));
  }

  private poolFor(name: string): Alias[] {
    if (!this.clues.shapes.has(name)) return this.candidates.all();
    return this.isValue(name)
      ? this.candidates.values()
      : this.candidates.functions(this.arityOf(name));
  }

  /** Those of `aliases` that stand for no other name of the assignment's. */
  private free(name: string, aliases: readonly Alias[]): Alias[] {
    const taken = [...this.choices].flatMap(([other, { alias, score, doubt }]) =>
      other === name || (doubt !== undefined && score < 1) ? [] : alias.label,
    );
    const isReserved = (label: string): boolean =>
      this.clues.reserved.some((other) => other !== name && isSameName(other, label));
    return aliases.filter(({ label }) => !taken.includes(label) && !isReserved(label));
  }

  private isValue(name: string): boolean {
    return this.clues.shapes.has(name) && this.clues.shapes.get(name)?.inputs === undefined;
  }

  private arityOf(name: string): number {
    return this.clues.shapes.get(name)?.inputs?.length ?? 0;
  }
}

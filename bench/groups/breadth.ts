/** Each form and primitive of `#lang racket` in a tight loop, and then its common idioms. */
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { quietHost } from "../../src/node/host.ts";
import { Loader } from "../../src/racket/engine/index.ts";
import { allEntries } from "../../src/racket/library/catalog.ts";
import { type Entry, homesOf } from "../../src/racket/syntax/entry.ts";
import { type Expression, walk } from "../../src/racket/syntax/tree.ts";
import { type Span, textOf } from "../../src/racket/values/span.ts";
import { geometricMean, type Table, times } from "../table.ts";
import { type Command, median, posn, timeProcess } from "../timing.ts";

const FOLDER = "bench/programs/breadth";
const EXAMPLES_PER_PROCESS = 60;
const ROWS_SHOWN = Number(process.env.POSN_BENCH_ROWS ?? 12);

/** Examples that use the disk, wait, end the program or do their work while it is compiled. */
const UNTIMED = /file|directory|path|sleep|exit|eval|time|garbage|syntax|module|require|provide/;

/** Racket may be too old for an example, so it tries each file apart. */
const TRY_EACH = `(for ([file (current-command-line-arguments)])
  (with-handlers ([exn:fail? void]) (dynamic-require (string->path file) #f)))`;

interface Result {
  readonly name: string;
  readonly ours: number;
  readonly theirs: number;
}

export function breadth(scratch: string): Table[] {
  copyFileSync(join(FOLDER, "timer.rkt"), join(scratch, "timer.rkt"));
  const waiting = allEntries()
    .filter(isTimed)
    .flatMap((entry, index) => {
      const [file, text] = [`${index}.rkt`, timedModule(entry)];
      if (text) writeFileSync(join(scratch, file), text);
      return text ? { name: entry.name, file } : [];
    });
  const results: Result[] = [];
  while (waiting.length > 0) {
    const batch = waiting.splice(0, EXAMPLES_PER_PROCESS);
    const paths = batch.map(({ file }) => join(scratch, file));
    const theirs = figuresFrom(["racket", "-e", TRY_EACH, "--", ...paths]);
    const timed = batch.filter(({ name }) => theirs.has(name));
    const all = join(scratch, "all.rkt");
    writeFileSync(all, `#lang racket\n(require ${timed.map(({ file }) => `"${file}"`).join(" ")})`);
    results.push(...beside(theirs, all));
  }
  return [tableOf("The example of each form and primitive", results)];
}

export function idioms(): Table[] {
  const file = join(FOLDER, "idioms.rkt");
  return [tableOf("Common idioms", beside(figuresFrom(["racket", file]), file))];
}

function isTimed(entry: Entry): boolean {
  return /^racket(\/|$)/.test(homesOf(entry)[0] ?? "") && !UNTIMED.test(entry.example[0]);
}

/** A module that times the last expression of the example, if it ends in one. */
function timedModule(entry: Entry): string | undefined {
  const text = `(require ${homesOf(entry)[0]})\n${entry.example[0]}`;
  const last = new Loader(quietHost().files).blank(text).module.statements.at(-1);
  if (last?.kind !== "evaluate" || last.span.end !== text.trimEnd().length) return undefined;

  // Racket would work out a call on literals while compiling, so each becomes a variable.
  const literals = literalArguments(last.expression);
  const variables = literals.map(
    (span, at) => `(define arg${at} ${textOf(span)}) (set! arg${at} arg${at})`,
  );
  const whole = literals.reduceRight(
    (code, { start, end }, at) => `${code.slice(0, start)} arg${at} ${code.slice(end)}`,
    text,
  );
  const [before, expression] = [whole.slice(0, last.span.start), whole.slice(last.span.start)];
  const timing = `(timed ${JSON.stringify(entry.name)} ${expression}\n)`;
  return `#lang racket\n(require "timer.rkt") ${before} ${variables.join(" ")} ${timing}`;
}

/** The literals that are written as arguments of primitives, in order. */
function literalArguments(expression: Expression): Span[] {
  const spans = new Map<number, Span>();
  walk(expression, (node) => {
    if (node.kind !== "call" || node.callee.kind !== "reference" || !node.callee.isAuthors) return;
    if (node.callee.target.kind !== "primitive") return;
    for (const { kind, span } of node.args) if (kind === "quoted") spans.set(span.start, span);
  });
  return [...spans.values()].sort((a, b) => a.start - b.start);
}

/** The nanoseconds that each piece of work takes, by its name. */
function figuresFrom(command: Command): Map<string, number> {
  const rows = timeProcess(command).output.matchAll(/^(.+)\t([\d.e-]+)$/gm);
  return new Map(Array.from(rows, ([, name, figure]) => [name as string, Number(figure)]));
}

/** What Racket has timed, beside posn's figures from running `file`. */
function beside(racket: ReadonlyMap<string, number>, file: string): Result[] {
  const figures = figuresFrom(posn("run", file));
  return Array.from(racket, ([name, theirs]) => {
    const ours = figures.get(name);
    if (ours === undefined) throw new Error(`posn did not time ${name}`);
    return { name, ours, theirs };
  });
}

function tableOf(title: string, results: readonly Result[]): Table {
  const ratioOf = ({ ours, theirs }: Result): number => theirs / ours;
  const ratios = results.map(ratioOf);
  const share = (test: (ratio: number) => boolean): string =>
    `${Math.round((100 * ratios.filter(test).length) / ratios.length)}%`;
  const rows = results
    .toSorted((a, b) => ratioOf(a) - ratioOf(b))
    .slice(0, ROWS_SHOWN)
    .map((result) => ({
      Slowest: `\`${result.name}\``,
      "posn, ns": result.ours,
      "Racket, ns": result.theirs,
      Faster: times(ratioOf(result)),
    }));
  const summary =
    `Of ${results.length}, posn is faster at ${share((ratio) => ratio > 1)} and takes over twice Racket's time at ` +
    `${share((ratio) => ratio < 0.5)}. Median ${times(median(ratios))}, geometric mean ${times(geometricMean(ratios))}.`;
  return { title, rows, summary };
}

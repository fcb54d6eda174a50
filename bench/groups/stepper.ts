/** Steps a second, against DrRacket's stepper. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { quietHost } from "../../src/node/host.ts";
import { Loader, type Program } from "../../src/racket/engine/index.ts";
import {
  type NumberedStep,
  openStepping,
  type StepViewer,
} from "../../src/racket/engine/stepping.ts";
import { type Table, times, verdict } from "../table.ts";

const TARGET = 10_000;
const SECONDS = 1;

const PROGRAMS = [
  {
    name: "insertion sort",
    level: "bsl",
    peer: "lang/htdp-beginner",
    text: `
      (define (insert n l)
        (cond [(empty? l) (cons n '())]
              [(<= n (first l)) (cons n l)]
              [else (cons (first l) (insert n (rest l)))]))
      (define (sorted l) (if (empty? l) '() (insert (first l) (sorted (rest l)))))
      (sorted (range 25 0 -1))`,
  },
  {
    name: "search tree",
    level: "bsl+",
    peer: "lang/htdp-beginner-abbr",
    text: `
      (define-struct node [left key right])
      (define (add t n)
        (cond [(false? t) (make-node #false n #false)]
              [(< n (node-key t)) (make-node (add (node-left t) n) (node-key t) (node-right t))]
              [else (make-node (node-left t) (node-key t) (add (node-right t) n))]))
      (define (tree l) (if (empty? l) #false (add (tree (rest l)) (first l))))
      (tree '(1 3 5 7 9 11 13 15 2 6 10 14 4 12 8))`,
  },
  {
    name: "local and lambda",
    level: "isl+",
    peer: "lang/htdp-intermediate-lambda",
    text: `
      (define (fib n)
        (local [(define (before k) (fib (- n k)))]
          (if (< n 2) n ((lambda (a b) (+ a b)) (before 1) (before 2)))))
      (fib 12)`,
  },
];

type Show = (viewer: StepViewer, step: NumberedStep) => unknown;

const WAYS: Readonly<Record<string, Show>> = {
  Taken: () => undefined,
  "As JSON": (viewer, step) => JSON.stringify(viewer.record(step)),
  "Laid out": (viewer, step) => viewer.view(step, 80),
};

/** Steps the program that `open` loads again and again, showing each step. */
async function stepsPerSecond(open: (loader: Loader) => Program, show: Show): Promise<number> {
  const host = quietHost();
  const loader = new Loader(host.files);
  const program = open(loader);
  const options = { host, seed: 1, limits: { seconds: SECONDS } };
  const start = performance.now();
  const usedBefore = process.cpuUsage();
  let steps = 0;
  while (performance.now() - start < SECONDS * 1000) {
    const { stepping, refusal } = await openStepping(loader, () => program, options);
    if (!stepping) throw new Error(refusal.error?.message);
    await stepping.visitAll((step) => {
      show(stepping.viewer, step);
      steps++;
      return undefined;
    });
  }
  const { user, system } = process.cpuUsage(usedBefore);
  return steps / ((user + system) / 1e6);
}

function peerStepsPerSecond(language: string, text: string): number {
  const driver = fileURLToPath(new URL("stepper.rkt", import.meta.url));
  return Number(execFileSync("racket", [driver, language], { input: text, encoding: "utf8" }));
}

export async function stepper(): Promise<Table[]> {
  const rows = [];
  for (const { name, level, peer, text } of PROGRAMS) {
    const open = (loader: Loader): Program => loader.parse(name, text, undefined, level);
    const rates: Record<string, number> = {};
    for (const [way, show] of Object.entries(WAYS)) rates[way] = await stepsPerSecond(open, show);
    const [slowest, theirs] = [Math.min(...Object.values(rates)), peerStepsPerSecond(peer, text)];
    rows.push({
      Program: name,
      ...rates,
      DrRacket: theirs,
      "Faster, at least": times(slowest / theirs),
      Target: verdict(TARGET.toLocaleString("en"), slowest >= TARGET),
    });
  }
  return [{ title: "Steps a second", rows }];
}

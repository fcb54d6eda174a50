import { expect, test } from "vitest";
import { quietHost } from "../../src/node/host.ts";
import { Loader, Run } from "../../src/racket/engine/index.ts";
import { libraries, runRacket } from "./racket.ts";

const program = (text) => `#lang racket\n(define ns (make-base-namespace))\n${text}`;

test("a run that has not asked for eval, such as the marker's, finds it unsupported", async () => {
  const host = quietHost();
  const loader = new Loader(host.files, { libraries });
  const run = new Run(loader, loader.parse("a.rkt", "#lang racket\n(eval 1)"), { host });
  expect((await run.start()).status).toBe("unsupported");
});

test("at the prompt, eval sees the program's definitions", async () => {
  const { run, host } = await runRacket(program("(define n 2)"));
  for await (const report of run.interactions("(eval '(* n 3))")) expect(report.error).toBeFalsy();
  expect(host.output()).toBe("6\n");
});

test("an error in evaluated code is shown at the call of eval", async () => {
  expect((await runRacket(program("(define code '(car 1))\n(eval code ns)"))).line).toBe(4);
  expect((await runRacket(program("(define code '(if))\n(eval code ns)"))).line).toBe(4);
});

test.each(["(eval '(let loop () (loop)) ns)", "(let loop () (eval 1 ns) (loop))"])(
  "%s meets the program's limits",
  async (text) => {
    expect((await runRacket(program(text), { limits: { fuel: 100_000 } })).status).toBe("timeout");
  },
);

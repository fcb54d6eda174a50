import { describe, expect, test } from "vitest";
import { quietHost } from "../../src/node/host.ts";
import { analyze, Loader } from "../../src/racket/engine/index.ts";
import { positionOf } from "../../src/racket/values/span.ts";
import { unreachedSpans } from "../../src/recipe/unreached.ts";
import { libraries, printed, runRacket } from "./racket.ts";

const program = (text) => `#lang racket\n${text}`;

describe("limits", () => {
  test.each([
    ["itself", "(m x)", "the expansion of macros did not come to an end"],
    ["twice as much", "(m (x x))", "a macro wrote too much code"],
  ])("a macro that writes %s each time is stopped at its use", async (_, template, complaint) => {
    const { message, line } = await runRacket(
      program(`(define-syntax-rule (m x) ${template})\n(m 1)`),
    );
    expect([message, line]).toEqual([complaint, 3]);
  });

  test.each([
    ["a loop", "(let loop () (loop))"],
    [
      "a search through a pattern",
      "(syntax-parse (build-list 40 values) [((~seq _ ...+) ... #f) 1])",
    ],
  ])("%s in a macro runs out of the program's fuel", async (_, code) => {
    const text = program(`(require (for-syntax syntax/parse)) (define-syntax (m stx) ${code}) (m)`);
    expect(await printed(text, { limits: { fuel: 50_000 } })).toBe(
      "the program did not finish within 50000 steps",
    );
  });

  test("a macro can read the program's files, but not change them", async () => {
    const code = (call) =>
      program(`(require (for-syntax racket)) (define-syntax (m stx) #\`#,${call}) (m)`);
    const files = { "data.txt": "kept" };
    expect(await printed(code('(file->string "data.txt")'), { files })).toBe('"kept"\n');
    const { status, host } = await runRacket(code('(delete-file "data.txt")'), { files });
    expect([status, host.files.kind(host.files.resolve(".", "data.txt"))]).toEqual([
      "syntax-error",
      "file",
    ]);
  });

  test.each([
    "(define-syntax-rule (#%app f a ...) 0) (+ 1 2)",
    "(module m racket (provide (rename-out [quote #%datum]))) (require 'm) 1",
    "(define-syntax (m stx) #`(#,add1 1)) (m)",
  ])("%s is unsupported, and gives no wrong answer", async (text) => {
    expect((await runRacket(program(text))).status).toBe("unsupported");
  });
});

test("what a macro prints is shown even if it then fails", async () => {
  const text = program("(define-syntax (m stx) (displayln 'seen) (error 'm \"no\")) (m)");
  expect(await printed(text)).toBe("seen\nm: no");
});

describe("in a teaching language", () => {
  const files = {
    "m.rkt": program(`(provide head-or)
      (define-syntax-rule (head-or l other) (cond [(eq? l 'never) 0] [(null? l) other] [else (car l)]))`),
  };
  const student = (text) => `#lang htdp/bsl\n(require "m.rkt")\n${text}`;

  test.each(["(head-or 5 0)", "(head-or 5)"])(
    "an error in %s is at the student's line",
    async (use) => {
      const { error, line } = await runRacket(student(use), { files });
      expect([error.span.source.name, line]).toEqual(["program.rkt", 3]);
    },
  );

  test("only the student's own code is shown as unreached", async () => {
    const text = student("(define (f l) (head-or l (+ 1 2))) (check-expect (f (cons 1 '())) 1)");
    const { run } = await runRacket(text, { files, coverage: true });
    expect(unreachedSpans(run).map(({ start, end }) => text.slice(start, end))).toEqual([
      "(+ 1 2)",
    ]);
  });
});

test("expansion goes on after a broken macro and a wrong use of a good one", () => {
  const text = program(`(define-syntax-rule (broken a ...) a)
(define-syntax-rule (one a) a)
(broken x) (one y z)
(one (list x y lost))`);
  const { mistakes } = analyze(new Loader(quietHost().files, { libraries }), "a.rkt", text);
  expect(mistakes.map(({ span }) => positionOf(span).line)).toEqual([2, 4, 5]);
});

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkTest, parseTranscript, simonStandIn } from "../../src/marker/transcript/index.ts";
import { quietHost } from "../../src/node/host.ts";
import { COLORS, transcript } from "../../src/programs/simon/index.ts";
import { gameOf } from "../../src/programs/simon/rules.ts";
import { Loader } from "../../src/racket/engine/index.ts";
import { libraries } from "../racket/racket.ts";

const loader = new Loader(quietHost().files, { libraries });
const read = (path) => readFileSync(path, "utf8");
const racket = (text) => loader.parse("module.rkt", `#lang racket\n${text}`);
const SIMON = read("examples/racket/simon.rkt");
const SIMPLE = ["posn/simon", "examples/racket/simon.rkt"];
const FULL = ["posn/full-simon", "examples/racket/full-simon.rkt"];
const IMMUTABLE = ["posn/immutable-simon", "examples/racket/immutable/simon.rkt"];

async function results(text, module, seed = 1) {
  const program = typeof module === "string" ? loader.openModule(module) : module;
  const options = { loader, program, seed, limits: { fuel: 1e5 }, standIn: simonStandIn };
  const all = [];
  for (const each of parseTranscript(text)) {
    all.push(await checkTest(each, { ...options, host: quietHost() }));
  }
  return all;
}

/** For each test, "passed" or its first wrong line. */
async function verdicts(...args) {
  return (await results(...args)).map(({ status, mistake }) => mistake?.line ?? status);
}

describe("splitting into tests", () => {
  const headings = (text) =>
    parseTranscript(text).map(({ number, description, line }) => [number, description, line]);

  test.each([
    ["Test 1: A win.\n> 1\n1\n*****\nTest 2: A loss.\n> 2\n2", 2, 6],
    ["1. A win.\n> 1\n1\n* * *\n(2) A loss.\n> 2\n2", 2, 6],
    [";; Test #1 - A win.\n> 1\n1\n\n;; test 2) A loss.\n> 2\n2", 2, 6],
    ["**** Test 1: A win. ****\n> 1\n1\n**** Test 2: A loss. ****\n> 2\n2", 2, 5],
    [
      "***\nTest 1\nA win.\n***\n> 1\n1\n***\nTest 2\nDescription: A loss.\n***\n> 2\n2\n***",
      5,
      11,
    ],
    ["A2 (p4)\n(c) me, 2012\n***\n1: A win.\n> 1\n1\n***\n2: A loss.\n> 2\n2\n***\nEnd", 5, 9],
  ])("%j has two numbered tests", (text, first, second) => {
    expect(headings(text)).toEqual([
      [1, "A win.", first],
      [2, "A loss.", second],
    ]);
  });

  test.each(["(no game has been played)", "(score) before any game (it is undefined)"])(
    "%j is a description, and no call",
    (description) => {
      expect(headings(`Test 1\n${description}\n> (score)\nundefined`)).toEqual([
        [1, description, 3],
      ]);
    },
  );

  test("each banner starts a test, and is no description", () => {
    const text = ["1", "2"].map((n) => read(`test/marker/fixtures/handout-problem-${n}.txt`));
    expect(headings(text.join(""))).toEqual([
      [undefined, "", 3],
      [undefined, "", 15],
    ]);
  });

  test("a numbered test with no interaction is kept, and fails", async () => {
    const text = "Test 1: a\n***\nTest 2: b\n> 1\n1\n***\nTest 3: c\n***\n";
    expect(await verdicts(text, racket(""))).toEqual([1, "passed", 7]);
  });

  test("prose, a banner and an empty prompt are no test", () => {
    expect(parseTranscript("Welcome to DrRacket, version 8.7.\nI ran out of time.\n> \n")).toEqual(
      [],
    );
  });
});

describe("Simon", () => {
  test.each([
    [1, SIMPLE],
    [2, SIMPLE],
    [3, FULL],
  ])("the interaction of the handout's problem %i passes as it is", async (problem, modules) => {
    const text = read(`test/marker/fixtures/handout-problem-${problem}.txt`);
    for (const module of modules) {
      for (const seed of [1, 2, 3, 4]) {
        expect(await verdicts(text, module, seed)).toEqual(["passed"]);
      }
    }
  });

  test("any real game passes against any right Simon, and fails at any result that is changed", async () => {
    const color = fc.constantFrom(...COLORS);
    const game = fc.record({
      variant: fc.constantFrom("simple", "full"),
      sequence: fc.array(color, { minLength: 1, maxLength: 4 }),
    });
    const property = fc.asyncProperty(
      game,
      fc.nat(10),
      color,
      fc.nat(),
      async (game, right, last, n) => {
        const { variant, sequence } = game;
        const rounds = sequence.flatMap((_, round) => sequence.slice(0, round + 1));
        const presses = [...(variant === "full" ? rounds : sequence).slice(0, right), last];
        const lines = transcript(gameOf(variant, sequence), presses).trimEnd().split("\n");
        const row = (n % lines.length) | 1;
        const changed = { ok: "win", win: "lose", lose: "ok" }[lines[row]];
        const wrong = lines.with(
          row,
          changed ?? lines[row].replace(/\)|\d$/, (end) => (end === ")" ? " red)" : `${end}1`)),
        );
        for (const module of variant === "full" ? FULL : SIMPLE) {
          expect(await verdicts(lines.join("\n"), module, n)).toEqual(["passed"]);
          expect(await verdicts(wrong.join("\n"), module, n)).toEqual([row + 1]);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test.each([
    ["a color that is none", "> (simple-simon 2)\n(red pink)", 2],
    ["a wrong press that is taken", "> (simple-simon 2)\n(red blue)\n> (press 'blue)\nok", 4],
    ["a right press that loses", "> (simple-simon 1)\n(red)\n> (press 'red)\nlose", 4],
    ["a result that is left out", "> (simple-simon 1)\n> (score)\nundefined", 1],
    ["a result too many", "> (score)\nundefined\n0", 3],
    ["a result where an error is due", "> (press 'red)\nlose", 2],
    ["an error where a result is due", "> (score)\nscore: no game", 2],
  ])("%s is wrong", async (_, text, line) => {
    for (const module of SIMPLE) expect(await verdicts(text, module)).toEqual([line]);
  });

  test("a round must extend the one before, whatever was drawn", async () => {
    const text = "> (full-simon 2)\n(red)\n> (press 'red)\n(blue red)";
    const [{ mistake }] = await results(text, "posn/full-simon");
    expect(mistake).toMatchObject({ line: 4, expected: "(blue red)", actual: "(red red)" });
  });

  test.each([
    ["scores without doubling", "(* 2 correct)", "correct"],
    ["takes any color", "(not (eq? c (first remaining)))", "#f"],
    ["draws a color too many", "(build-list n", "(build-list (add1 n)"],
    ["draws other colors", "'(red blue green yellow)", "'(r b g y)"],
  ])("a Simon that %s fails the ten tests", async (_, right, wrong) => {
    const module = loader.parse("simon.rkt", SIMON.replace(right, wrong));
    expect(await verdicts(read("examples/simon-tests.txt"), module)).toContainEqual(
      expect.any(Number),
    );
  });

  test("colors may be named, and pressed by a program", async () => {
    const text = `> (define s (simple-simon 3))\n> s\n'(red\n red blue)\n> (map press s)\n'(ok ok win)
> (press 'red)\n. . press: there is no game\n> (simple-simon 1)\n'(blue)\n> (list (press 'red) (score))\n'(lose -1)`;
    for (const module of SIMPLE) expect(await verdicts(text, module)).toEqual(["passed"]);
  });

  test("the immutable Simon's press functions are followed", async () => {
    const text = `> (define g (simple-simon 2))\n> g\n'((red blue) #<procedure:mine>)
> ((second g) 'red)\n#<procedure>\n> (((second g) 'red) 'blue)\n'(win 2)\n> ((second g) 'blue)\n'(lose -2)`;
    for (const module of IMMUTABLE) {
      expect(await verdicts(text, module)).toEqual(["passed"]);
      expect(await verdicts(text.replace("'blue)\n'(win", "'red)\n'(win"), module)).toEqual([7]);
    }
  });

  test("a transcript may start by requiring its module", async () => {
    const text = read("test/marker/fixtures/handout-problem-2.txt").replace(
      ">",
      '> (require "simon.rkt")\n>',
    );
    for (const module of SIMPLE) expect(await verdicts(text, module)).toEqual(["passed"]);
  });

  test("each test has a fresh instance", async () => {
    const once = "> (score)\nundefined\n> (simple-simon 1)\n(red)\n> (press 'red)\nwin\n";
    expect(await verdicts(`${once}***\n${once}`, SIMPLE[1])).toEqual(["passed", "passed"]);
  });
});

describe("any module", () => {
  const module = racket(`(provide (rename-out [twice double]))
    (define (twice x) (* 2 x))
    (define (greet) (printf "hello,  you~n> (not a prompt)~n") (display "a") 5)
    (define (spin) (spin))
    (display "loaded")`);

  test.each([
    "> (twice 2)\n4\n> (double 2)\n4",
    "\u00a0\u00a0>\u00a0(list ‘a “b c” −1)\r\n\u00a0\u00a0’(a “b c” −1)\r\n",
    '> "it’s “so”"\n"it’s “so”"',
    "> (define (f x)\n    ; doubles\n    (twice x))\n(f 1)\n2\n\n(f 2) ; again\n4 ; right\n> ",
    '> (string-length "a\nb")\n3',
    "> \n(range 3)\n'(0\n  1\n  2)",
    "> (list 'list 1)\n(list 1)\n(list 2)\n(2)",
    "> (greet)\nhello, you\n> (not a prompt)\na5",
    "> (values 1 #t) (void)\n1\n#true",
    "> (car 1)\n. . car: contract violation\n  expected: pair?\n  given: 1\n> 1\n1",
    "> (car 1)\n; car: contract violation\n;   expected: pair?\n; [,bt for context]",
    '> (error \'f "no")\nmodule.rkt:3:2: f: no',
    '"module.rkt"> twice\n#<procedure:twice>',
    "> 1\n1\n\nThat was as expected.\n> 2\n2",
    "> (for ([n 4]) (displayln (make-string (add1 n) #\\-)))\n-\n--\n---\n----",
  ])("%j passes", async (text) => {
    expect(await verdicts(text, module)).toEqual(["passed"]);
  });

  test.each([
    ["> 12\n1", 2],
    ["> 1\n12", 2],
    ["> 1\n1 2", 2],
    ['> "a"\na', 2],
    ['> "a  b"\n"a b"', 2],
    ["> (range 3)\n'(0 1 2 3)", 2],
    ["> (greet)\nhello, you\n> (not a prompt)\na6", 4],
    ['> (displayln "a b")\nab', 2],
    ['> (displayln "a")\na b', 2],
    ["> (void)\n\nGame over now", 3],
    ["> (car 1)\ncdr: contract violation", 2],
    ["> (car 1)\ncar: contract violation\n  given: 2", 2],
    ["> 1\n1\n(thrice 1)\n3", 3],
    ["> (twice 1\n2\n> 1\n1", 1],
  ])("%j is wrong at line %i", async (text, line) => {
    expect(await verdicts(text, module)).toEqual([line]);
  });

  test("a teaching language's values may be written as older versions printed them", async () => {
    const beginner = loader.parse("b.rkt", "#lang htdp/bsl\n(define (f x) (cons x empty))");
    const text = "> (f true)\n(cons true empty)\n(f 0.5)\n(cons 0.5 '())";
    expect(await verdicts(text, beginner)).toEqual(["passed"]);
  });

  test("a runaway, or something unsupported, ends only its own test, and says so", async () => {
    const all = await results("> (spin)\n1\n***\n> (thread spin)\n1\n***\n> 1\n1", module);
    expect(all.map(({ status }) => status)).toEqual(["timeout", "unsupported", "passed"]);
  });

  test("any text gives a verdict on a line that it has", async () => {
    const pieces = [
      "> ",
      "\n",
      "\n",
      "\r\n",
      "(",
      ")",
      "'",
      '"',
      "***",
      "Test 1",
      "twice ",
      "2 ",
      ";",
    ];
    const odd = [
      "#|",
      "#;",
      "#\\",
      "|",
      "Welcome to Racket",
      "(press 'red)",
      "(simple-simon 2)",
      "(red)",
    ];
    const piece = fc.oneof(
      fc.constantFrom(...pieces),
      fc.constantFrom(...odd),
      fc.string({ unit: "binary", maxLength: 2 }),
    );
    const texts = fc.array(piece, { maxLength: 40, size: "max" }).map((all) => all.join(""));
    const property = fc.asyncProperty(
      texts,
      fc.constantFrom(module, "posn/simon"),
      async (text, against) => {
        for (const { status, mistake, error } of await results(text, against)) {
          expect(error?.message ?? "").not.toContain("posn could not go on");
          if (status !== "passed")
            expect(mistake.line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

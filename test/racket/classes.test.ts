import { describe, expect, test } from "vitest";
import { quietHost } from "../../src/node/host.ts";
import { analyze, Loader } from "../../src/racket/engine/index.ts";
import { mutationsIn } from "../../src/racket/syntax/mutation.ts";
import { usesIn } from "../../src/racket/syntax/uses.ts";
import { positionOf } from "../../src/racket/values/span.ts";
import { unreachedSpans } from "../../src/recipe/unreached.ts";
import { libraries, printed, runRacket } from "./racket.ts";

const program = (text) => `#lang racket\n${text}`;
const withClauses = (clauses) => program(`(define a% (class object% (super-new) ${clauses}))`);
const analyzed = (text) => analyze(new Loader(quietHost().files, { libraries }), "a.rkt", text);
const lineOf = ({ span }) => positionOf(span).line;
const deedsIn = (text) => mutationsIn([analyzed(text).program.module]).map(({ deed }) => deed);

test("coverage shows the methods, branches and defaults that no test reached", async () => {
  const text = program(`(require rackunit)
(define ball% (class object%
  (init z) (init-field [x (+ 1 1)] [y (+ 2 2)]) (field [w z]) (super-new)
  (define/private (side) (if (> x 0) 'right 'left))
  (define/public (where [prefix 'at]) (list prefix (side)))
  (define/public (unused) (* x y))))
(check-equal? (send (new ball% [y 0] [z 1]) where) '(at right))`);
  const { run } = await runRacket(text, { coverage: true });
  expect(unreachedSpans(run).map(({ start, end }) => text.slice(start, end))).toEqual([
    "(+ 2 2)",
    "'left",
    "(* x y)",
  ]);
});

describe("rules", () => {
  test("what a method uses is seen, and what a class is made of is not", () => {
    const text = withClauses(
      "(init [n (sqr 2)]) (define/public (f) (for/list ([i 2]) (send this f)))",
    );
    const names = usesIn(analyzed(text).program.module).map(({ name }) => name);
    expect(new Set(names)).toEqual(
      new Set(
        "define class object% super-new init sqr define/public for/list send this".split(" "),
      ),
    );
  });

  test("giving fields their first values is no mutation", () => {
    expect(deedsIn(withClauses("(init-field x) (field [y x]) (define z y)"))).toEqual([]);
  });

  test.each([
    ["(field [x 1]) (define/public (f) (set! x 2))", "uses set!"],
    ["(define/private (f o) (set-field! x o 2))", "uses set-field!"],
    ["(define/public (f o) (dynamic-set-field! 'x o 2))", "uses dynamic-set-field!"],
    ["(define/public (f) (class-field-mutator this% x))", "uses class-field-mutator"],
  ])("a change is found in %s", (clauses, deed) => {
    expect(deedsIn(withClauses(clauses))).toEqual([deed]);
  });
});

describe("analysis", () => {
  test("a class gives all its mistakes, and no others", () => {
    const { mistakes } = analyzed(
      withClauses(`
(public lost)
(init size)
(define/public (f) (+ size (g) (lost)))
(define/public (g) (f nothing))`),
    );
    expect(mistakes.map((each) => `${lineOf(each)} ${each.message}`)).toEqual([
      "3 class: method declared as concrete but not defined",
      "5 class: cannot use non-field init variable in a method",
      "6 nothing: unbound identifier",
    ]);
  });

  test("the uses of a method and of a field lead to their definitions", () => {
    const { mentions } = analyzed(
      withClauses("\n(field [x 1])\n(define/public (f) x)\n(define/public (g) (f))"),
    );
    const uses = mentions.filter(({ name, role }) => role === "use" && /^[fx]$/.test(name));
    expect(uses.map((use) => `${use.name} ${lineOf(use)}>${lineOf(use.binding)}`).sort()).toEqual([
      "f 5>4",
      "x 4>3",
    ]);
  });
});

test("an error is shown at the line of the send, or of the method's own expression", async () => {
  const start = `${withClauses("\n(define/public (f x)\n(car x))")}\n(define o (new a%))\n`;
  expect((await runRacket(`${start}(send o g)`)).line).toBe(6);
  expect((await runRacket(`${start}(send o f)`)).line).toBe(6);
  expect((await runRacket(`${start}(send o f 1)`)).line).toBe(4);
});

test("an endless method is stopped, and named", async () => {
  const text = `${withClauses("(define/public (spin) (spin))")} (send (new a%) spin)`;
  const { status, error } = await runRacket(text, { limits: { fuel: 100_000 } });
  expect([status, error.hint]).toEqual(["timeout", expect.stringContaining("spin method in a%")]);
});

test("a class from another file can be extended, and tested in a teaching language", async () => {
  const files = { "a.rkt": `${withClauses("(define/public (f) 1)")} (provide a%)` };
  const text = `#lang htdp/bsl\n(require racket/class) (require "a.rkt")
(define b% (class a% (super-new) (define/override (f) (+ 1 (super f)))))
(check-expect (send (new b%) f) 2)`;
  expect(await runRacket(text, { files })).toMatchObject({ status: "passed", tests: 1 });
});

test("a member may be named like a property of JavaScript's objects", async () => {
  const text = `${withClauses("(field [__proto__ 1] [type 2]) (define/public (constructor) type)")}
(define o (new a%)) (list (get-field __proto__ o) (send o constructor)) (send o toString)`;
  expect(await printed(text)).toBe("'(1 2)\nsend: no such method");
});

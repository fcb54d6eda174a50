import { describe, expect, test } from "vitest";
import { quietHost } from "../../src/node/host.ts";
import { analyze, Loader } from "../../src/racket/engine/index.ts";
import { usesIn } from "../../src/racket/syntax/uses.ts";
import { positionOf } from "../../src/racket/values/span.ts";
import { libraries, printed } from "./racket.ts";
import { casesIn } from "./recorded.ts";

const analyzed = (text) => analyze(new Loader(quietHost().files, { libraries }), "a.rkt", text);
const lineOf = ({ span }) => positionOf(span).line;
const mistakesIn = (text) =>
  analyzed(text).mistakes.map((each) => `${lineOf(each)} ${each.message.split("\n")[0]}`);
/** The role and line of each mention of `name`, and the line of its binder. */
const mentionsOf = (name, text) =>
  analyzed(text)
    .mentions.filter((each) => each.name === name)
    .map((each) => `${each.role} ${lineOf(each)}>${each.binding?.span && lineOf(each.binding)}`)
    .sort();
const builtInsOf = (text) => usesIn(analyzed(text).program.module).map(({ name }) => name);

describe("mistakes", () => {
  test("a file gives all of them, and running it gives the first", async () => {
    const text = "#lang htdp/bsl\n(define (f x) (g y))\n(define (h x) (if x))\n(f 1 2)";
    expect(mistakesIn(text)).toEqual([
      "4 f: expects only 1 argument, but found 2",
      "2 g: this function is not defined",
      "2 y: this variable is not defined",
      "3 if: expected a question and two answers, but found only 1 part",
    ]);
    expect(await printed(text)).toBe("f: expects only 1 argument, but found 2");
  });

  test.each([
    "#lang htdp/bsl\n(define (f x) x x)\n(f 1)",
    "#lang htdp/bsl\n(define-struct pet (a a))\n(pet-a (make-pet 1 2))",
    '#lang racket\n(require "none.rkt")\n(from-there 1)',
    "#lang racket\n(define (f) (define))\n(f)",
  ])("a broken definition makes no mistakes of its uses: %j", (text) => {
    expect(analyzed(text).mistakes.map(lineOf)).toEqual([2]);
  });

  test.each([
    ["a missing closer", "(define (f x) (+ x 1)", "expected a `)` to close `(`"],
    ["a wrong closer", "(define (f x) (+ x 1])", "to close preceding `(`, found instead `]`"],
    ["an extra closer", "(define (f x) (+ x 1)))", "unexpected `)`"],
    ["a bad token", "(define (f x) (+ x #\\foo))", "bad character constant"],
  ])("reading goes on after %s", (_, line, complaint) => {
    const text = `#lang racket\n${line}\n(define (g y) (f y))\n(g z)`;
    expect(mistakesIn(text)).toEqual([
      expect.stringContaining(complaint),
      "4 z: unbound identifier",
    ]);
    expect(mentionsOf("f", text)).toEqual(["binder 2>2", "use 3>2"]);
  });

  test("each recorded syntax error is the first one found, and posn itself never fails", () => {
    for (const { source, status, error } of casesIn("syntax.jsonl")) {
      const { mistakes } = analyzed(source);
      expect(mistakes.map(({ message }) => message).join()).not.toMatch("could not go on");
      if (status === "syntax-error") expect(mistakes[0].message.split("\n")[0]).toBe(error);
    }
  });
});

describe("mentions", () => {
  test("they include set! targets, provides and patterns", () => {
    const text = `#lang racket
(provide n (struct-out p))
(define n 1)
(struct p (x))
(set! n (match 1 [(p n)
                  n]))`;
    expect(mentionsOf("n", text)).toEqual([
      "assignment 5>3",
      "binder 3>3",
      "binder 5>5",
      "use 2>3",
      "use 6>5",
    ]);
    expect(mentionsOf("p", text).filter((each) => each.startsWith("use"))).toHaveLength(2);
  });

  test("a built-in counts under any spelling, but not where a form wrote it", () => {
    expect(builtInsOf("#lang racket\n(|for/list| ([i 3]) i)")).toEqual(["for/list"]);
    const renamed = "(let () (local-require (only-in racket [for/sum all])) (all ([i 3]) i))";
    expect(builtInsOf(`#lang racket\n${renamed}`)).toContain("for/sum");
    expect(builtInsOf("#lang racket\n(define (f map) (map '(sort)))")).toEqual(["define", "quote"]);
  });
});

test("sub-forms are known by their bindings", async () => {
  const text = `#lang racket/base
(require (prefix-in r: racket) (only-in racket/match [match-let-values both]))
(r:require (r:only-in racket/list [last final]))
(both ([(a b) (values 1 2)]) (final (list a b)))`;
  expect(await printed(text)).toBe("2\n");
});

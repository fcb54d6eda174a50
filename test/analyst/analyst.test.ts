import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  Analyst,
  definitionAt,
  explain,
  findingsIn,
  fixesAt,
  namesAt,
  outlineOf,
  referencesAt,
  signatureAt,
  templatesAt,
} from "../../src/analyst/index.ts";
import { watchdog } from "../../src/node/watchdog.ts";
import { textOf } from "../../src/racket/engine/text.ts";
import { changedBy, cursorIn, filesOf, setting } from "./project.ts";

const found = (snapshot) =>
  findingsIn(snapshot).map(
    ({ severity, span, message }) => `${severity} ${textOf(span)}: ${message}`,
  );

test("mistakes are errors, what posn lacks is a warning, and remarks are hints", () => {
  const text = "#lang racket\n;; Number -> Number\n;; twice n\n(define (f n) (g (thread n) y))";
  expect(found(cursorIn(text).snapshot)).toEqual([
    "error g: g: unbound identifier",
    "error y: y: unbound identifier",
    "warning thread: thread: posn does not support this yet",
    "hint f: f has no test of its own",
  ]);
});

test("a mistake in another file is shown at the require that leads to it", () => {
  const { snapshot } = cursorIn({
    "a.rkt": '#lang racket\n(require "b.rkt") (f)',
    "b.rkt": '#lang racket\n(require "c.rkt")',
    "c.rkt": "#lang racket\n\noops",
  });
  expect(found(snapshot)).toEqual(['error "b.rkt": c.rkt, line 3: oops: unbound identifier']);
});

test("a forgotten quote is traced to its line, and what it swallows is not missed", () => {
  const text = '#lang htdp/bsl\n(f "a)\n(define (f x) "b")\n';
  const errors = findingsIn(cursorIn(text).snapshot).filter(({ severity }) => severity === "error");
  expect(errors).toMatchObject([{ hint: expect.stringContaining("missing on line 2") }]);
});

test("a macro that is stuck within one primitive is ended by the host's guard", () => {
  const text = '#lang racket\n(begin-for-syntax (regexp-match #px"(a+)+b" (make-string 90 #\\a)))';
  const guard = (compute) => watchdog()(compute, 0.2);
  const snapshot = new Analyst({ ...setting, guard }).snapshot(filesOf({ "a.rkt": text }), "a.rkt");
  expect(found(snapshot)).toEqual(["error : the expansion of macros did not come to an end"]);
});

test("a snapshot lasts until its file changes, or one that it needs comes, changes or goes", () => {
  const analyst = new Analyst(setting);
  const a = '#lang racket\n(require "b.rkt") x';
  const look = (others) => analyst.snapshot(filesOf({ "a.rkt": a, ...others }), "a.rkt");
  const b = "#lang racket\n(provide x) (define x 1)";
  expect(look({}).mistakes).toHaveLength(1);
  const whole = look({ "b.rkt": b });
  expect(whole.mistakes).toEqual([]);
  expect(look({ "b.rkt": b, "c.rkt": "" })).toBe(whole);
  expect(found(look({ "b.rkt": b.replaceAll("x", "y") }))).toEqual([
    "error x: x: unbound identifier",
  ]);
});

test("an endless macro hides no other mistake, and gets its whole time only now and then", () => {
  let now = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  const analyst = new Analyst(setting);
  const look = (use) => {
    const start = now;
    const text = `#lang racket\n(define-syntax-rule (m) (m))\n(list ${use} oops)`;
    const messages = found(analyst.snapshot(filesOf({ "a.rkt": text }), "a.rkt"));
    return { messages: messages.sort(), took: now - start };
  };
  const first = look("(m)");
  expect(first.messages).toEqual([
    "error (m): the expansion of macros did not come to an end",
    "error oops: oops: unbound identifier",
  ]);
  const second = look("(m) (m)");
  expect(second.messages).toEqual(first.messages);
  expect(second.took).toBeLessThan(first.took / 10);
  now += 60_000;
  expect(look("(m) 1").took).toBeGreaterThan(first.took / 2);
  expect(look("1").messages).toHaveLength(1);
});

test("every question has an answer at each moment of typing a program", () => {
  const whole = readFileSync("src/web/workspace/starters/welcome.rkt", "utf8");
  for (let end = 0; end < whole.length; end += 7) {
    const { snapshot, offset, project } = cursorIn(
      `${whole.slice(0, end)}‸${whole.slice(end + 40)}`,
    );
    expect(found(snapshot).join()).not.toContain("posn could not go on");
    for (const ask of [namesAt, signatureAt, definitionAt, templatesAt, outlineOf])
      ask(snapshot, offset);
    referencesAt(snapshot, offset, project);
    fixesAt(snapshot, offset, offset, project);
  }
});

function offered(marked, reach) {
  const { snapshot, offset } = cursorIn(marked);
  const names = namesAt(snapshot, offset).filter((each) => !reach || each.reach === reach);
  return names.map(({ name }) => name).sort();
}

test("completion has the names of the file's level and libraries", () => {
  expect(offered("#lang htdp/bsl\n‸")).toContain("string-append");
  expect(offered("#lang htdp/bsl\n‸")).not.toContain("foldr");
  expect(offered("#lang htdp/isl\n‸")).toContain("foldr");
  expect(offered("#lang htdp/bsl\n(require 2htdp/image) (cir‸")).toContain("circle");
  expect(offered("#lang racket\n(struct p (x)) ‸", "own")).toEqual(["p", "p-x", "p?", "struct:p"]);
  expect(offered('#lang racket\n"a‸"')).toEqual([]);
  expect(offered("#lang racket\n; a‸")).toEqual([]);
});

test.each([
  ["(define (f a) (lambda (b) (+ (let ([c 1]) c) z‸))) (define (g d) d)", ["a", "b"]],
  ["(define (f a) (let ([b z‸]) b))", ["a"]],
  ["(define (f a) (let ([b 1]) (+ ‸)))", ["a", "b"]],
  ["(define (f a) (cond [(empty? z‸", ["a"]],
  ["(define (f a) (local [(define (g b) z‸", ["a", "b", "g"]],
  ["(define (f a) ‸)", ["a"]],
  ["(define (f a) a)‸", []],
  ["(define (f a) a)\n(define (g b) (z‸\n(define (h c) c)", ["b"]],
])("the locals at %s", (text, locals) => {
  expect(offered(`#lang htdp/isl+\n${text}`, "local")).toEqual(locals);
});

const PETS = `#lang htdp/isl+
(define-struct pet (name age))

;; Pet Number -> Pet
;; the pet, older
(check-expect (older 1 2) 3)
(define (older p
               years) p)
(define twice (lambda (f) f))
`;

test.each([
  ["(‸older 1 2)", "(older p years)", "Pet Number -> Pet\nthe pet, older"],
  ["(‸make-pet 1 2)", "(make-pet name age)", "From (define-struct pet (name age))"],
  ["(‸pet-age 1)", "(pet-age pet)", "From (define-struct pet (name age))"],
  ["(‸twice 1)", "(twice f)", ""],
  ["(lambda (older) ‸older)", "older", "A parameter."],
])("%s is explained", (use, usage, doc) => {
  const { snapshot, offset } = cursorIn(PETS + use);
  expect(explain(snapshot, snapshot.at(offset).name, offset)).toMatchObject({ usage, doc });
});

test.each([
  ["(older ‸", "p"],
  ["(older 1‸", "p"],
  ["(older (+ 1 2) ‸)", "years"],
  ["(older 1 2 ‸)", undefined],
  ['(substring "a" 1 ‸)', "[exact-nonnegative-integer]"],
  ["(make-pet 1 (+ 1 2 3 4 ‸", "number"],
])("the parameter at %s is %s", (call, parameter) => {
  const { snapshot, offset } = cursorIn(PETS + call);
  const { usage, extents, active } = signatureAt(snapshot, offset);
  expect(extents[active] && usage.slice(...extents[active])).toBe(parameter);
});

test("the outline has what is defined, even in a form with a mistake", () => {
  const { snapshot } = cursorIn(`#lang racket
    (struct p (x [y #:mutable])) (define N 1) (define-values (a b) 0) '(define no 1)
    (define ((f x) y) (local [(define (g) (if))] 1)) (define-syntax-rule (m) (define z 1))
    (module+ test (define t (λ () 1))) (define (`);
  const shown = ({ name, kind, children }) =>
    [`${kind} ${name}`, ...children.map(shown)].join(" > ");
  expect(outlineOf(snapshot).map(shown)).toEqual([
    "structure p > field x > field y",
    "constant N",
    "constant a",
    "constant b",
    "function f > function g",
    "macro m",
    "module test > function t",
  ]);
});

function mended(marked) {
  const { snapshot, offset, project, texts } = cursorIn(marked);
  const actions = [...fixesAt(snapshot, offset, offset, project), ...templatesAt(snapshot, offset)];
  return Object.fromEntries(
    actions.map(({ title, edits }) => [title, changedBy(edits, texts)["a.rkt"]]),
  );
}

test("a misspelt name is corrected to one that is in force there", () => {
  expect(mended("#lang htdp/bsl\n(define (f count) ‸cuont)")).toEqual({
    "Change to count": "#lang htdp/bsl\n(define (f count) count)",
  });
  expect(mended("#lang htdp/bsl\n(require ‸2htdp/imgae)")).toEqual({
    "Change to 2htdp/image": "#lang htdp/bsl\n(require 2htdp/image)",
  });
});

test("a missing require is added after the others, for a library or a file beside this one", () => {
  expect(mended("#lang htdp/bsl\n(require 2htdp/universe) ; worlds\n\n(‸circle 1)")).toEqual({
    "Add (require 2htdp/image)":
      "#lang htdp/bsl\n(require 2htdp/universe) ; worlds\n(require 2htdp/image)\n\n(circle 1)",
  });
  const files = {
    "a.rkt": "#lang racket\n(‸zigzag)",
    "b.rkt": "#lang racket\n(provide zigzag) (define (zigzag) 1)",
    "private.rkt": "#lang racket\n(provide) (define (zigzag) 1)",
  };
  expect(mended(files)).toEqual({
    'Add (require "b.rkt")': '#lang racket\n(require "b.rkt")\n(zigzag)',
  });
});

test("a template is offered within its data definition, until it is written", () => {
  const text = `#lang htdp/bsl
(define-struct pet (name age))
;; A Pet is (make-pet String Number)

;; A Zoo is one of:
;; - '()‸
;; - (cons Pet Zoo)

(define N 1)
`;
  const { "Write the template for Zoo": written, ...others } = mended(text);
  expect(others).toEqual({});
  expect(written).toMatch(
    /Number\)\n\n;; pet-temp.*A Zoo.*Zoo\)\n\n;; zoo-temp.*\)\n\n\(define N/s,
  );
  expect(cursorIn(written).snapshot.mistakes).toEqual([]);
  expect(mended(written.replace("one of", "one‸ of"))).toEqual({});
  expect(Object.keys(mended(text.replace("‸", "").replace(";; A Pet", "‸;; A Pet")))).toHaveLength(
    1,
  );
});

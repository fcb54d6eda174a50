import { expect, test } from "vitest";
import { rename } from "../../src/analyst/index.ts";
import { changedBy, cursorIn } from "./project.ts";

function renamed(marked, to) {
  const { snapshot, offset, project, texts } = cursorIn(marked);
  return changedBy(rename(snapshot, offset, to, project), texts);
}

/** In `pattern`, `{old|new}` is a name that must change, and all else must stay. */
function expectRenaming(pattern, to) {
  const files = typeof pattern === "string" ? { "a.rkt": pattern } : pattern;
  const side = (which) =>
    Object.entries(files).map(([name, text]) => [name, text.replace(/\{(.*?)\|(.*?)\}/g, which)]);
  const wanted = side("$2")
    .filter(([name]) => files[name].includes("{"))
    .map(([name, text]) => [name, text.replace("‸", "")]);
  expect(renamed(Object.fromEntries(side("$1")), to)).toEqual(Object.fromEntries(wanted));
}

const bsl = (text) => `#lang htdp/bsl\n${text}`;
const isl = (text) => `#lang htdp/isl+\n${text}`;
const racket = (text) => `#lang racket\n${text}`;

test.each([
  [
    "a parameter, and no other of its name",
    bsl("(define (f {‸x|n}) {x|n}) (define (g x) 'x)"),
    "n",
  ],
  [
    "a function, in its tests and its signature",
    bsl('(: {f|g} (Number -> String)) (check-expect ({f|g} 1) "f") (define ({‸f|g} x) ({f|g} x))'),
    "g",
  ],
  ["around a shadow", isl("(define {x|y} 1) (let ([x {‸x|y}]) x) (lambda (x) x)"), "y"],
  ["in a quasiquote only what is unquoted", racket("(define {‸x|y} 1) `(x ,{x|y})"), "y"],
  [
    "in set!, for and match",
    racket("(for ([{‸i|j} 3]) (match {i|j} [(list i) i] [_ (set! {i|j} 1)]))"),
    "j",
  ],
  [
    "in a submodule",
    racket("(define {‸x|y} 1) (module+ test {x|y}) (module m racket (define x 2))"),
    "y",
  ],
  [
    "in the template of a macro that is never used",
    racket("(define ({‸f|g}) 1) (define-syntax-rule (m) (list 'f ({f|g})))"),
    "g",
  ],
  [
    "a macro",
    racket("(define-syntax-rule ({m|twice} e) (list e e)) ({‸m|twice} ({m|twice} 1))"),
    "twice",
  ],
  [
    "a pattern variable",
    racket("(define-syntax-rule (m {‸e|x}) (list {e|x})) (define e 1) (m e)"),
    "x",
  ],
  [
    "to a name that only a macro's own code binds",
    racket("(define-syntax-rule (m e) (let ([t 1]) e)) (let ([{‸x|t} 2]) (m {x|t}))"),
    "t",
  ],
  [
    "to the name that its uses were waiting for",
    bsl("(define ({‸aera|area} x) x) (area 1)"),
    "area",
  ],
  [
    "though another function has a mistake",
    bsl("(define ({‸f|h} x) x) (define (g x) (if x))"),
    "h",
  ],
  ["a named let", "#lang htdp/asl\n(let {‸loop|again} ([n 3]) ({loop|again} n))", "again"],
  ["a method's parameter", racket("(class object% (define/public (m {‸x|y}) {x|y}))"), "y"],
  ["in a design's tags", bsl("(require spd/tags) (@htdf {f|g}) (define ({‸f|g} x) x)"), "g"],
  [
    "a structure, with all the names that it makes",
    `#lang htdp/asl\n(define-struct {‸pet|my-dog} (age)) (: p {Pet|MyDog}) (define p ({make-pet|make-my-dog} 1))
     ({pet?|my-dog?} p) ({set-pet-age!|set-my-dog-age!} p ({pet-age|my-dog-age} p)) (define (f pet) pet)`,
    "my-dog",
  ],
  [
    "a structure, from its constructor",
    bsl("(define-struct {pet|dog} (age)) ({‸make-pet|make-dog} 1)"),
    "make-dog",
  ],
  [
    "a structure, from a selector",
    bsl("(define-struct {pet|dog} (age)) ({‸pet-age|dog-age} 1)"),
    "dog-age",
  ],
  [
    "a field, from its selector",
    bsl("(define-struct pet ({age|years} b)) ({‸pet-age|pet-years} (pet-b 1))"),
    "pet-years",
  ],
  [
    "a field, in struct-copy too",
    racket(
      "(struct p ({‸x|w} y) #:mutable) (define (f x) ({set-p-x!|set-p-w!} (struct-copy p x [{x|w} 1]) {p-x|p-w}))",
    ),
    "w",
  ],
  [
    "a structure in patterns and as a parent",
    racket(
      "(struct {p|q} (x)) (struct c {p|q} ()) (match ({‸p|q} 1) [({p|q} x) {struct:p|struct:q}])",
    ),
    "q",
  ],
  [
    "a constructor with a name of its own",
    racket("(struct p (x) #:constructor-name {‸mk|new-p}) (p-x ({mk|new-p} 1))"),
    "new-p",
  ],
])("renames %s", (_, pattern, to) => expectRenaming(pattern, to));

test("a name is renamed in every file that requires it, in whatever way", () => {
  expectRenaming(
    {
      "lib.rkt": racket("(provide {f|h} (rename-out [{f|h} my-f])) (define ({f|h}) 1)"),
      "plain.rkt": bsl('(require "lib.rkt") (define X ({‸f|h})) (define Y (my-f))'),
      "only.rkt": racket('(require (only-in "lib.rkt" {f|h})) ({f|h})'),
      "except.rkt": racket('(require (except-in "lib.rkt" {f|h})) (define (f) 2)'),
      "renamed.rkt": racket('(require (rename-in "lib.rkt" [{f|h} g])) (g)'),
      "sub/prefixed.rkt": racket('(require (prefix-in l: "../lib.rkt")) ({l:f|l:h}) (l:my-f)'),
      "relay.rkt": racket('(require "lib.rkt") (provide (all-from-out "lib.rkt"))'),
      "far.rkt": racket('(require "relay.rkt") ({f|h})'),
      "unrelated.rkt": racket("; not lib.rkt\n(define (f) 3)"),
    },
    "h",
  );
});

test("an alias is renamed apart from what it stands for", () => {
  const lib = racket("(provide (rename-out [f {g|h}])) (define (f) 1)");
  expectRenaming({ "lib.rkt": lib, "a.rkt": racket('(require "lib.rkt") ({‸g|h})') }, "h");
});

test("a name is followed through contracts, struct-out and macros", () => {
  const lib = (text) => ({ "lib.rkt": racket(text) });
  const user = (text) => ({ "a.rkt": racket(`(require "lib.rkt") ${text}`) });
  const cases = [
    ["(provide (contract-out [{f|g} (-> any)])) (define ({f|g}) 1)", "({‸f|g})", "g"],
    ["(provide (struct-out {p|q})) (struct {‸p|q} (x))", "({p-x|q-x} ({p|q} 1))", "q"],
    [
      "(provide (contract-out [struct p ([{x|y} any/c])])) (struct p ({x|y}))",
      "({‸p-x|p-y} (p 1))",
      "p-y",
    ],
    ["(provide m) (define ({‸f|g}) 1) (define-syntax-rule (m) ({f|g}))", "(define (f) (m))", "g"],
  ];
  for (const [provided, used, to] of cases) expectRenaming({ ...lib(provided), ...user(used) }, to);
});

test.each([
  [
    "a use that would be captured",
    isl("(define ‸x 1) (lambda (y) (+ x y))"),
    "y",
    /change what x means on line 2/,
  ],
  [
    "a binder that would capture",
    isl("(define y 1) (lambda (‸x) (+ x y))"),
    "y",
    /change what y means/,
  ],
  [
    "hiding a built-in that is used",
    racket("(define (f ‸x) (list x))"),
    "list",
    /change what list means/,
  ],
  [
    "a second definition",
    bsl("(define ‸A 1) (define B 2)"),
    "B",
    /would cause a mistake on line 2/,
  ],
  ["a second parameter", bsl("(define (f ‸a b) 1)"), "b", /more than once/],
  ["a name that the level has", bsl("(define (‸f x) x)"), "first", /would cause a mistake/],
  [
    "a selector that is taken",
    bsl("(define-struct ‸a (x)) (define b-x 1)"),
    "b",
    /would cause a mistake/,
  ],
  ["a built-in", bsl("(‸sqr 1)"), "square", /built in/],
  ["an undefined name", bsl("(‸f 1)"), "g", /no defined name/],
  [
    "a selector of another shape",
    bsl("(define-struct a (x)) (‸a-x 1)"),
    "get",
    /NAME-x or a-FIELD/,
  ],
  [
    "a structure's signature",
    bsl("(define-struct pet (x)) (: a ‸Pet) (define a 1)"),
    "Dog",
    /made from other code/,
  ],
  ["a prefab structure", racket("(struct ‸p (x) #:prefab) (p? #s(p 1))"), "q", /prefab/],
  ["a method", racket("(send (new (class object% (define/public (‸m) 1))) m)"), "n", /class/],
  ["a method, from a call", racket("(class object% (define/public (m) (‸m)))"), "n", /class/],
  ["a class's field", racket("(new (class object% (init-field x) ‸x) [x 1])"), "y", /class/],
  ["a class's argument", racket("(new (class object% (init ‸x)) [x 1])"), "y", /class/],
  [
    "a name within a broken form",
    isl("(define ‸x 1)\n(local [(define x 2) x"),
    "y",
    /mend the mistake on line 3/,
  ],
  ...["", "a b", "12", "(a", "#t", "a;", "|a|"].map((to) => [
    `“${to}”`,
    bsl("(define ‸A 1)"),
    to,
    /not a name/,
  ]),
])("refuses %s", (_, marked, to, reason) => {
  expect(() => renamed(marked, to)).toThrow(reason);
});

test("what would go wrong in another file is refused too", () => {
  const lib = { "lib.rkt": racket("(provide (all-defined-out)) (define (‸f) 1)") };
  const beside = (text, to) => () => renamed({ ...lib, "b.rkt": text }, to);
  expect(beside(racket('(require "lib.rkt")\n(first 1)'), "first")).toThrow(/line 3 of b.rkt/);
  expect(beside(racket('(require "lib.rkt") (define (g) (f))'), "g")).toThrow(/b.rkt/);
  expect(beside(racket('(require "gone.rkt" "lib.rkt") (f)'), "g")).toThrow(/mend.*b.rkt/);
  expect(beside('#lang plai\n(require "lib.rkt") (f)', "g")).toThrow(/mend.*b.rkt/);
});

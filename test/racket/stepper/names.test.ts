/** Each step must read as what it means: no new name clashes, and no name is captured. */
import { expect, test } from "vitest";
import { results } from "./stepping.ts";

test.each([
  [
    "a lifted name passes over a constant's",
    "(define k_0 10) (local [(define k 3)] (+ k k_0))",
    "(define k_1 3) (+ k_1 k_0)",
  ],
  [
    "a lifted name passes over a parameter's",
    "(let ([k 3]) (lambda (k_0) (+ k k_0)))",
    "(define k_1 3) (lambda (k_0) (+ k_1 k_0))",
  ],
  [
    "a local structure is kept apart from the program's own",
    "(define-struct p (y)) (local [(define-struct p (x))] (p-x (make-p 1)))",
    "(define-struct p_0 (x)) (p_0-x (make-p_0 1))",
  ],
  [
    "a local structure is kept apart from its own earlier lifting",
    "(define (f n) (local [(define-struct p (x))] (p? n))) (f 1) (f 2)",
    "(define-struct p_1 (x)) (p_1? 2)",
  ],
  [
    "a parameter does not capture a name in a function that is put under it",
    "(define y 1) (define (f g) (lambda (y) (g y))) (f (lambda (x) (+ x y)))",
    "(lambda (y*) ((lambda (x) (+ x y)) y*))",
  ],
  [
    "a parameter does not capture a constructor",
    "(define (f l) (lambda (list) (append l list))) (f (list 1))",
    "(lambda (list*) (append (list 1) list*))",
  ],
  [
    "a local function does not capture a primitive",
    "(define (f g) (local [(define (sqr y) (g y))] (sqr 2))) (f sqr)",
    "(local ((define (sqr* y) (sqr y))) (sqr* 2))",
  ],
  [
    "a let does not rename what it cannot capture",
    "(define (f g) (let ([sqr g]) (sqr 2))) (f sqr)",
    "(let ((sqr sqr)) (sqr 2))",
  ],
  [
    "a template gets the arguments, but not where they are quoted or shadowed",
    "(define (t l) (if #true 1 (... (first l) 'l (lambda (l) l) ...))) (t 5)",
    "(if #true 1 (... (first 5) 'l (lambda (l) l) ...))",
  ],
  [
    "a template gets lifted names",
    "(local [(define a 1)] (if #true 1 (... a)))",
    "(define a_0 1) (if #true 1 (... a_0))",
  ],
])("%s", async (_name, source, step) => {
  expect(await results("isl+", source)).toContain(step);
});

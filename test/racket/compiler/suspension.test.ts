import fc from "fast-check";
import { expect, test } from "vitest";
import { printed } from "../racket.ts";

/**
 * Random expressions, each as Racket text and as a function of its variables. `(deep e)` is `e`,
 * reached through enough calls that the stack is captured, so every kind of point gets resumed.
 */
const name = fc.constantFrom("a", "b", "c");
const bind = (env, variable, value) => ({ ...env, [variable]: { value } });
const make = (parts, text, run) =>
  fc.tuple(...parts).map((all) => ({
    text: text(...all.map((part) => part.text ?? part)),
    run: (env) => run(env, ...all),
  }));

const { expression } = fc.letrec((tie) => {
  const e = tie("expression");
  const isOdd = (env, part) => part.run(env) % 2 !== 0;
  return {
    expression: fc.oneof(
      { maxDepth: 6, depthSize: "max" },
      fc.oneof(
        make([fc.integer({ min: -9, max: 9 })], String, (_, n) => n),
        make([name], String, (env, v) => env[v].value),
      ),
      make(
        [e],
        (x) => `(deep ${x})`,
        (env, x) => x.run(env),
      ),
      make(
        [e, e],
        (x, y) => `(- (deep ${x}) ${y})`,
        (env, x, y) => x.run(env) - y.run(env),
      ),
      make(
        [e, e, e],
        (q, x, y) => `(if (odd? ${q}) ${x} ${y})`,
        (env, q, x, y) => (isOdd(env, q) ? x : y).run(env),
      ),
      make(
        [e, e, e, e],
        (p, q, x, y) =>
          `(cond [(and (odd? ${p}) (deep (odd? ${q}))) ${x}] [(or (deep #f) (odd? a)) 7] [else ${y}])`,
        (env, p, q, x, y) =>
          isOdd(env, p) && isOdd(env, q) ? x.run(env) : env.a.value % 2 !== 0 ? 7 : y.run(env),
      ),
      make(
        [e, e, e, e, e],
        (p, q, r, x, y) =>
          `(if (not (if (odd? ${p}) (or (odd? ${q}) (deep #f)) (and (deep #t) (odd? ${r})))) ${x} ${y})`,
        (env, p, q, r, x, y) => (isOdd(env, isOdd(env, p) ? q : r) ? y : x).run(env),
      ),
      make(
        [e, e, e, e],
        (q, x, y, z) =>
          `(let-values ([(a b) (if (odd? ${q}) (values ${x} (deep 3)) (apply values (list 4 ${y})))]) ${z})`,
        (env, q, x, y, z) => {
          const [a, b] = isOdd(env, q) ? [x.run(env), 3] : [4, y.run(env)];
          return z.run(bind(bind(env, "a", a), "b", b));
        },
      ),
      make(
        [name, e, e],
        (v, x, y) => `(let ([${v} ${x}]) ${y})`,
        (env, v, x, y) => y.run(bind(env, v, x.run(env))),
      ),
      make(
        [name, e, e],
        (v, x, y) => `(begin (set! ${v} ${x}) ${y})`,
        (env, v, x, y) => {
          env[v].value = x.run(env);
          return y.run(env);
        },
      ),
      make(
        [name, e, e, e],
        (v, body, x, y) => `(let ([f (λ (${v}) ${body})]) (+ (f ${x}) (car (map f (list ${y})))))`,
        (env, v, body, x, y) =>
          body.run(bind(env, v, x.run(env))) + body.run(bind(env, v, y.run(env))),
      ),
      make(
        [e, e, e],
        (x, y, z) =>
          `(match (list ${x} (deep 1)) [(list (? even? b) 1) #:when (odd? ${y}) b] [_ ${z}])`,
        (env, x, y, z) => {
          const inner = bind(env, "b", x.run(env));
          const before = inner.b.value;
          return before % 2 === 0 && isOdd(inner, y) ? inner.b.value : z.run(env);
        },
      ),
      make(
        [e],
        (x) =>
          `(apply + (let loop ([n 2] [a a] [b b]) (if (zero? n) (list a) (cons ${x} (loop (sub1 n) b a)))))`,
        (env, x) => {
          let [sum, inner] = [0, bind(bind(env, "a", env.a.value), "b", env.b.value)];
          for (let n = 2; n > 0; n--) {
            sum += x.run(inner);
            inner = bind(bind(env, "a", inner.b.value), "b", inner.a.value);
          }
          return sum + inner.a.value;
        },
      ),
    ),
  };
});

test("capturing the stack at any call changes no result", async () => {
  const expressions = fc.sample(expression, { seed: 1, numRuns: 150 });
  const program = `#lang racket
    (define (down n) (if (zero? n) 0 (add1 (down (sub1 n)))))
    (define (deep x) (down 1100) x)
    ${expressions.map(({ text }) => `((λ (a b c) ${text}) 1 2 3)`).join("\n")}`;
  const expected = expressions.map(({ run }) => run(bind(bind(bind({}, "a", 1), "b", 2), "c", 3)));
  expect((await printed(program)).trim().split("\n")).toEqual(expected.map(String));
});

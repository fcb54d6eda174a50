/** How the teaching languages show a function: a primitive by name, any other as a `lambda`. */
import { type Arity, casesOf, type Signature } from "../procedure.ts";

/** The teaching languages' functions that are primitives in Racket too, and not written in it. */
const PRIMITIVES: readonly string[] = `
  * + - / < <= = > >= abs acos add1 angle asin atan boolean? box box? caaar caadr caar cadar
  cadddr caddr cadr cdaar cdadr cdar cddar cdddr cddr ceiling char->integer char-alphabetic?
  char-ci<=? char-ci<? char-ci=? char-ci>=? char-ci>? char-downcase char-lower-case? char-numeric?
  char-upcase char-upper-case? char-whitespace? char<=? char<? char=? char>=? char>? char?
  complex? cos current-milliseconds current-seconds denominator display eof-object? eq? eqv? even?
  exact->inexact exact? exp expt floor format gcd gensym hash-copy hash-count hash-eq? hash-equal?
  hash-eqv? hash-for-each hash-map hash-ref hash-remove hash-remove! hash-set hash-set! hash?
  imag-part inexact->exact inexact? integer->char integer-sqrt integer? lcm length list
  list->string list->vector list-ref log magnitude make-polar make-rectangular make-string
  make-vector max memv min modulo negative? newline null? number->string number? numerator odd?
  positive? print printf procedure? quotient rational? real-part real? remainder round set-box!
  sin sleep sqrt string string->list string->symbol string-append string-ci<=? string-ci<?
  string-ci=? string-ci>=? string-ci>? string-copy string-downcase string-length string-ref
  string-upcase string<=? string<? string=? string>=? string>? string? sub1 substring
  symbol->string symbol? tan unbox values vector vector->list vector-length vector-ref
  vector-set! vector? void void? write zero?
`.split(/\s+/);

export function showFunction({ name, arity, printsName }: Signature): string {
  if (printsName && name !== undefined && PRIMITIVES.includes(name)) return name;
  const cases = casesOf(arity);
  if (cases.length === 1) return `(lambda ${parametersOf(cases[0] as Arity)} ...)`;
  return `(case-lambda${cases.map((each) => ` (${parametersOf(each)} ...)`).join("")})`;
}

function parametersOf({ min, max }: Arity): string {
  const names = Array.from({ length: min }, (_, index) => `a${index + 1}`).join(" ");
  if (min === max) return `(${names})`;
  return min === 0 ? "args" : `(${names} . args)`;
}

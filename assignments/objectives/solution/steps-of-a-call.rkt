#lang htdp/bsl
;; Evaluate the last expression by hand. Below it, write the whole
;; expression again after each step, until it is a value. A step
;; changes one thing: the leftmost call whose arguments are all
;; values. A built-in function gives its result, and a call of
;; `area` becomes its body, with the values put in.
;; unspecified: it is given, and only the steps are marked
(define (area width height)
  (* width height))

(+ (area 2 (- 5 1)) (* 3 3))
(+ (area 2 4) (* 3 3))
(+ (* 2 4) (* 3 3))
(+ 8 (* 3 3))
(+ 8 9)
17

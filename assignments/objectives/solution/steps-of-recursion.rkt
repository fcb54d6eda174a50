#lang htdp/bsl
;; Evaluate the last expression by hand. Below it, write the whole
;; expression again after each step, until it is a value. An `if`
;; takes a step once its question is #true or #false. A cons of
;; values is a value, and takes none.
;; unspecified: it is given, and only the steps are marked
(define (size items)
  (if (empty? items) 0 (add1 (size (rest items)))))

(size (cons 7 '()))
(if (empty? (cons 7 '())) 0 (add1 (size (rest (cons 7 '())))))
(if #false 0 (add1 (size (rest (cons 7 '())))))
(add1 (size (rest (cons 7 '()))))
(add1 (size '()))
(add1 (if (empty? '()) 0 (add1 (size (rest '())))))
(add1 (if #true 0 (add1 (size (rest '())))))
(add1 0)
1

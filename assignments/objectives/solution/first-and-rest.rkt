#lang htdp/bsl
;; Work out each value in your head, and write it in place of the
;; '?. Use only numbers, cons and '().
(define DIGITS (cons 3 (cons 1 (cons 4 '()))))

;; (first DIGITS)
(define ANSWER-1 3)

;; (rest DIGITS)
(define ANSWER-2 (cons 1 (cons 4 '())))

;; (rest (rest (rest DIGITS)))
(define ANSWER-3 '())

;; (cons (first (rest DIGITS)) (rest (rest DIGITS)))
(define ANSWER-4 (cons 1 (cons 4 '())))

;; How many items has DIGITS, after (cons 9 DIGITS) has been
;; evaluated?
(define ANSWER-5 3)

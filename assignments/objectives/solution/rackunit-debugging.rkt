#lang racket
(require rackunit)
(provide longest-streak)

;; Players say that this function sometimes gets their streak
;; wrong, though it passes its tests.
;; 1. Add a test that expects the right answer, and that it fails.
;; 2. Use what the failure tells you to mend the function. Keep
;;    the test.

;; longest-streak : [List-of Boolean] -> Natural
;; Gives the most games won in a row, where #t is a win.
(define (longest-streak games)
  (streak-after games 0 0))

;; streak-after : [List-of Boolean] Natural Natural -> Natural
;; Like longest-streak, just after `current` wins in a row, when
;; the longest streak that has ended was `best`.
(define (streak-after games current best)
  (cond
    [(empty? games) (max current best)]
    [(first games) (streak-after (rest games) (add1 current) best)]
    [else (streak-after (rest games) 0 (max current best))]))

(check-equal? (longest-streak '()) 0)
(check-equal? (longest-streak '(#t #t #f #t #f)) 2)
(check-equal? (longest-streak '(#t #f #t #t)) 2)

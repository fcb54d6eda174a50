#lang racket
;; The right streaks.
(provide longest-streak)

(define (longest-streak games)
  (streak-after games 0 0))

;; streak-after : [List-of Boolean] Natural Natural -> Natural
;; Like longest-streak, just after `current` wins in a row, when the longest
;; streak that has ended was `best`.
(define (streak-after games current best)
  (cond
    [(empty? games) (max current best)]
    [(first games) (streak-after (rest games) (add1 current) best)]
    [else (streak-after (rest games) 0 (max current best))]))

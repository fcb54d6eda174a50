#lang racket
(require rackunit "../support/simple.rkt" "simon.rkt")

(test-case "there is no score before the first game"
  (check-equal? (score) 'undefined))

(test-case "right presses are answered ok, and the last one win"
  (check-equal? (win 3) '(ok ok win)))

(test-case "a win at size 3 scores 3"
  (win 3)
  (check-equal? (score) 3))

(test-case "a loss at size 3 after two right presses scores 1"
  (lose 3 2)
  (check-equal? (score) 1))

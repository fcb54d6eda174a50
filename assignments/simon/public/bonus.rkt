#lang racket
(require rackunit "../support/colors.rkt" "../support/immutable.rkt")

(test-case "a win at size 3 scores 3"
  (define-values (seq press) (start 3))
  (check-press press (take seq 2) (third seq) '(win 3)))

(test-case "a loss at size 3 after two right presses scores 1"
  (define-values (seq press) (start 3))
  (check-press press (take seq 2) (wrong (third seq)) '(lose 1)))

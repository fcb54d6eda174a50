#lang racket
(require rackunit "../support/full.rkt" "full-simon.rkt")

(test-case "there are no scores before the first game"
  (check-equal? (score) 'undefined)
  (check-equal? (best-score) 'undefined))

(test-case "each round adds one color to the round before"
  (reach 4 4))

(test-case "a win of three rounds scores 6"
  (win 3)
  (check-equal? (score) 6)
  (check-equal? (best-score) 6))

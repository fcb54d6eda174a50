#lang racket
(require rackunit "../support/simple.rkt" "simon.rkt")

(test-case "there is no best score before the first game"
  (check-equal? (best-score) 'undefined))

(test-case "a better game raises the best score"
  (lose 3 2)
  (check-equal? (best-score) 1)
  (win 2)
  (check-equal? (best-score) 2))

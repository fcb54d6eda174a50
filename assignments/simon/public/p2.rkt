#lang racket
(require rackunit "../support/scores.rkt" "../support/simple.rkt" "simon.rkt")

(define-values (scored! check-best) (best-checker (λ () (score)) (λ () (best-score))))

(test-case "there is no best score before the first game"
  (check-equal? (best-score) 'undefined))

(test-case "a better game raises the best score"
  (win 1)
  (scored! 1)
  (check-best)
  (win 2)
  (scored! 2)
  (check-best))

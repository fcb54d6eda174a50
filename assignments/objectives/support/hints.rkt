#lang racket
(require rackunit)
(provide check-that)

;; Fails with only a hint, where the expected value would give the answer away.
(define (check-that right? hint)
  (if right? (check-true right?) (fail hint)))

#lang racket
(require rackunit "lists.rkt")

(test-case "the sum of no numbers is 0"
  (check-equal? (sum '()) 0))

(test-case "negative numbers and fractions count too"
  (check-equal? (sum (list -4 1/2 1/2)) -3))

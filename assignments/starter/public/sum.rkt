#lang racket
;; Requiring the problem's file gives the student's definitions. Each test gets a fresh instance.
(require rackunit "lists.rkt")

(test-case "the sum of three numbers"
  (check-equal? (sum (list 1 2 3)) 6))

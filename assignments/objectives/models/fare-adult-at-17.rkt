#lang racket
;; Someone of 17 pays as an adult.
(provide fare)

(define (fare age)
  (cond
    [(< age 5) 0]
    [(< age 17) 2]
    [(< age 65) 4]
    [else 3]))

#lang racket
;; Nobody rides free.
(provide fare)

(define (fare age)
  (cond
    [(< age 5) 2]
    [(< age 18) 2]
    [(< age 65) 4]
    [else 3]))

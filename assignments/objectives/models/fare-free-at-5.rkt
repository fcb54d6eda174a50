#lang racket
;; A child of 5 rides free.
(provide fare)

(define (fare age)
  (cond
    [(<= age 5) 0]
    [(< age 18) 2]
    [(< age 65) 4]
    [else 3]))

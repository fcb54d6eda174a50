#lang racket
;; Someone of 18 pays as a child.
(provide fare)

(define (fare age)
  (cond
    [(< age 5) 0]
    [(<= age 18) 2]
    [(< age 65) 4]
    [else 3]))

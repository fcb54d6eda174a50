#lang htdp/bsl
;; A Rainfall is one of:
;; - '()
;; - (cons Number Rainfall)
;; Each number is the millimeters of rain on one day.

;; The same template serves a function that makes a list: it uses
;; cons to join the first day to the result for the rest.

;; capped : Rainfall Number -> Rainfall
;; Gives the days as a gauge that holds only `most` would record
;; them.
(check-expect (capped (cons 30 (cons 4 '())) 25)
              (cons 25 (cons 4 '())))
(define (capped days most)
  (cond
    [(empty? days) '()]
    [(cons? days) (cons (min (first days) most) (capped (rest days) most))]))

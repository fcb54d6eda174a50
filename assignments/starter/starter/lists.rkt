#lang htdp/bsl

;; sum : [List-of Number] -> Number
;; adds up the numbers
(define (sum numbers)
  ...)

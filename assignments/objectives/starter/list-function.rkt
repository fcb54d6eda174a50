#lang htdp/bsl
;; A Rainfall is one of:
;; - '()
;; - (cons Number Rainfall)
;; Each number is the millimeters of rain on one day.

;; Start from the list's template, and fill in its dots.

;; dry-days : Rainfall -> Natural
;; Counts the days that had no rain at all.
(check-expect (dry-days (cons 0 (cons 4 (cons 0 '())))) 2)
(define (dry-days days)
  ...)

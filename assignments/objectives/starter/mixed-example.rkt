#lang htdp/bsl
;; A weather station reports a temperature, which may be any
;; number. While it is being repaired it reports the symbol
;; 'offline instead, and in a storm it reports a gust, with a
;; speed and the name of a direction, such as "north".
(define-struct gust [speed direction])

;; 1. Below, in a comment, write a data definition named Report.
;;    It has the same form as this one:
;;      A Size is one of:
;;      - 'small
;;      - 'large


;; 2. Replace each '? by an example of a different option.
(define REPORT-1 '?)
(define REPORT-2 '?)
(define REPORT-3 '?)

#lang htdp/bsl
;; A train's route starts with the name of a station, such as
;; "Derby". Then come the minutes to the next station, that
;; station's name, and so on. It ends at a station, which may be
;; the one that it started from:
;;
;;   (cons "Derby" '())
;;   (cons "Derby" (cons 25 (cons "Leeds" '())))
;;
;; 1. Below, in a comment, write a data definition named Route.
;;    You may use a second definition for what can follow a
;;    station.
;; 2. Write route-template, and a template for any second
;;    definition.

;; A Route is (cons String Onward)

;; An Onward is one of:
;; - '()
;; - (cons Number Route)

(define (route-template route)
  (... (first route) ... (onward-template (rest route)) ...))

(define (onward-template onward)
  (cond
    [(empty? onward) ...]
    [(cons? onward) (... (first onward) ... (route-template (rest onward)) ...)]))

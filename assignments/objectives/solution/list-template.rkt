#lang htdp/bsl
;; A template shows all that a function can do with its data, with
;; dots for the rest. It has a cond clause for each option,
;; selects each part, and calls itself wherever the definition
;; refers to itself.

;; A Rainfall is one of:
;; - '()
;; - (cons Number Rainfall)

;; Finish the template.
;; rainfall-template : Rainfall -> ???
(define (rainfall-template days)
  (cond
    [(empty? days) ...]
    [(cons? days) (... (first days) ... (rainfall-template (rest days)) ...)]))

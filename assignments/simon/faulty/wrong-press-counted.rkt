#lang racket
;; A Simon that counts the wrong press as a right one
(require "../support/faults.rkt")
(provide (all-from-out "../support/faults.rkt"))
(choose-fault! 'wrong-press-counted)

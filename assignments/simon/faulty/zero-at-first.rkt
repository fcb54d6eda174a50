#lang racket
;; A Simon that has a score of 0 before any game
(require "../support/faults.rkt")
(provide (all-from-out "../support/faults.rkt"))
(choose-fault! 'zero-at-first)

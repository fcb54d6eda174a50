#lang racket
;; A Simon that has no score below 0
(require "../support/faults.rkt")
(provide (all-from-out "../support/faults.rkt"))
(choose-fault! 'never-negative)

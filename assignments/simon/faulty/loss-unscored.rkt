#lang racket
;; A Simon that keeps the earlier score after a loss
(require "../support/faults.rkt")
(provide (all-from-out "../support/faults.rkt"))
(choose-fault! 'loss-unscored)

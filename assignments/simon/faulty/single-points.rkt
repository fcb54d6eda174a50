#lang racket
;; A Simon that scores just the number of right presses
(require "../support/faults.rkt")
(provide (all-from-out "../support/faults.rkt"))
(choose-fault! 'single-points)

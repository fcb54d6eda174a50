#lang racket
;; A Simon that adds each game's score to the last
(require "../support/faults.rkt")
(provide (all-from-out "../support/faults.rkt"))
(choose-fault! 'running-total)

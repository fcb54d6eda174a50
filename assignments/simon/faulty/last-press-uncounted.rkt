#lang racket
;; A Simon that does not count the press that wins
(require "../support/faults.rkt")
(provide (all-from-out "../support/faults.rkt"))
(choose-fault! 'last-press-uncounted)

#lang racket
;; A Simon that carries presses over from an abandoned game
(require "../support/faults.rkt")
(provide (all-from-out "../support/faults.rkt"))
(choose-fault! 'abandoned-presses-kept)

#lang racket
;; A Simon that changes the score during a game
(require "../support/faults.rkt")
(provide (all-from-out "../support/faults.rkt"))
(choose-fault! 'scored-while-playing)

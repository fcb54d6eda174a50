#lang racket
;; A Simon that forgets the score when a game starts
(require "../support/faults.rkt")
(provide (all-from-out "../support/faults.rkt"))
(choose-fault! 'cleared-at-start)

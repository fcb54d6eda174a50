#lang racket
(require rackunit "../solution/alternating-or-not.rkt" "../support/hints.rkt")

;; With two answers to choose from, a verdict on each would give them all away.
(test-case "all five answers"
  (check-that (equal? (list ROUTE HEIGHTS BASKET INTERVIEW FOLDER) '(#t #f #f #t #f))
              "Ask of each: are there two kinds, and does one item's kind decide the next's?"))

#lang racket
(require rackunit "../support/immutable.rkt")

(test-case "a win at size 3 gives (win 3)"
  (check-equal? (win 3) '(win 3)))

(test-case "a loss at size 3 after two right presses gives (lose 1)"
  (check-equal? (lose 3 2) '(lose 1)))

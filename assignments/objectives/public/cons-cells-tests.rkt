#lang racket
(require rackunit "../solution/cons-cells.rkt" "../support/hints.rkt")

(test-case "FLAT"
  (check-that (equal? FLAT '("a" "b" "c")) "Write one cons for each cell."))
(test-case "NESTED"
  (check-that (equal? NESTED '((1 2) 3)) "The first slot of the first cell holds a whole list."))
(test-case "CELL-COUNT"
  (check-that (eqv? CELL-COUNT 5) "Count a cell for each item of each list, the inner ones too."))

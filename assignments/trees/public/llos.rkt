#lang racket
(require rackunit "trees.rkt")

(test-case "llos-count counts the symbols of all the lists"
  (check-equal? (llos-count '((a b) (c))) 3))

(test-case "llos-occurrences counts one symbol"
  (check-equal? (llos-occurrences '((a b) (c a)) 'a) 2))

(test-case "llos-swap exchanges two symbols"
  (check-equal? (llos-swap '((a c) (b)) 'a 'b) '((b c) (a))))

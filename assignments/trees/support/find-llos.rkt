#lang racket
;; Examples by which the marker knows each function, whatever it is called. They earn no marks.
(require rackunit "trees.rkt")

(test-case "llos-count gives a number"
  (check-pred number? (llos-count '((a b) (c)))))
(test-case "llos-count counts within one list"
  (check-equal? (llos-count '((a b c))) 3))
(test-case "llos-count counts across lists"
  (check-equal? (llos-count '((a b c d) (e) (f g))) 7))

(test-case "llos-occurrences gives a number"
  (check-pred number? (llos-occurrences '((a b) (c)) 'a)))
(test-case "llos-occurrences finds a symbol"
  (check-equal? (llos-occurrences '((a b c)) 'b) 1))
(test-case "llos-occurrences counts across lists"
  (check-equal? (llos-occurrences '((a b) (c a) (a) (d)) 'a) 3))

(test-case "llos-swap gives a list of lists"
  (check-true (andmap list? (llos-swap '((a b) (c)) 'a 'b))))
(test-case "llos-swap changes the first symbol"
  (check-equal? (llos-swap '((a) (c)) 'a 'b) '((b) (c))))
(test-case "llos-swap changes both symbols"
  (check-equal? (llos-swap '((a c b)) 'a 'b) '((b c a))))

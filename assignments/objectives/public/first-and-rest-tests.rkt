#lang racket
(require rackunit "../solution/first-and-rest.rkt" "../support/hints.rkt")

(test-case "ANSWER-1"
  (check-that (equal? ANSWER-1 3) "first gives an item, and not a list."))
(test-case "ANSWER-2"
  (check-that (equal? ANSWER-2 '(1 4)) "rest gives the list that follows the first item."))
(test-case "ANSWER-3"
  (check-that (equal? ANSWER-3 '()) "Each rest passes one cell, and gives a list."))
(test-case "ANSWER-4"
  (check-that (equal? ANSWER-4 '(1 4)) "cons puts one item in front of a list."))
(test-case "ANSWER-5"
  (check-that (equal? ANSWER-5 3) "Does cons change its list, or make a new cell?"))

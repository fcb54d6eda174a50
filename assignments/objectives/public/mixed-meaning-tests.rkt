#lang racket
(require rackunit "../solution/mixed-meaning.rkt" "../support/hints.rkt")

(define (check-answer given right hint)
  (check-that (eq? given right) (if (eq? given '?) "There is no answer yet." hint)))

(test-case "MEANING"
  (check-answer MEANING 'b "Think of what is being mixed: parts, options or items?"))
(test-case "EXAMPLE"
  (check-answer EXAMPLE 'd "Look for values that need different predicates."))
(test-case "FIRST-MOVE"
  (check-answer FIRST-MOVE 'a "Until it knows one thing, no selector is safe to use."))

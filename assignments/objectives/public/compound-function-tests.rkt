#lang racket
(require rackunit "../solution/compound-function.rkt")

(check-equal? (shelf-width '()) 0)
(check-equal? (shelf-width (list (make-book "Blank" 0))) 4)
(check-equal? (shelf-width (list (make-book "Emma" 480) (make-book "Kim" 360) (make-book "Ode" 20)))
              55)

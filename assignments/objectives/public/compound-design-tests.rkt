#lang racket
(require rackunit "../solution/compound-design.rkt")

(define (shelf)
  (list (make-book "Emma" 480) (make-book "Ode" 20) (make-book "Kim" 360)))

(check-equal? (short-titles '() 100) '())
(check-equal? (short-titles (shelf) 19) '())
(check-equal? (short-titles (shelf) 360) '("Ode" "Kim"))
(check-equal? (short-titles (shelf) 500) '("Emma" "Ode" "Kim"))

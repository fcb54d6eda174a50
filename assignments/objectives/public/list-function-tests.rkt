#lang racket
(require rackunit "../solution/list-function.rkt")

(check-equal? (dry-days '()) 0)
(check-equal? (dry-days '(0)) 1)
(check-equal? (dry-days '(1 0.5 12)) 0)
(check-equal? (dry-days '(0 3 0 0 8 0)) 4)

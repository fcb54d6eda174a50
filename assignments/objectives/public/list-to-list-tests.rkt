#lang racket
(require rackunit "../solution/list-to-list.rkt")

(check-equal? (capped '() 10) '())
(check-equal? (capped '(3 10 2) 10) '(3 10 2))
(check-equal? (capped '(11 0 50 7) 8) '(8 0 8 7))

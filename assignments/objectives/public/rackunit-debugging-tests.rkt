#lang racket
(require rackunit "../solution/rackunit-debugging.rkt")

(check-equal? (longest-streak '()) 0)
(check-equal? (longest-streak '(#f #f)) 0)
(check-equal? (longest-streak '(#t #t #t #f #t #f #t)) 3)
(check-equal? (longest-streak '(#t #f #t #t)) 2)

#lang racket
(require rackunit "../solution/tree-function.rkt")

(define (fork-of left right)
  (make-fork "Ford" (make-spring left) (make-spring right)))

(check-equal? (strongest-spring (make-spring 3)) 3)
(check-equal? (strongest-spring (fork-of 8 1)) 8)
(check-equal? (strongest-spring (make-fork "Mill" (fork-of 2 9) (make-spring 4))) 9)
(check-equal? (strongest-spring (make-fork "Mill" (fork-of 2 3) (fork-of 7 4))) 7)

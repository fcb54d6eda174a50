#lang racket
;; Trees are built and examined only through the student's functions, so any representation will do.
(require rackunit "trees.rkt")
(provide tree-of BUSHY SHAPES check-holds)

;; tree-of : [List-of Integer] -> IBST
(define (tree-of keys)
  (for/fold ([tree empty-ibst]) ([key keys])
    (ibst-add tree key)))

(define BUSHY '(50 30 70 20 40 60 80 35 45 65 10 90 62 67 33 47))

;; Orders in which to add keys: one key, two spines, two zigzags, and trees that branch.
(define SHAPES
  (list '(7) '(1 2 3 4 5) '(5 4 3 2 1) '(1 9 2 8 3 7) '(9 1 8 2 7 3) '(2 1 3)
        '(0 -5 5 -8 -2 -1 2 1 8) BUSHY))

;; check-holds : IBST [List-of Integer] -> Void
;; checks that tree has just these keys, in order
(define (check-holds tree keys)
  (check-equal? (ibst-inorder tree) (sort keys <)))

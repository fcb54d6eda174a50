#lang racket
;; Trees are built and examined only through the student's functions, so any representation will do.
(require rackunit posn/replace "trees.rkt")
(provide tree-of BUSHY SHAPES check-holds preorder postorder size-of
         behaves-as? check-misordered)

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

;; walk : [List-of Integer] [List List List -> List] -> [List-of Integer]
;; a traversal of the textbook tree of keys, whose root is the first of them
(define (walk keys join)
  (if (empty? keys)
      '()
      (join (list (first keys))
            (walk (filter (lambda (k) (< k (first keys))) keys) join)
            (walk (filter (lambda (k) (> k (first keys))) keys) join))))

(define (preorder keys) (walk keys append))
(define (postorder keys) (walk keys (lambda (root left right) (append left right root))))

;; size-of : Natural -> Natural
;; the size of a tree of n keys, by whichever count the student uses for the empty tree
(define (size-of n)
  (if (equal? (ibst-size empty-ibst) 1) (add1 (* 2 n)) n))

;; behaves-as? : Any [List-of Integer] -> Boolean
;; do the student's traversals show value to be the search tree of these keys?
(define (behaves-as? value keys)
  (with-handlers ([exn:fail? (lambda (error) #f)])
    (and (equal? (ibst-inorder value) (sort (remove-duplicates keys) <))
         (equal? (ibst-preorder value) (preorder keys)))))

;; check-misordered : [List-of Integer] Integer Integer -> Void
;; checks that is-ibst? accepts the tree of keys, but not once its key old has been changed to new
(define (check-misordered keys old new)
  (define tree (tree-of keys))
  (check-holds tree keys)
  (check-equal? (is-ibst? tree) #t)
  (define changed (replace-in tree old new))
  ;; Where a tree is kept as the keys in the order added, the change only makes another tree.
  (unless (and (list? changed) (andmap number? changed) (not (member new keys))
               (behaves-as? changed (replace-in keys old new)))
    (check-equal? (is-ibst? changed) #f (format "after changing the key ~a to ~a" old new))))

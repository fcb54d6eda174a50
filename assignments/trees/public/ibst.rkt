#lang racket
(require rackunit "../support/ibst.rkt" "trees.rkt")

(test-case "a tree contains what was added"
  (check-equal? (ibst-contains? (tree-of '(2 1 3)) 3) #t)
  (check-equal? (ibst-contains? (tree-of '(2 1 3)) 4) #f))

(test-case "the three traversals of a small tree"
  (check-equal? (ibst-inorder (tree-of '(2 1 3))) '(1 2 3))
  (check-equal? (ibst-preorder (tree-of '(2 1 3))) '(2 1 3))
  (check-equal? (ibst-postorder (tree-of '(2 1 3))) '(1 3 2)))

(test-case "removing a leaf leaves the other keys"
  (check-holds (ibst-remove (tree-of '(2 1 3)) 1) '(2 3)))

(test-case "a tree of three keys has size 3, or 7 if its empty trees count as nodes"
  (check-equal? (ibst-size (tree-of '(2 1 3))) (size-of 3)))

(test-case "is-ibst? tells a search tree from other values"
  (check-equal? (is-ibst? (tree-of '(2 1 3))) #t)
  (check-equal? (is-ibst? "not a tree") #f))

(test-case "is-ibst? rejects a tree whose keys are out of order"
  (check-misordered '(200 100 300) 100 250))

#lang racket
;; Examples by which the marker knows each name, and the order of its arguments. They earn no marks.
(require rackunit posn/replace "ibst.rkt" "trees.rkt")

(test-case "empty-ibst has no keys"
  (check-equal? (ibst-inorder empty-ibst) '()))
(test-case "empty-ibst has at most one node"
  (check-not-false (member (ibst-size empty-ibst) '(0 1))))
(test-case "empty-ibst is a tree"
  (check-equal? (is-ibst? empty-ibst) #t))
(test-case "empty-ibst can be added to"
  (check-holds (tree-of '(2 1)) '(1 2)))
(test-case "empty-ibst is inside other trees"
  (check-not-false (replace-in (tree-of '(200 100)) empty-ibst "here" #f)))

(test-case "ibst-add takes a tree and a key"
  (check-not-equal? (tree-of '(2 1 3)) (tree-of '(2))))
(test-case "ibst-add puts keys in"
  (check-holds (tree-of '(2 1 3)) '(1 2 3)))

(test-case "ibst-size counts nodes"
  (check-not-false (member (ibst-size (tree-of '(200 100 300 400 50))) '(5 11))))

(test-case "ibst-contains? finds a key"
  (check-equal? (ibst-contains? (tree-of '(2 1 3)) 2) #t))
(test-case "ibst-contains? finds no other"
  (check-equal? (ibst-contains? (tree-of '(2 1 3)) 0) #f)
  (check-equal? (ibst-contains? (tree-of '(2 1 3)) 4) #f))

(test-case "ibst-remove takes out a leaf"
  (check-holds (ibst-remove (tree-of '(2 1 3)) 1) '(2 3))
  (check-holds (ibst-remove (tree-of '(2 1 3)) 3) '(1 2)))
(test-case "ibst-remove takes out the only key"
  (check-holds (ibst-remove (tree-of '(2)) 2) '()))

(test-case "ibst-inorder has the root in the middle"
  (check-equal? (ibst-inorder (tree-of '(2 1 3))) '(1 2 3)))
(test-case "ibst-preorder has the root first"
  (check-equal? (ibst-preorder (tree-of '(2 1 3))) '(2 1 3)))
(test-case "ibst-postorder has the root last"
  (check-equal? (ibst-postorder (tree-of '(2 1 3))) '(1 3 2)))

(test-case "is-ibst? tells a tree from a string"
  (check-equal? (is-ibst? empty-ibst) #t)
  (check-equal? (is-ibst? (tree-of '(2 1 3))) #t)
  (check-equal? (is-ibst? "not a tree") #f))

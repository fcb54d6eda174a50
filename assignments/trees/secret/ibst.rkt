#lang racket
(require rackunit posn/replace "../support/ibst.rkt" "trees.rkt")

(define FULL '(400 200 600 100 300 500 700))
(define EXTREMES (list 0 (expt 10 20) (- (expt 10 20)) -1 1000000 -1000000))

(test-case "the empty tree has no keys"
  (check-equal? (ibst-contains? empty-ibst 0) #f)
  (check-equal? (ibst-inorder empty-ibst) '())
  (check-equal? (ibst-preorder empty-ibst) '())
  (check-equal? (ibst-postorder empty-ibst) '()))

(test-case "ibst-size counts every node"
  (for ([keys (cons '() SHAPES)])
    (define size (size-of (length keys)))
    (check-equal? (ibst-size (tree-of keys)) size)))

(test-case "ibst-contains? finds every key"
  (for ([keys (cons EXTREMES SHAPES)])
    (define tree (tree-of keys))
    (for ([key keys])
      (check-equal? (ibst-contains? tree key) #t))))

(test-case "ibst-contains? finds nothing else"
  (for ([keys SHAPES])
    (define tree (tree-of keys))
    (for ([key (remove* keys (append '(0 -100 100) (map add1 keys) (map sub1 keys)))])
      (check-equal? (ibst-contains? tree key) #f))))

(test-case "ibst-inorder lists the keys in order"
  (for ([keys (list* EXTREMES (range 60) SHAPES)])
    (check-holds (tree-of keys) keys)))

(test-case "ibst-preorder shows the textbook tree"
  (for ([keys SHAPES])
    (check-equal? (ibst-preorder (tree-of keys)) (preorder keys))))

(test-case "ibst-postorder shows the textbook tree"
  (for ([keys SHAPES])
    (check-equal? (ibst-postorder (tree-of keys)) (postorder keys))))

(test-case "adding a key that is present changes nothing"
  (define tree (tree-of BUSHY))
  (for ([key BUSHY])
    (define again (ibst-add tree key))
    (check-holds again BUSHY)
    (check-equal? (ibst-preorder again) (ibst-preorder tree))))

(test-case "adding a key leaves the original tree as it was"
  (define tree (tree-of '(2 1 3)))
  (ibst-add tree 4)
  (ibst-add tree 0)
  (check-holds tree '(1 2 3)))

(test-case "is-ibst? accepts every tree"
  (for ([keys (list* '() EXTREMES SHAPES)])
    (check-equal? (is-ibst? (tree-of keys)) #t)))

(test-case "is-ibst? rejects other values, without an error"
  (check-equal? (is-ibst? (tree-of '(1))) #t)
  (for ([value (list "not a tree" 'not-a-tree 2.5 #\a '("a") '("a" "b") '("a" "b" "c")
                     '(1 "b" "c") '("a" 1 "c") '("a" "b" 1) '("a" "b" "c" "d") (vector "a"))])
    (check-equal? (is-ibst? value) #f))
  ;; Some representations use a bare number for a tree of one key, or #true for the empty tree.
  (unless (number? (tree-of '(42))) (check-equal? (is-ibst? 42) #f))
  (unless (eq? empty-ibst #t) (check-equal? (is-ibst? #t) #f)))

(test-case "is-ibst? rejects a child on the wrong side of its parent, at any depth"
  (for ([old '(200 600 100 300 500 700)] [new '(450 350 250 150 650 550)])
    (check-misordered FULL old new))
  (check-misordered '(200 100) 100 300)
  (check-misordered '(100 200) 200 50))

(test-case "is-ibst? rejects a key that suits its parent but not a node further up"
  (check-misordered FULL 300 450)
  (check-misordered FULL 500 350)
  (check-misordered '(500 100 200 300) 300 600)
  (check-misordered '(500 900 800 700) 700 400))

(test-case "is-ibst? rejects a key that is there twice"
  (for ([old '(100 300 300 500 500 700)] [new '(200 200 400 400 600 600)])
    (check-misordered FULL old new)))

(test-case "is-ibst? rejects a node that holds no number or no subtree, without an error"
  (define tree (tree-of FULL))
  (check-holds tree FULL)
  (for ([key FULL])
    (check-equal? (is-ibst? (replace-in tree key "a")) #f))
  ;; A representation need not hold its empty trees, and may use the same value for other things.
  (define damaged (replace-in (tree-of '(200 100)) empty-ibst "not a tree" #f))
  (when (and damaged (not (behaves-as? damaged '(200 100))))
    (check-equal? (is-ibst? damaged) #f)))

(test-case "ibst-remove takes out any one key, and keeps the rest in order"
  (for ([keys SHAPES])
    (for ([key keys])
      (check-holds (ibst-remove (tree-of keys) key) (remove key keys)))))

(test-case "ibst-remove gives a valid tree, which can be searched and added to"
  (for ([key BUSHY])
    (define smaller (ibst-remove (tree-of BUSHY) key))
    (check-equal? (is-ibst? smaller) #t)
    (for ([other BUSHY])
      (check-equal? (ibst-contains? smaller other) (not (= other key))))
    (check-holds (ibst-add smaller key) BUSHY)))

(test-case "removing every key in turn empties the tree"
  (for ([order (list BUSHY (reverse BUSHY) (sort BUSHY <))])
    (for/fold ([tree (tree-of BUSHY)] [left BUSHY]) ([key order])
      (define smaller (ibst-remove tree key))
      (define size (size-of (sub1 (length left))))
      (check-holds smaller (remove key left))
      (check-equal? (ibst-size smaller) size)
      (values smaller (remove key left)))))

(test-case "removing an absent key changes nothing"
  (check-holds (ibst-remove empty-ibst 1) '())
  (for ([key '(0 34 55 68 100)])
    (check-holds (ibst-remove (tree-of BUSHY) key) BUSHY)))

(test-case "removing a key leaves the original tree as it was"
  (define tree (tree-of BUSHY))
  (for ([key '(50 10 60)])
    (ibst-remove tree key))
  (check-holds tree BUSHY))

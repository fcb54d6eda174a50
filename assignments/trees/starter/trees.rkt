#lang htdp/bsl+
;; Lists, trees and bullets.
;; Replace each ... by your own code, and write tests as you go.
;; The public tests call the functions by the names given here.
(require 2htdp/image)

;;;; Problem 1: lists of lists of symbols

;; A LoS is one of:
;; - '()
;; - (cons Symbol LoS)

;; Write a data definition for an LLoS, a list of lists of symbols.
;; Then write its template, which shows the shape of its functions.

;; llos-count : LLoS -> Natural
;; Counts the symbols in all of the lists.
(check-expect (llos-count '((a b) () (c))) 3)
(define (llos-count llos)
  ...)

;; llos-occurrences : LLoS Symbol -> Natural
;; Counts how often s is in the lists.
(define (llos-occurrences llos s)
  ...)

;; llos-swap : LLoS Symbol Symbol -> LLoS
;; Turns each s1 into s2, and each s2 into s1.
(define (llos-swap llos s1 s2)
  ...)

;;;; Problem 2: search trees of integers

;; Write a data definition for an IBST. Any representation will do,
;; so change empty-ibst to suit yours.
(define empty-ibst #false)

;; ibst-size : IBST -> Natural
;; Counts the tree's nodes, one for each number.
(define (ibst-size tree)
  ...)

;; ibst-contains? : IBST Integer -> Boolean
;; Is n in the tree?
(define (ibst-contains? tree n)
  ...)

;; ibst-add : IBST Integer -> IBST
;; Gives the tree with n in it, as a new leaf if it was not there.
(define (ibst-add tree n)
  ...)

;; ibst-inorder : IBST -> [List-of Integer]
;; Lists the left side, then the root, then the right side.
(define (ibst-inorder tree)
  ...)

;; ibst-preorder : IBST -> [List-of Integer]
;; Lists the root, then the left side, then the right side.
(define (ibst-preorder tree)
  ...)

;; ibst-postorder : IBST -> [List-of Integer]
;; Lists the left side, then the right side, then the root.
(define (ibst-postorder tree)
  ...)

;; is-ibst? : Any -> Boolean
;; Is the value a tree whose numbers are all in their right places?
(define (is-ibst? value)
  ...)

;; ibst-remove : IBST Integer -> IBST
;; Gives a search tree of all the tree's numbers except n.
(define (ibst-remove tree n)
  ...)

;;;; Problem 3: bullets

;; A Direction is one of 'up, 'down, 'left or 'right.

(define-struct bullet [location radius direction speed])
;; A Bullet is (make-bullet Posn PosInt Direction PosInt)
;; Its speed is in pixels for each move. Going up makes y smaller.

;; Write a data definition for a LoB, a list of bullets, and its template.

;; bullets-draw : LoB -> Image
;; Draws the bullets on a scene that is 800 wide and 500 high.
(define (bullets-draw bullets)
  ...)

;; bullets-move : LoB -> LoB
;; Moves each bullet once, by its speed and in its direction.
(define (bullets-move bullets)
  ...)

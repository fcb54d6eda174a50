#lang htdp/bsl
;; A list is a chain of cells. Each cell has two slots: one holds
;; an item, and the other the rest of the chain. The chain ends in
;; '(), which has no cell.
;;
;;   [ 4 | *-]--> [ 7 | *-]--> '()
;;   (cons 4 (cons 7 '()))

;; 1. Write this chain with cons and '().
;;
;;   [ "a" | *-]--> [ "b" | *-]--> [ "c" | *-]--> '()
(define FLAT '?)

;; 2. An item can be a chain itself. Write this one.
;;
;;   [ * | *-]--> [ 3 | *-]--> '()
;;     |
;;     v
;;   [ 1 | *-]--> [ 2 | *-]--> '()
(define NESTED '?)

;; 3. How many cells does (list 5 (list 6 7) '()) have in all?
(define CELL-COUNT '?)

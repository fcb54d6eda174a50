#lang htdp/isl
;; Records orders for seed packets in a balanced search tree and summarises the sales.

(define-struct node [code sold height left right])
;; A Tree is #false or (make-node String Natural Natural Tree Tree).
;; Codes increase from left to right, and the heights of siblings differ by at most one.

(define PLANTS (list "aster" "basil" "carrot" "dahlia" "fennel" "leek" "poppy" "radish"))

;; Tree -> Natural
(define (height t)
  (if (node? t) (node-height t) 0))

;; Tree Tree Tree -> Tree
;; a node with the same entry as t but new subtrees
(define (rebuild t left right)
  (make-node (node-code t) (node-sold t) (add1 (max (height left) (height right))) left right))

;; Tree -> Integer
;; how much taller the left side is than the right
(define (tilt t)
  (- (height (node-left t)) (height (node-right t))))

;; Tree -> Tree
(define (rotate-right t)
  (local [(define l (node-left t))]
    (rebuild l (node-left l) (rebuild t (node-right l) (node-right t)))))

;; Tree -> Tree
(define (rotate-left t)
  (local [(define r (node-right t))]
    (rebuild r (rebuild t (node-left t) (node-left r)) (node-right r))))

;; Tree -> Tree
;; restores the balance of a node after one insertion below it
(define (balance t)
  (local [(define l (node-left t))
          (define r (node-right t))]
    (cond [(> (tilt t) 1)
           (rotate-right (if (negative? (tilt l)) (rebuild t (rotate-left l) r) t))]
          [(< (tilt t) -1)
           (rotate-left (if (positive? (tilt r)) (rebuild t l (rotate-right r)) t))]
          [else t])))

;; String Tree -> Tree
;; records the sale of one packet
(define (record code t)
  (cond [(false? t) (make-node code 1 1 #false #false)]
        [(string<? code (node-code t))
         (balance (rebuild t (record code (node-left t)) (node-right t)))]
        [(string>? code (node-code t))
         (balance (rebuild t (node-left t) (record code (node-right t))))]
        [else (make-node code (add1 (node-sold t)) (height t) (node-left t) (node-right t))]))

;; Tree -> [List-of Tree]
;; all of the nodes, in order of their codes
(define (nodes t)
  (cond [(false? t) '()]
        [else (append (nodes (node-left t)) (list t) (nodes (node-right t)))]))

;; Natural -> String
;; the code of the packet in the nth order
(define (nth-order n)
  (local [(define mixed (modulo (* (+ n 17) (+ n 4001) 7919) 1000003))]
    (string-append (list-ref PLANTS (modulo mixed (length PLANTS)))
                   "-"
                   (number->string (modulo mixed 2999)))))

(define SALES (foldl record #false (build-list 200000 nth-order)))
(define PACKETS (nodes SALES))
(define BEST (argmax node-sold PACKETS))

;; String -> Natural
;; the number of packets sold of all varieties of a plant
(define (sold-of plant)
  (local [(define (variety? t) (string-contains? plant (node-code t)))]
    (foldr + 0 (map node-sold (filter variety? PACKETS)))))

(format "~a varieties in a tree of height ~a" (length PACKETS) (height SALES))
(format "best seller: ~a, with ~a packets" (node-code BEST) (node-sold BEST))
(map sold-of PLANTS)

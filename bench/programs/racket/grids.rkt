#lang racket
;; The game of life, a knapsack and a matrix product, in mutable vectors and for loops.
(define (make-grid size fill)
  (for/vector ([row size]) (build-vector size (λ (column) (fill row column)))))
(define (at grid row column) (vector-ref (vector-ref grid row) column))
(define (total grid) (for*/sum ([row grid] [cell row]) cell))

(define (neighbors grid row column)
  (define size (vector-length grid))
  (for*/sum ([down '(-1 0 1)] [right '(-1 0 1)] #:unless (= 0 down right))
    (at grid (modulo (+ row down) size) (modulo (+ column right) size))))

(define (generation grid)
  (make-grid (vector-length grid)
             (λ (row column)
               (case (neighbors grid row column) [(3) 1] [(2) (at grid row column)] [else 0]))))

(total (for/fold ([grid (make-grid 100 (λ (r c) (if (< (modulo (* r r c 31) 17) 6) 1 0)))])
                 ([_ (in-range 100)])
         (generation grid)))

(define (knapsack items capacity)
  (define best (make-vector (add1 capacity) 0))
  (for ([item (in-list items)])
    (match-define (cons weight worth) item)
    (for ([room (in-range capacity (sub1 weight) -1)])
      (vector-set! best room (max (vector-ref best room) (+ worth (vector-ref best (- room weight)))))))
  (vector-ref best capacity))

(knapsack (for/list ([i 500]) (cons (add1 (modulo (* i 37) 211)) (modulo (* i 91) 307))) 20000)

(define (product a b)
  (define size (vector-length a))
  (make-grid size (λ (r c) (for/sum ([k (in-range size)]) (* (at a r k) (at b k c))))))

(total (product (make-grid 200 (λ (r c) (/ (+ r c) 4.0))) (make-grid 200 (λ (r c) (- r c 0.5)))))

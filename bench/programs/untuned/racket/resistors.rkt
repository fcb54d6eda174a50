#lang racket
;; Finds the exact resistance across square grids of resistors by Gaussian elimination.

(struct resistor (from to ohms))

;; Joins the neighbouring nodes of an n by n grid; ohms-at chooses each resistor's value.
(define (grid-circuit n ohms-at)
  (define (node row col) (+ (* row n) col))
  (append*
   (for*/list ([i (in-range n)] [j (in-range (sub1 n))])
     (list (resistor (node i j) (node i (add1 j)) (ohms-at i j))
           (resistor (node j i) (node (add1 j) i) (ohms-at j i))))))

(define (entry m i j)
  (vector-ref (vector-ref m i) j))

(define (add-to-entry! m i j amount)
  (vector-set! (vector-ref m i) j (+ (entry m i j) amount)))

;; Kirchhoff's equations when one ampere enters node 0 and the last node is grounded.
(define (node-equations circuit nodes)
  (define ground (sub1 nodes))
  (define m (build-vector ground (lambda (_) (make-vector nodes 0))))
  (for ([r (in-list circuit)])
    (match-define (resistor a b ohms) r)
    (for ([here (list a b)] [there (list b a)] #:unless (= here ground))
      (add-to-entry! m here here (/ ohms))
      (unless (= there ground)
        (add-to-entry! m here there (- (/ ohms))))))
  (add-to-entry! m 0 ground 1)
  m)

(define (eliminate! m)
  (define size (vector-length m))
  (for* ([pivot (in-range size)]
         [row (in-range (add1 pivot) size)]
         #:unless (zero? (entry m row pivot)))
    (define factor (/ (entry m row pivot) (entry m pivot pivot)))
    (vector-map! (lambda (x y) (- x (* factor y)))
                 (vector-ref m row)
                 (vector-ref m pivot))))

(define (back-substitute m)
  (define size (vector-length m))
  (for/fold ([known '()]) ([row (in-range (sub1 size) -1 -1)])
    (define others
      (for/sum ([x (in-list known)] [col (in-naturals (add1 row))])
        (* x (entry m row col))))
    (cons (/ (- (entry m row size) others) (entry m row row)) known)))

(define (corner-resistance n ohms-at)
  (define m (node-equations (grid-circuit n ohms-at) (sqr n)))
  (eliminate! m)
  (first (back-substitute m)))

(define (uniform row col) 1)

(define (assorted row col)
  (list-ref '(10 15 22 33 47) (modulo (+ (* 2 row) col) 5)))

(for* ([design (list (cons "uniform" uniform) (cons "assorted" assorted))]
       [n '(5 8 12)])
  (define ohms (corner-resistance n (cdr design)))
  (printf "~a ~ax~a: ~a ohms, with a denominator of ~a digits\n"
          (car design) n n
          (real->decimal-string ohms 8)
          (string-length (number->string (denominator ohms)))))

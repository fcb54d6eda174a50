#lang racket
;; Finds the steady temperatures in a metal plate by elimination and by relaxation.

(define N 24)

;; The fixed temperature just outside the plate, or #f for a point inside it.
(define (edge-temperature row column)
  (cond
    [(< row 0) (* 100.0 (sin (* pi (/ (add1 column) (add1 N)))))]
    [(>= row N) 10.0]
    [(< column 0) 40.0]
    [(>= column N) 0.0]
    [else #f]))

(define (unknown row column) (+ (* row N) column))

;; One row for each point, saying that it is the mean of its four neighbours.
;; The last entry of each row is the right-hand side.
(define (equations)
  (define size (* N N))
  (for*/vector ([row N] [column N])
    (define equation (make-vector (add1 size) 0.0))
    (vector-set! equation (unknown row column) 4.0)
    (for ([r (list (sub1 row) (add1 row) row row)]
          [c (list column column (sub1 column) (add1 column))])
      (define fixed (edge-temperature r c))
      (if fixed
          (vector-set! equation size (+ (vector-ref equation size) fixed))
          (vector-set! equation (unknown r c) -1.0)))
    equation))

(define (entry m i j) (vector-ref (vector-ref m i) j))

(define (swap-rows! m i j)
  (let ([row (vector-ref m i)])
    (vector-set! m i (vector-ref m j))
    (vector-set! m j row)))

;; Gaussian elimination with partial pivoting, then back substitution.
(define (eliminate! m)
  (define size (vector-length m))
  (for ([k (in-range size)])
    (swap-rows! m k (argmax (lambda (i) (abs (entry m i k))) (range k size)))
    (define pivot-row (vector-ref m k))
    (for ([row (in-vector m (add1 k))])
      (define factor (/ (vector-ref row k) (vector-ref pivot-row k)))
      (do ([j k (add1 j)]) [(> j size)]
        (vector-set! row j (- (vector-ref row j) (* factor (vector-ref pivot-row j)))))))
  (define x (make-vector size 0.0))
  (for ([i (in-range (sub1 size) -1 -1)])
    (define known
      (for/sum ([j (in-range (add1 i) size)])
        (* (entry m i j) (vector-ref x j))))
    (vector-set! x i (/ (- (entry m i size) known) (entry m i i))))
  x)

;; Moves each point towards the mean of its neighbours until nothing changes much.
(define (relax #:boost boost #:tolerance [tolerance 1e-9])
  (define x (make-vector (* N N) 0.0))
  (define (at row column)
    (or (edge-temperature row column) (vector-ref x (unknown row column))))
  (let sweep ([sweeps 1])
    (define largest
      (for*/fold ([largest 0.0]) ([r (in-range N)] [c (in-range N)])
        (define mean (/ (+ (at (- r 1) c) (at (+ r 1) c) (at r (- c 1)) (at r (+ c 1))) 4))
        (define change (* boost (- mean (at r c))))
        (vector-set! x (unknown r c) (+ (at r c) change))
        (max largest (abs change))))
    (if (< largest tolerance)
        (values x sweeps)
        (sweep (add1 sweeps)))))

(define direct (eliminate! (equations)))

(printf "centre: ~a degrees, mean: ~a degrees\n"
        (real->decimal-string (vector-ref direct (unknown (quotient N 2) (quotient N 2))) 4)
        (real->decimal-string (/ (apply + (vector->list direct)) (* N N)) 4))

(for ([boost '(0.8 1.0 1.4 1.8)])
  (define-values (x sweeps) (relax #:boost boost))
  (define agree? (for/and ([a direct] [b x]) (< (abs (- a b)) 1e-5)))
  (printf "boost ~a: ~a sweeps, ~a\n" boost sweeps (if agree? "agrees" "disagrees")))
